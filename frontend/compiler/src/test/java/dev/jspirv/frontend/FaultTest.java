package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.vulkan.Device;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** What a throw, a bad index or a division by zero does on the device. */
class FaultTest {
  private static void run(CompiledKernel kernel, int threads, Object... arguments) {
    Twice.run(Twice.CHECKER, Twice.valid(kernel), threads, arguments);
  }

  @Kernel(x = 8)
  static void gather(Invocation at, int[] from, int[] to, int divisor) {
    int i = at.globalId().x();
    to[i] = from[i] / divisor;
  }

  @Test
  void aBadIndexComesBackWithItsLineAndInvocation() {
    CompiledKernel kernel = Twice.CHECKED.compile(FaultTest::gather);
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      assertThatThrownBy(() -> Twice.run(device, kernel, 8, new int[7], new int[8], 1))
          .isInstanceOf(ArrayIndexOutOfBoundsException.class)
          .hasMessageMatching(
              "FaultTest.java:\\d+: Index 7 out of bounds for length 7, in invocation \\(7, 0, 0\\)");
    }
  }

  @Test
  void aDivisionByZeroComesBack() {
    assertThatThrownBy(
            () -> run(Twice.CHECKED.compile(FaultTest::gather), 8, new int[8], new int[8], 0))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContaining("/ by zero");
  }

  @Test
  void checksChangeNoBinding() {
    var plain = Twice.PLAIN.compile(FaultTest::gather).reflection();
    var checked = Twice.CHECKED.compile(FaultTest::gather).reflection();
    for (int binding = 0; binding < 2; binding++) {
      assertThat(checked.binding(0, binding).orElseThrow())
          .usingRecursiveComparison()
          .ignoringFields("variables")
          .isEqualTo(plain.binding(0, binding).orElseThrow());
    }
  }

  static int half(int value) {
    if (value % 2 != 0) {
      throw new IllegalArgumentException("odd: " + value + String.format(" %s", List.of(value)));
    }
    assert value < 100 : "too large";
    return Math.addExact(value, value) / 4;
  }

  @Kernel(x = 4)
  static void halve(Invocation at, int[] v) {
    v[at.localIndex()] = half(v[at.localIndex()]);
  }

  @Test
  void aThrowStopsOnlyItsInvocation() {
    CompiledKernel kernel = Twice.valid(Twice.PLAIN.compile(FaultTest::halve));
    assertThat(Twice.run(Twice.driver(), kernel, 4, (Object) new int[] {8, 5, 200, 2})[0])
        .isEqualTo(new int[] {4, 5, 200, 1});
  }

  @Test
  void aThrowKeepsItsClassMessageAndCalls() {
    CompiledKernel kernel = Twice.CHECKED.compile(FaultTest::halve);
    assertThatThrownBy(() -> run(kernel, 4, (Object) new int[] {8, -5, 6, 2}))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("odd: -5")
        .satisfies(
            e ->
                assertThat(e.getStackTrace())
                    .extracting(StackTraceElement::getMethodName)
                    .startsWith("half", "halve"));
    assertThatThrownBy(() -> run(kernel, 4, (Object) new int[] {8, 200, 6, 2}))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("too large");
    assertThatThrownBy(() -> run(kernel, 4, (Object) new int[] {8, Integer.MIN_VALUE, 6, 2}))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContaining("integer overflow");
  }

  static final class Spent extends IllegalStateException {
    private static final long serialVersionUID = 1;

    Spent(String message) {
      super(message);
    }
  }

  @Kernel
  static void failsInSeveralWays(int[] v) {
    TimeUnit unit = v[1] == 0 ? null : TimeUnit.DAYS;
    v[0] =
        switch (v[0]) {
          case 0 -> Math.floorMod(7, v[1]);
          case 1 -> throw new Spent("after " + v[1]);
          case 2 ->
              throw new IllegalArgumentException(String.format("%d%% of %s, %.1f", v[0], v[1], 1f));
          case 3 -> throw new IllegalArgumentException("only %d".formatted(v[0]));
          default -> unit.ordinal();
        };
  }

  @Test
  void aFaultReadsAsItWouldInJava() {
    CompiledKernel kernel = Twice.CHECKED.compile(FaultTest::failsInSeveralWays);
    assertThatThrownBy(() -> run(kernel, 1, (Object) new int[] {0, 0}))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageStartingWith("FaultTest.java:");
    assertThatThrownBy(() -> run(kernel, 1, (Object) new int[] {1, 9}))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("FaultTest$Spent: after 9,");
    assertThatThrownBy(() -> run(kernel, 1, (Object) new int[] {2, 9}))
        .hasMessageContaining(": 2% of 9, ...,");
    assertThatThrownBy(() -> run(kernel, 1, (Object) new int[] {3, 9}))
        .hasMessageContaining(": only 3,");
    assertThatThrownBy(() -> run(kernel, 1, (Object) new int[] {4, 0}))
        .isInstanceOf(NullPointerException.class);
  }

  @Kernel
  static void marksThenThrows(int[] v) {
    if (v[0] < 0) {
      String message = "negative " + v[0];
      v[1] = -1;
      throw new IllegalStateException(message);
    }
    v[1] = 1;
  }

  @Test
  void writesBeforeAThrowHappen() {
    assertThat(
            Twice.run(
                Twice.CHECKER,
                Twice.PLAIN.compile(FaultTest::marksThenThrows),
                1,
                (Object) new int[] {-3, 0})[0])
        .isEqualTo(new int[] {-3, -1});
  }

  @Kernel(x = 4)
  static void throwsBeforeBarriers(Invocation at, int[] v, @Shared(1) int[] sum, int rounds) {
    if (at.localIndex() == 0) sum[0] = 0;
    int value = half(v[at.localIndex()]);
    int power = 1;
    while (power < rounds) power *= 2;
    for (int i = 0; i < power; i++) {
      at.barrier();
      Atomics.add(sum, 0, value);
    }
    at.barrier();
    v[at.localIndex()] = sum[0];
  }

  @Test
  void aStoppedInvocationLeavesNoBarrierHanging() {
    CompiledKernel kernel = Twice.valid(Twice.PLAIN.compile(FaultTest::throwsBeforeBarriers));
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      assertThat(Twice.run(device, kernel, 4, new int[] {2, 4, 5, 8}, 3)[0])
          .isEqualTo(new int[] {28, 28, 5, 28});
    }
    assertThatThrownBy(
            () ->
                run(
                    Twice.CHECKED.compile(FaultTest::throwsBeforeBarriers),
                    4,
                    new int[] {2, 4, 5, 8},
                    3))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Kernel(x = 4)
  static void searchesOffTheEnd(Invocation at, int[] v, int[] found) {
    int i = at.localIndex();
    while (v[i] != 7) i++;
    at.barrier();
    found[at.localIndex()] = i;
  }

  @Test
  void aLoopThatFaultedEndsAndStillMeetsTheBarrier() {
    assertThatThrownBy(
            () ->
                run(
                    Twice.CHECKED.compile(FaultTest::searchesOffTheEnd),
                    4,
                    new int[] {0, 7, 0, 0},
                    new int[4]))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class)
        .hasMessageContaining("Index 4 out of bounds for length 4");
  }

  @Kernel(x = 4)
  static void strides(Invocation at, int[] v, int stride) {
    if (stride <= 0) throw new IllegalArgumentException("stride " + stride);
    for (int i = 0; i < 8; i += stride) {
      at.barrier();
      v[at.localIndex()]++;
    }
  }

  @Test
  void aWorkgroupThatHasAllStoppedLeavesItsLoop() {
    assertThat(
            Twice.run(
                Twice.CHECKER,
                Twice.valid(Twice.PLAIN.compile(FaultTest::strides)),
                4,
                new int[4],
                0)[0])
        .isEqualTo(new int[4]);
    Twice.agree(getClass(), "strides", 4, new int[4], 3);
  }

  @Kernel
  static void rejects(int[] v) {
    v[0] =
        switch (v[0]) {
          case 0 -> 10;
          case 1 -> throw new UnsupportedOperationException();
          case 2 -> Objects.checkIndex(v[1], 3);
          default -> throw new IllegalStateException("case " + v[0]);
        };
  }

  @Test
  void eachArmOfASwitchThrowsItsOwn() {
    CompiledKernel kernel = Twice.CHECKED.compile(FaultTest::rejects);
    assertThatThrownBy(() -> run(kernel, 1, (Object) new int[] {1, 0}))
        .isInstanceOf(UnsupportedOperationException.class);
    assertThatThrownBy(() -> run(kernel, 1, (Object) new int[] {2, 3}))
        .isInstanceOf(IndexOutOfBoundsException.class)
        .hasMessageContaining("Index 3 out of bounds for length 3");
    assertThatThrownBy(() -> run(kernel, 1, (Object) new int[] {9, 0}))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("case 9");
    Twice.agree(getClass(), "rejects", 1, (Object) new int[] {2, 1});
  }
}
