package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Kernel;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** State of the host that a kernel reads must be what the JVM would see, or be refused. */
class StaticValuesTest {
  private static Object resultOnClassPath(Class<?> owner) throws URISyntaxException {
    Path folder = Path.of(owner.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (KernelClasses classes = KernelClasses.onPath(List.of(folder))) {
      return resultOf(Twice.PLAIN.compile(classes.kernelsOf(owner.getName()).getFirst()));
    }
  }

  private static Object resultOf(CompiledKernel kernel) {
    return Twice.run(Twice.CHECKER, kernel, 1, (Object) new int[1])[0];
  }

  static final class Probing {
    static final int FOUND;

    static {
      int found;
      try {
        probe();
        found = 1;
      } catch (ClassNotFoundException e) {
        found = 2;
      }
      FOUND = found;
    }

    static void probe() throws ClassNotFoundException {
      Class.forName("no.such.Class");
    }

    @Kernel
    static void read(int[] v) {
      v[0] = FOUND;
    }
  }

  @Test
  void anInitialiserThatCatchesGivesWhatItsHandlerSets() throws URISyntaxException {
    assertThat(resultOnClassPath(Probing.class)).isEqualTo(new int[] {2});
  }

  static final class Tables {
    static final int[] SHARED = new int[2];
  }

  static final class Filling {
    static {
      fill();
    }

    static void fill() {
      Tables.SHARED[1] = 5;
    }

    @Kernel
    static void read(int[] v) {
      v[0] = Tables.SHARED[1];
    }
  }

  @Test
  void aTableHasWhatTheKernelsOwnClassPutInIt() throws URISyntaxException {
    assertThat(resultOnClassPath(Filling.class)).isEqualTo(new int[] {5});
    assertThat(resultOf(Twice.PLAIN.compile(Filling.class))).isEqualTo(new int[] {5});
  }

  @Kernel
  static void testsForNull(int[] v) {
    v[0] = System.getProperty("absent") == null ? 1 : 2;
  }

  @Kernel
  static void comparesTwo(int[] v) {
    v[0] = System.getenv("HOME") == System.getenv("PATH") ? 1 : 2;
  }

  @Test
  void aStringOfTheHostIsNotGuessed() {
    for (String kernel : List.of("testsForNull", "comparesTwo")) {
      assertThatThrownBy(() -> Twice.PLAIN.compile(getClass(), kernel))
          .isInstanceOf(KernelRefusedException.class)
          .hasMessageContaining("cannot compare this string");
    }
  }
}
