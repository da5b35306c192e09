package dev.jspirv.frontend.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.vulkan.Device;
import org.junit.jupiter.api.Test;

/** A default method, where a superclass has a private method of the same name. */
class PrivateNamesakeTest {
  interface Sized {
    default int size() {
      return 1;
    }
  }

  static class Base {
    private int size() {
      return 2;
    }
  }

  static class Direct extends Base implements Sized {}

  static class Indirect extends Direct {}

  @Kernel
  static void direct(int[] v) {
    v[0] = ((Sized) new Direct()).size();
  }

  @Kernel
  static void indirect(int[] v) {
    v[0] = ((Sized) new Indirect()).size();
  }

  @Test
  void aClassThatNamesTheInterfaceGetsItsDefault() {
    int[] result = new int[1];
    try (Device checker = Device.checker()) {
      checker
          .program(new KernelCompiler().compile(PrivateNamesakeTest.class, "direct"))
          .groups(1)
          .run(result);
    }
    assertThat(result).containsExactly(((Sized) new Direct()).size());
  }

  @Test
  void itsSubclassIsRefusedSinceHotSpotThrows() {
    assertThatThrownBy(() -> new KernelCompiler().compile(PrivateNamesakeTest.class, "indirect"))
        .isInstanceOf(KernelRefusedException.class)
        .hasMessageContaining("give the private method another name");
  }
}
