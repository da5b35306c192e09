package dev.jspirv.conformance.backend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.ir.DebugLevel;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Verified;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.ShaderDebugInfo;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What a debugger finds in a module with full debug information. */
class DebugInfoTest {
  /** Reads the set's instructions, whose operands are ids of strings, numbers and each other. */
  private record Reader(SpirvModule module) {
    List<Instruction> all(ShaderDebugInfo kind) {
      return module.instructions().stream()
          .filter(
              at ->
                  at.op() == Op.ExtInst
                      && at.operandWord(1) == kind.value()
                      && follow(at, -2).operandString(0).contains("DebugInfo"))
          .toList();
    }

    Instruction follow(Instruction at, int operand) {
      return module.definition(at.operandId(operand + 2)).orElseThrow();
    }

    String text(Instruction at, int operand) {
      return follow(at, operand).operandString(0);
    }

    String source() {
      return text(all(ShaderDebugInfo.DebugSource).getFirst(), 1)
          + all(ShaderDebugInfo.DebugSourceContinued).stream()
              .map(at -> text(at, 0))
              .collect(Collectors.joining());
    }

    /** Each scope as its call stack, innermost first. */
    List<String> stacks() {
      return all(ShaderDebugInfo.DebugScope).stream()
          .map(
              scope -> {
                StringBuilder stack = new StringBuilder(text(follow(scope, 0), 0));
                Instruction call = scope.operandWordCount() > 3 ? follow(scope, 1) : null;
                while (call != null) {
                  stack.append(" < ").append(text(follow(call, 1), 0));
                  call = call.operandWordCount() > 4 ? follow(call, 2) : null;
                }
                return stack.toString();
              })
          .distinct()
          .toList();
    }

    /** Each declared variable as function:name, and how many stores set it. */
    Map<String, Long> locals() {
      Map<String, Long> locals = new TreeMap<>();
      for (Instruction declare : all(ShaderDebugInfo.DebugDeclare)) {
        Instruction local = follow(declare, 0);
        Id home = declare.operandId(3);
        long stores =
            module.instructions().stream()
                .filter(at -> at.op() == Op.Store && at.operandId(0).equals(home))
                .count();
        locals.put(text(follow(local, 5), 0) + ":" + text(local, 0), stores);
      }
      return locals;
    }
  }

  private static Verified doubling(String source) {
    IrModule m = new IrModule();
    m.addSource("a.c", source);
    Pointer data = m.buffer("data", Lowerings.INTS);
    IrFunction twice =
        m.function(
            "twice",
            Type.I32,
            List.of(Parameter.value("x", Type.I32)),
            f -> {
              Pointer sum = f.at(Location.of("a.c", 2)).variable("sum", f.parameter(0));
              sum.update(value -> value.add(value));
              f.returnValue(sum.load());
            });
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          Type pair =
              Type.struct(
                  "Pair",
                  Type.field("m", Type.matrix(Type.F32, 2, 2)),
                  Type.field("a", Type.array(Type.BOOL, 3)));
          k.at(Location.of("a.c", 5)).debugValue("unused", k.zero(pair));
          data.at(0).store(k.at(Location.of("a.c", 6)).call(twice, data.at(0).load()));
        });
    return m.verify();
  }

  private static Reader full(Verified verified) {
    return new Reader(
        Lowerings.checked(
                verified.lower(TargetEnv.VULKAN_1_1, DebugLevel.FULL), TargetEnv.VULKAN_1_1)
            .module());
  }

  @Test
  void functionsKeepTheirLocalsAndInlinedCallsTheirCallers() {
    Verified verified = doubling("line\n".repeat(7));
    assertThat(full(verified.optimize()).stacks()).containsExactly("main", "twice");
    assertThat(full(verified.optimize()).locals())
        .isEqualTo(Map.of("main:unused", 1L, "twice:x", 1L, "twice:sum", 2L));
    Verified inlined = verified.run(Optimization.INLINE).optimize();
    assertThat(full(inlined).stacks()).containsExactly("main", "twice < main");
    assertThat(full(inlined).locals()).containsEntry("twice:sum", 2L);

    int[] data = {5};
    Lowerings.check(inlined.lower(TargetEnv.VULKAN_1_1, DebugLevel.FULL), data);
    Lowerings.run(verified.lower(TargetEnv.VULKAN_1_3, DebugLevel.FULL), data);
    assertThat(data).containsExactly(20);
    assertThat(verified.lowerWithDebugInfo(TargetEnv.VULKAN_1_1).extensions()).isEmpty();
  }

  @Test
  void anyTextGivesAValidModule() {
    String clean = "int é;\n".repeat(7);
    for (String saved :
        List.of(
            "\uFEFF" + clean,
            clean.replace("\n", "\r\n"),
            clean.replace("\n", "\r"),
            clean.strip())) {
      assertThat(full(doubling(saved)).source()).isEqualTo(clean);
    }
    String huge = "// 😀😀😀\n".repeat(40_000);
    assertThat(full(doubling("x" + huge)).source()).isEqualTo("x" + huge);
    // Shorter than the lines that the code names.
    assertThat(full(doubling("")).source()).isEqualTo("\n");
    assertThat(full(doubling("a\0b\uD800")).source()).isEqualTo("a b?\n");
  }

  record Halves(int low, int high) {}

  static int half(int whole) {
    return whole / 2;
  }

  static int next(int n) {
    return n % 2 == 0 ? half(n) : 3 * n + 1;
  }

  @Kernel(x = 2)
  static void collatz(Invocation at, int[] v) {
    Halves first = new Halves(v[0] & 0xFFFF, 7);
    at.barrier();
    int steps = 0;
    for (int n = v[at.localIndex()]; n > 1; n = next(n)) steps++;
    v[at.localIndex()] = Math.max(steps, first.high());
  }

  @Test
  void javaKeepsItsSourceCallsAndLocals() throws IOException {
    Path sources = Prerequisites.projectRoot().resolve("tests/conformance/src/test/java");
    CompiledKernel kernel =
        new KernelCompiler()
            .withDebugLevel(DebugLevel.FULL)
            .withSourcePath(List.of(sources))
            .compile(getClass(), "collatz");
    Validator.validate(kernel).orThrow();
    Reader reader = new Reader(kernel.module());
    assertThat(reader.source())
        .isEqualTo(
            Files.readString(sources.resolve(getClass().getName().replace('.', '/') + ".java")));
    assertThat(reader.stacks())
        .contains("half < next < DebugInfoTest.collatz")
        .noneMatch(stack -> stack.contains("max"));
    assertThat(reader.locals())
        .containsEntry("DebugInfoTest.collatz:steps", 2L)
        .containsEntry("DebugInfoTest.collatz:n", 2L)
        .containsKeys("DebugInfoTest.collatz:first.low", "next:n", "half:whole");
    for (Supplier<Device> open : List.<Supplier<Device>>of(Device::checker, Device::vulkan)) {
      try (Device device = open.get()) {
        int[] v = {6, 7};
        device.program(kernel).groups(1).run(v);
        assertThat(v).containsExactly(8, 16);
      }
    }
  }
}
