package dev.jspirv.frontend.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.IntPlace;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Ordering;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.spirv.TexelFormat;
import java.lang.reflect.Parameter;
import java.util.concurrent.CancellationException;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class JvmKernelTest {
  private static JvmKernel kernel(String name) {
    return JvmKernel.of(JvmKernelTest.class, name);
  }

  @Kernel(x = 64)
  static void total(Invocation at, int[] values, int[] result, @Shared(1) int[] sum, int scale) {
    int i = at.globalId().x();
    if (at.localIndex() == 0) {
      sum[0] = 0;
    }
    at.barrier();
    if (i < values.length) {
      Atomics.add(sum, 0, values[i] * scale);
    }
    at.barrier();
    if (at.localIndex() == 0) {
      result[at.workgroupId().x()] = sum[0];
    }
  }

  @Test
  void aPartialWorkgroupSkipsNoBarrier() {
    int[] result = new int[2];
    kernel("total").threads(106).run(IntStream.range(0, 106).toArray(), result, 3);
    assertThat(result).containsExactly(3 * 63 * 32, 3 * (64 + 105) * 21);
  }

  @Test
  void anEmptyDispatchRunsNothing() {
    int[] result = {7};
    kernel("total").threads(0).run(new int[0], result, 3);
    assertThat(result).containsExactly(7);
  }

  @Kernel(x = 3, y = 2, z = 2)
  static void ids(Invocation at, Int4[] seen) {
    Int3 size = at.numWorkgroups().times(at.workgroupSize());
    Int3 id = at.globalId();
    seen[id.x() + size.x() * (id.y() + size.y() * id.z())] =
        at.workgroupId().times(10).plus(at.localId()).extend(at.localIndex());
  }

  @Test
  void idsFollowTheirFormulas() {
    Int4[] seen = new Int4[6 * 6 * 4];
    kernel("ids").threads(4, 5, 3).run((Object[]) seen);
    for (int i = 0; i < seen.length; i++) {
      int x = i % 6;
      int y = i / 6 % 6;
      int z = i / 36;
      assertThat(seen[i])
          .isEqualTo(
              new Int4(
                  x / 3 * 10 + x % 3,
                  y / 2 * 10 + y % 2,
                  z / 2 * 10 + z % 2,
                  x % 3 + y % 2 * 3 + z % 2 * 6));
    }
  }

  @Kernel(xFrom = "width")
  static void reverse(
      Invocation at,
      int[] values,
      @Shared(times = "width") Int2[] tile,
      @Specialized(name = "width", value = 4) int width,
      IntUnaryOperator map) {
    tile[at.localIndex()] = tile[at.localIndex()].plus(values[at.globalId().x()]);
    at.sharedBarrier();
    values[at.globalId().x()] = map.applyAsInt(tile[width - 1 - at.localIndex()].y());
  }

  @Test
  void constantsSizeTheWorkgroupAndItsArrays() {
    JvmKernel reverse = kernel("reverse").threads(4).bind("map", (IntUnaryOperator) x -> -x);
    int[] values = {1, 2, 3, 4};
    reverse.run(values);
    assertThat(values).containsExactly(-4, -3, -2, -1);
    reverse.withConstant("width", 2).run(values);
    assertThat(values).containsExactly(3, 4, 1, 2);
    assertThat(reverse.parameters()).extracting(Parameter::getName).containsExactly("values");
  }

  @Test
  void aParameterIsBoundByItsPositionAsForTheCompiler() {
    int[] values = {1, 2, 3, 4};
    kernel("reverse").threads(4).bind("arg4", (IntUnaryOperator) x -> 2 * x).run(values);
    assertThat(values).containsExactly(8, 6, 4, 2);
  }

  @Kernel(x = 4)
  static void returnsEarly(Invocation at) {
    if (at.localIndex() == 2) {
      return;
    }
    at.barrier();
  }

  @Kernel(x = 4)
  static void twoBarriers(Invocation at) {
    if (at.localIndex() < 2) {
      await(at);
    } else {
      await(at);
    }
  }

  private static void await(Invocation at) {
    at.barrier();
  }

  @Test
  void aDivergentBarrierIsAnError() {
    assertThatThrownBy(() -> kernel("returnsEarly").groups(2).run())
        .isInstanceOf(JvmKernelException.class)
        .hasMessageMatching("JvmKernelTest.java:\\d+: divergent barrier: .*")
        .hasMessageContaining("invocation (2, 0, 0) has returned");
    assertThatThrownBy(() -> kernel("twoBarriers").groups(1).run())
        .hasMessageContaining("invocation (2, 0, 0) waits at JvmKernelTest.java:")
        .hasMessageContaining("\n  called from JvmKernelTest.java:");
  }

  @Test
  void anExceptionNamesItsLineAndInvocationWhileOthersWait() {
    assertThatThrownBy(() -> kernel("total").groups(3).run(new int[1], new int[1], 1))
        .hasCauseInstanceOf(ArrayIndexOutOfBoundsException.class)
        .hasMessageMatching("JvmKernelTest.java:\\d+: java.lang.ArrayIndexOutOfBounds.*")
        .hasMessageEndingWith("in invocation (64, 0, 0) in workgroup (1, 0, 0)");
  }

  @Kernel(x = 8)
  static void relay(Invocation at, int[] turn) {
    int mine = 7 - at.localIndex();
    IntPlace place = Atomics.at(turn, 0).ordered(Ordering.ACQUIRE_RELEASE);
    int seen;
    do {
      seen = place.compareExchange(mine, mine + 1);
    } while (seen != mine);
  }

  @Test
  void anInvocationThatPollsLetsTheOthersRun() {
    int[] turn = {0};
    kernel("relay").groups(1).run(turn);
    assertThat(turn).containsExactly(8);
  }

  @Test
  void anInterruptEndsAWaitThatWouldLastForEver() {
    Thread caller = Thread.currentThread();
    int[] turn = {0};
    Thread.ofVirtual()
        .start(
            () -> {
              while (Atomics.load(turn, 0) != 8) {
                Thread.yield();
              }
              caller.interrupt();
            });
    assertThatThrownBy(() -> kernel("relay").groups(2).run(turn))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Kernel(x = 2, y = 2)
  static void invert(Invocation at, Image2D image) {
    Int3 id = at.globalId();
    image.store(id.x(), id.y(), Float4.all(1).minus(image.load(id.x(), id.y())));
  }

  @Test
  void imagesAreReadWrittenAndChecked() {
    Image2D image = new Image2D(2, 2, TexelFormat.RGBA8);
    image.store(1, 0, new Float4(0, 0.2f, 1, 1));
    kernel("invert").threads(2, 2).run(image);
    assertThat(image.load(1, 0)).isEqualTo(new Float4(1, 0.8f, 0, 0));
    assertThatThrownBy(() -> kernel("invert").threads(3, 2).run(image))
        .hasMessageContaining("texel (2, 0) is outside an image of 2x2");
    assertThatThrownBy(() -> kernel("invert").groups(1).run(new Image2D(2, 2, TexelFormat.R32F)))
        .hasMessageContaining("needs an RGBA8 image for image, but was given R32F");
  }

  @Test
  void misuseIsRefusedBeforeAnythingRuns() {
    JvmKernel total = kernel("total").groups(1);
    assertThatThrownBy(() -> total.run(new int[1]))
        .hasMessage(
            "JvmKernelTest.total takes (int[] values, int[] result, int scale), but was given 1 arguments");
    assertThatThrownBy(() -> total.run(new int[1], new float[1], 1))
        .hasMessageContaining("needs int[] for result, but was given float[]");
    assertThatThrownBy(() -> total.run(new int[1], new int[1], 1L))
        .hasMessageContaining("needs int for scale, but was given Long");
    assertThatThrownBy(() -> total.withSubgroupSize(12)).hasMessageContaining("power of two");
    assertThatThrownBy(() -> total.withConstant("tile", 1))
        .hasMessageContaining("no @Specialized parameter named tile");
    assertThatThrownBy(() -> total.threads(-1)).hasMessageContaining("negative");
    assertThatThrownBy(() -> kernel("total").run()).hasMessageContaining("threads(...)");
    assertThatThrownBy(() -> kernel("totl"))
        .hasMessageContainingAll("no kernel named totl; it has [", "ids", "invert");
    assertThatThrownBy(() -> kernel("reverse").withConstant("width", 0).groups(1).run())
        .hasMessageContaining("invocations in a workgroup, not (0, 1, 1)");
  }
}
