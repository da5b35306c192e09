package dev.jspirv.conformance.languages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.ir.IrModule;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.ThrowingConsumer;

/**
 * Programs in some classes, which make the tests: kernels that take one array of ints, and methods
 * that take a {@link Parallel}.
 */
final class Programs implements AutoCloseable {
  private static final List<int[]> INPUTS =
      List.of(
          new int[] {5, 3, -2, 8},
          new int[] {0, 0, 0, 0},
          new int[] {-4, 7, 7, 1},
          new int[] {1, 2, 1, 2});

  private final KernelClasses unloaded;
  private final URLClassLoader loader;
  private final Device checker = Device.checker();
  private @Nullable Device driver;

  /** The classes are in the first entry, and the others are on the tests' own class path too. */
  Programs(List<Path> classPath) throws IOException {
    unloaded = KernelClasses.onPath(classPath);
    loader =
        new URLClassLoader(
            new URL[] {classPath.getFirst().toUri().toURL()}, Programs.class.getClassLoader());
  }

  static Path source(String name) throws URISyntaxException {
    return Path.of(Programs.class.getResource(name).toURI());
  }

  /** A folder, then jspirv, then the libraries that have some classes. */
  static List<Path> classPath(Path folder, Class<?>... libraries) throws URISyntaxException {
    Set<Path> all =
        new LinkedHashSet<>(
            List.of(
                folder,
                jarOf(Kernel.class),
                jarOf(Parallel.class),
                jarOf(Device.class),
                jarOf(SpirvSource.class),
                jarOf(IrModule.class)));
    for (Class<?> library : libraries) all.add(jarOf(library));
    return List.copyOf(all);
  }

  static String joined(List<Path> classPath) {
    return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private Device driver() {
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver");
    if (driver == null) driver = Device.vulkan();
    return driver;
  }

  /** Each kernel gives the JVM's results, from loaded classes and from a class path. */
  Stream<DynamicTest> kernels(String className) throws ClassNotFoundException {
    Class<?> owner = loader.loadClass(className);
    assertThat(unloaded.kernelsOf(className)).isNotEmpty();
    return unloaded.kernelsOf(className).stream()
        .map(
            kernel ->
                DynamicTest.dynamicTest(
                    kernel.name(),
                    () -> {
                      CompiledKernel plain = new KernelCompiler().compile(kernel);
                      agree(
                          owner,
                          kernel.name(),
                          new KernelCompiler().withChecks(true).compile(owner, kernel.name()),
                          checker);
                      agree(owner, kernel.name(), plain, checker);
                      agree(owner, kernel.name(), plain, driver());
                    }));
  }

  private static void agree(Class<?> owner, String name, CompiledKernel compiled, Device device) {
    try (var program = device.program(compiled)) {
      for (int[] input : INPUTS) {
        int[] expected = input.clone();
        JvmKernel.of(owner, name).threads(1).run((Object) expected);
        int[] actual = input.clone();
        program.threads(1).run((Object) actual);
        assertThat(actual).as("from %s on %s", Arrays.toString(input), device).isEqualTo(expected);
      }
    }
  }

  /** Each method returns the same, field by field, wherever its loops run. */
  Stream<DynamicTest> loops(String className) throws ClassNotFoundException {
    return forEachLoop(
        className,
        loop -> {
          Object expected = run(loop, Parallel.sequential());
          assertThat(run(loop, Parallel.on(checker)))
              .usingRecursiveComparison()
              .isEqualTo(expected);
          assertThat(run(loop, Parallel.on(driver())))
              .usingRecursiveComparison()
              .isEqualTo(expected);
        });
  }

  /**
   * Each method is refused, races or throws what the JVM throws, as its name says. The report
   * begins with the line that is marked {@code // at NAME}, and its calls have the one marked
   * {@code // calls NAME}.
   */
  Stream<DynamicTest> faults(String className, List<Path> sources) throws ClassNotFoundException {
    return forEachLoop(
        className,
        loop -> {
          Throwable thrown = catchThrowable(() -> run(loop, Parallel.on(checker)));
          List<String> at = marked(sources, "// at " + loop.getName());
          List<String> calls = marked(sources, "// calls " + loop.getName());
          assertThat(at.size() + calls.size()).isPositive();
          if (loop.getName().startsWith("races")) {
            assertThat(thrown).hasMessageContaining("race").hasMessageContaining(at.getFirst());
            return;
          }
          at.forEach(line -> assertThat(thrown).hasMessageStartingWith(line + ": "));
          if (loop.getName().startsWith("refused")) {
            assertThat(thrown).isInstanceOf(KernelRefusedException.class);
            calls.forEach(
                line -> assertThat(thrown).hasMessageContaining("called from " + line + ","));
            return;
          }
          Class<?> expected = catchThrowable(() -> run(loop, Parallel.sequential())).getClass();
          while (expected.getClassLoader() != null) expected = expected.getSuperclass();
          assertThat(thrown).isExactlyInstanceOf(expected);
          assertThat(
                  Stream.of(thrown.getStackTrace())
                      .map(frame -> frame.getFileName() + ":" + frame.getLineNumber()))
              .containsAll(calls);
        });
  }

  private static List<String> marked(List<Path> sources, String mark) throws IOException {
    List<String> found = new ArrayList<>();
    for (Path source : sources) {
      List<String> lines = Files.readAllLines(source);
      for (int i = 0; i < lines.size(); i++) {
        if (lines.get(i).endsWith(mark)) found.add(source.getFileName() + ":" + (i + 1));
      }
    }
    return found;
  }

  private Stream<DynamicTest> forEachLoop(String className, ThrowingConsumer<Method> test)
      throws ClassNotFoundException {
    List<Method> loops =
        Stream.of(loader.loadClass(className).getDeclaredMethods())
            .filter(method -> List.of(method.getParameterTypes()).equals(List.of(Parallel.class)))
            .sorted(Comparator.comparing(Method::getName))
            .toList();
    assertThat(loops).isNotEmpty();
    return DynamicTest.stream(loops.stream(), Method::getName, test);
  }

  private static Object run(Method loop, Parallel gpu) throws Throwable {
    try {
      return loop.invoke(null, gpu);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  @Override
  public void close() throws IOException {
    checker.close();
    if (driver != null) driver.close();
    unloaded.close();
    loader.close();
  }
}
