package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Subgroup;
import org.junit.jupiter.api.Test;

class GenericKernelTest {
  record Point(float x, int y) {}

  /** The loop's subgroup call makes the JVM executor run it from classes of its own. */
  @Kernel(x = 2)
  static <R extends Record> void reverse(Invocation at, R[] from, R[] to) {
    for (int i = at.localIndex(); i < from.length; i += 2) {
      R value = from[from.length - 1 - i];
      if (Subgroup.all(value instanceof Point point && point.y() > 0)) to[i] = value;
    }
  }

  @Test
  void aGenericKernelTakesTheRecordThatItIsGiven() {
    Point[] from = {new Point(1, 2), new Point(3, 4)};
    CompiledKernel kernel =
        new KernelCompiler()
            .withElementType("from", Point.class)
            .withElementType("to", Point.class)
            .compile(GenericKernelTest.class);
    Point[] onDevice = from.clone();
    Twice.CHECKER.program(kernel).groups(1).run(from, onDevice);
    Point[] onJvm = from.clone();
    JvmKernel.of(GenericKernelTest.class, "reverse").groups(1).run(from, onJvm);
    assertThat(onDevice).containsExactly(from[1], from[0]).isEqualTo(onJvm);
  }

  static final class Staged {
    @Kernel(x = 2)
    static <R extends Record> void swap(Invocation at, R[] values, @Shared(2) R[] tile) {
      tile[at.localIndex()] = values[at.localIndex()];
      at.barrier();
      values[at.localIndex()] = tile[1 - at.localIndex()];
    }
  }

  @Test
  void aSharedArrayCanBeGenericToo() {
    Point[] points = {new Point(1, 2), new Point(3, 4)};
    CompiledKernel kernel =
        new KernelCompiler()
            .withElementType("values", Point.class)
            .withElementType("tile", Point.class)
            .compile(Staged.class);
    Point[] onDevice = points.clone();
    Twice.CHECKER.program(kernel).groups(1).run((Object) onDevice);
    Point[] onJvm = points.clone();
    JvmKernel.of(Staged.class, "swap").groups(1).run((Object) onJvm);
    assertThat(onDevice).containsExactly(points[1], points[0]).isEqualTo(onJvm);
  }

  @Test
  void aParameterThatIsNoSuchArrayIsRefused() {
    assertThatThrownBy(
            () ->
                new KernelCompiler()
                    .withElementType("at", Point.class)
                    .compile(GenericKernelTest.class))
        .isInstanceOf(KernelRefusedException.class)
        .hasMessageContaining("at is no array that can hold Point")
        .hasMessageContaining("[from, to]");
  }
}
