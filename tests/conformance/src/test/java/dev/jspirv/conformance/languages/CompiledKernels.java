package dev.jspirv.conformance.languages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.vulkan.Device;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Kernels that another language's compiler wrote to a folder. Each takes one array of ints. */
final class CompiledKernels {
  private static final List<int[]> INPUTS =
      List.of(
          new int[] {5, 3, -2, 8},
          new int[] {0, 0, 0, 0},
          new int[] {-4, 7, 7, 1},
          new int[] {1, 2, 1, 2});

  private CompiledKernels() {}

  static Path source(String name) throws URISyntaxException {
    return Path.of(CompiledKernels.class.getResource(name).toURI());
  }

  static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /**
   * A test for each kernel: from a class path and from loaded classes, it gives the JVM's results.
   */
  static Stream<DynamicTest> agreeWithTheJvm(List<Path> classPath, String className)
      throws Exception {
    URL folder = classPath.getFirst().toUri().toURL();
    Class<?> owner =
        new URLClassLoader(new URL[] {folder}, CompiledKernels.class.getClassLoader())
            .loadClass(className);
    KernelClasses unloaded = KernelClasses.onPath(classPath);
    assertThat(unloaded.kernelsOf(className)).isNotEmpty();
    return unloaded.kernelsOf(className).stream()
        .map(kernel -> DynamicTest.dynamicTest(kernel.name(), () -> agree(owner, kernel)))
        .onClose(unloaded::close);
  }

  private static void agree(Class<?> owner, KernelMethod kernel) {
    KernelCompiler compiler = new KernelCompiler();
    try (Device checker = Device.checker()) {
      for (CompiledKernel compiled :
          List.of(
              compiler.compile(kernel), compiler.withChecks(true).compile(owner, kernel.name()))) {
        for (int[] input : INPUTS) {
          int[] expected = input.clone();
          JvmKernel.of(owner, kernel.name()).threads(1).run((Object) expected);
          int[] actual = input.clone();
          checker.program(compiled).threads(1).run((Object) actual);
          assertThat(actual).as("from %s", Arrays.toString(input)).isEqualTo(expected);
        }
      }
    }
  }
}
