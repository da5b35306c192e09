package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.ir.DebugLevel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import java.lang.reflect.Array;
import java.util.List;

/** Runs a kernel on the JVM and on devices, and compares what each leaves in the arrays. */
final class Twice {
  static final KernelCompiler PLAIN =
      new KernelCompiler()
          .withSourcePath(
              List.of(Prerequisites.projectRoot().resolve("frontend/compiler/src/test/java")));
  static final KernelCompiler CHECKED = PLAIN.withChecks(true);

  /** The checker, which reports any undefined operation that a driver might get away with. */
  static final Device CHECKER = Device.checker();

  private static final class Driver {
    private static final Device DEVICE = Device.vulkan();
  }

  private Twice() {}

  static Device driver() {
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver");
    return Driver.DEVICE;
  }

  static CompiledKernel valid(CompiledKernel kernel) {
    assertThat(Validator.validate(kernel)).isInstanceOf(Validation.Valid.class);
    return kernel;
  }

  /** Requires the JVM's results of the checker, with and without checks, and of a driver. */
  static void agree(Class<?> owner, String name, int threads, Object... arguments) {
    Object[] expected = copy(arguments);
    JvmKernel.of(owner, name).threads(threads).run(expected);
    CompiledKernel plain = valid(PLAIN.compile(owner, name));
    same("on the checker", run(CHECKER, plain, threads, arguments), expected);
    same(
        "when checked",
        run(
            CHECKER,
            valid(CHECKED.withDebugLevel(DebugLevel.FULL).compile(owner, name)),
            threads,
            arguments),
        expected);
    same("on a driver", run(driver(), plain, threads, arguments), expected);
  }

  private static void same(String where, Object[] actual, Object[] expected) {
    for (int i = 0; i < expected.length; i++) {
      for (int j = 0; expected[i].getClass().isArray() && j < Array.getLength(expected[i]); j++) {
        Object found = Array.get(actual[i], j);
        Object wanted = Array.get(expected[i], j);
        if (!found.equals(wanted)) {
          assertThat(found).as("element %d of argument %d %s", j, i, where).isEqualTo(wanted);
        }
      }
    }
  }

  /** The arguments after a run on copies of them. */
  static Object[] run(Device device, CompiledKernel kernel, int threads, Object... arguments) {
    Object[] copies = copy(arguments);
    try (var program = device.program(kernel)) {
      program.threads(threads).run(copies);
    }
    return copies;
  }

  static long count(CompiledKernel kernel, Op op) {
    return kernel.module().instructions().stream()
        .filter(instruction -> instruction.op() == op)
        .count();
  }

  private static Object[] copy(Object[] arguments) {
    Object[] copies = arguments.clone();
    for (int i = 0; i < copies.length; i++) {
      if (!copies[i].getClass().isArray()) continue;
      int length = Array.getLength(arguments[i]);
      copies[i] = Array.newInstance(arguments[i].getClass().componentType(), length);
      System.arraycopy(arguments[i], 0, copies[i], 0, length);
    }
    return copies;
  }
}
