package dev.jspirv.frontend.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.frontend.jvm.JvmKernelException;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Program;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;

/**
 * Runs each kernel of the cases beside this class on the JVM and, compiled from loaded classes and
 * from a class path, on the checker. Every run has classes of its own, which nothing has
 * initialised.
 */
class ObjectModelTest {
  private static final KernelCompiler PLAIN = new KernelCompiler();
  private static final Device CHECKER = Device.checker();

  private interface Route {
    CompiledKernel compile(KernelCompiler compiler, Method kernel) throws Exception;
  }

  private static final List<Route> ROUTES =
      List.of(ObjectModelTest::fromLoadedClasses, ObjectModelTest::fromClassPath);

  @TestFactory
  Stream<DynamicTest> kernelsGiveTheJvmsResultOrAreRefused() {
    return Stream.of(
            LinkingCases.class,
            MergingCases.class,
            ThrowingCases.class,
            InitialisingCases.class,
            ShortcutCases.class)
        .flatMap(cases -> Stream.of(cases.getDeclaredMethods()))
        .filter(method -> method.isAnnotationPresent(Kernel.class))
        .sorted(Comparator.comparing(Method::toString))
        .map(kernel -> DynamicTest.dynamicTest(kernel.getName(), () -> check(kernel)));
  }

  private static void check(Method kernel) throws Throwable {
    Refused refused = kernel.getAnnotation(Refused.class);
    if (refused != null) {
      for (Route route : ROUTES) {
        assertThatThrownBy(() -> route.compile(PLAIN, kernel))
            .isInstanceOf(KernelRefusedException.class)
            .hasMessageContaining("Cases.java:")
            .hasMessageContaining(refused.value());
      }
      return;
    }
    Expect[] expectations = kernel.getAnnotationsByType(Expect.class);
    assertThat(expectations).isNotEmpty();
    for (Expect expected : expectations) {
      JvmKernel onJvm = JvmKernel.of(afresh(kernel), kernel.getName());
      meets(expected, values -> runOn(onJvm, values));
    }
    for (Route route : ROUTES) {
      for (boolean checks : List.of(false, true)) {
        try (Program program = CHECKER.program(route.compile(PLAIN.withChecks(checks), kernel))) {
          for (Expect expected : expectations) {
            if (checks || expected.throwing().length == 0) {
              meets(expected, values -> program.threads(1).run((Object) values));
            }
          }
        }
      }
    }
  }

  private static void runOn(JvmKernel kernel, int[] values) throws Throwable {
    try {
      kernel.threads(1).run((Object) values);
    } catch (JvmKernelException e) {
      throw e.getCause();
    }
  }

  private static void meets(Expect expected, ThrowingConsumer<int[]> run) throws Throwable {
    int[] values = expected.given();
    if (expected.throwing().length > 0) {
      Class<?> thrown = assertThatThrownBy(() -> run.accept(values)).actual().getClass();
      // The device gives a class of the test's own as its nearest superclass in the JDK.
      while (thrown.getName().startsWith(ObjectModelTest.class.getPackageName())) {
        thrown = thrown.getSuperclass();
      }
      assertThat(thrown).isEqualTo(expected.throwing()[0]);
    } else {
      run.accept(values);
      assertThat(values)
          .as("from %s", Arrays.toString(expected.given()))
          .isEqualTo(expected.gives());
    }
  }

  private static CompiledKernel fromLoadedClasses(KernelCompiler compiler, Method kernel)
      throws ClassNotFoundException {
    return compiler.compile(afresh(kernel), kernel.getName());
  }

  private static CompiledKernel fromClassPath(KernelCompiler compiler, Method kernel)
      throws URISyntaxException {
    try (KernelClasses classes = KernelClasses.onPath(List.of(Path.of(folder().toURI())))) {
      return compiler.compile(
          classes.kernelsOf(kernel.getDeclaringClass().getName()).stream()
              .filter(found -> found.name().equals(kernel.getName()))
              .findFirst()
              .orElseThrow());
    }
  }

  private static URL folder() {
    return ObjectModelTest.class.getProtectionDomain().getCodeSource().getLocation();
  }

  /** The kernel's class, from a loader that has its own copy of every class of the cases. */
  private static Class<?> afresh(Method kernel) throws ClassNotFoundException {
    ClassLoader withoutCases =
        new ClassLoader(ObjectModelTest.class.getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith(ObjectModelTest.class.getPackageName())) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    return new URLClassLoader(new URL[] {folder()}, withoutCases)
        .loadClass(kernel.getDeclaringClass().getName());
  }
}
