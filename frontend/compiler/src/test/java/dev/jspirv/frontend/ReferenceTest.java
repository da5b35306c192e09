package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** References whose class, or whose being null, depends on the path taken. */
class ReferenceTest {
  private static final int[] INPUT = {3, -1, 0, 7, 65, Integer.MIN_VALUE, Integer.MAX_VALUE, 2};

  sealed interface Figure {}

  record Circle(int radius) implements Figure {}

  record Box(int width, int height) implements Figure {}

  record Labelled(Figure figure, TimeUnit unit) {}

  record Chain(int value, Chain rest) {}

  private static final Figure[] SCENE = {new Circle(1), new Box(2, 3), new Circle(1)};

  static Box hit(int v) {
    return v < 0 ? null : new Box(v, v % 5);
  }

  static Figure figure(int v) {
    return v % 3 == 0 ? new Circle(v & 1) : hit(v);
  }

  static int area(Figure figure) {
    return switch (figure) {
      case null -> -1;
      case Circle circle when circle.radius() == 0 -> -2;
      case Circle circle -> 3 * circle.radius();
      case Box(int width, int height) -> width * height;
    };
  }

  @Kernel(x = 8)
  static void nearest(Invocation at, int[] in, int[] out) {
    int t = at.localIndex();
    Box best = null;
    TimeUnit unit = null;
    Integer last = null;
    for (int round = 0; round < 2; round++) {
      for (int i = 1; i < t; i++) {
        Box next = hit(in[i] + round - 1);
        if (next == null) continue;
        if (best == null || next.height() > best.height()) best = next;
        if (i == 4) unit = TimeUnit.DAYS;
        last = last == null ? i : last + i;
      }
      at.barrier();
    }
    out[t] =
        (best == null ? -1 : best.width()) + (unit == null ? 0 : 100) + (last == null ? 0 : last);
  }

  @Kernel(x = 8)
  static void variants(Invocation at, int[] in, int[] out) {
    int t = at.localIndex();
    Figure kept = new Circle(9);
    for (int i = 0; i < t; i++) {
      out[t] = 7 * out[t] + area(kept) + (kept instanceof Box box ? box.height() : 1);
      kept = figure(in[i]);
    }
    IntBinaryOperator operator = in[t] < 5 ? Math::min : (a, b) -> a * b + t;
    out[t] += operator.applyAsInt(in[t], 2) + Objects.hash(in[t], 3L, 0.5f, null);
  }

  @Kernel(x = 8)
  static void equality(Invocation at, int[] in, int[] out) {
    int t = at.localIndex();
    Labelled a = new Labelled(figure(in[t]), t < 6 ? null : TimeUnit.DAYS);
    Labelled b = new Labelled(figure(t == 0 ? 9 : t == 3 ? 7 : -2), null);
    out[t] = (a.equals(b) ? 1 : 0) + (SCENE[0].equals(SCENE[t % 3]) ? 2 : 0);
  }

  @Kernel(x = 8)
  static void arrays(Invocation at, int[] in, int[] out) {
    int t = at.localIndex();
    int[] numbers = Arrays.copyOf(in, 50);
    for (int i = 9; i < numbers.length; i++) numbers[i] = numbers[i - 3] * 31 + t;
    Arrays.sort(numbers);
    float[] reals = {Float.NaN, 0f, -0f, in[t], -2f};
    Arrays.sort(reals, 0, 4);
    int[] perhaps = t % 2 == 0 ? null : Arrays.copyOfRange(in, 2, 4);
    out[t] =
        Arrays.hashCode(numbers)
            + Arrays.hashCode(reals)
            + (Arrays.equals(new int[] {0, t + 4}, perhaps) ? 1 : 0);
  }

  static final class Holder {
    Box box;
  }

  @Kernel(x = 8)
  static void unset(Invocation at, int[] in, int[] out) {
    int t = at.localIndex();
    Box[] boxes = new Box[4];
    boxes[t % 4] = new Box(in[t], 0);
    Box[] copy = boxes.clone();
    Box box = new Box(1, 2);
    for (int i = 0; i < 4; i++) {
      Holder holder = new Holder();
      if (i == t % 3) holder.box = box;
      out[t] =
          5 * out[t]
              + (box == null ? 1 : 0)
              + (holder.box instanceof Box held ? held.height() : 3)
              + area(copy[i])
              + (new Box(0, 0).equals(box) ? 7 : 0);
      box = copy[i];
    }
    out[t] += new Labelled(box, null).equals(new Labelled(boxes[2], null)) ? 11 : 0;
  }

  @ParameterizedTest
  @ValueSource(strings = {"nearest", "variants", "equality", "arrays", "unset"})
  void agreesWithTheJvm(String kernel) {
    Twice.agree(getClass(), kernel, 8, INPUT, new int[8]);
  }

  @Kernel
  static void misuses(int[] v) {
    v[0] = ((Box) figure(v[0])).width();
  }

  @Kernel
  static void readsUnset(int[] v) {
    Box[] boxes = new Box[2];
    v[0] = boxes[v[0]].width();
  }

  @Test
  void aCheckedKernelReportsNullsAndBadCasts() {
    assertThatThrownBy(
            () ->
                Twice.run(
                    Twice.CHECKER,
                    Twice.CHECKED.compile(ReferenceTest::readsUnset),
                    1,
                    (Object) new int[1]))
        .isInstanceOf(NullPointerException.class);
    CompiledKernel kernel = Twice.CHECKED.compile(ReferenceTest::misuses);
    assertThatThrownBy(() -> Twice.run(Twice.CHECKER, kernel, 1, (Object) new int[] {-1}))
        .isInstanceOf(NullPointerException.class);
    assertThatThrownBy(() -> Twice.run(Twice.CHECKER, kernel, 1, (Object) new int[] {3}))
        .isInstanceOf(ClassCastException.class);
  }

  @Kernel
  static void grows(int[] v) {
    Chain chain = null;
    for (int value : v) chain = new Chain(value, chain);
    v[0] = chain.value();
  }

  @Kernel
  static void storesNull(Box[] boxes, int v) {
    boxes[0] = hit(v);
  }

  @Test
  void whatNeedsAHeapIsRefused() {

    assertThatThrownBy(() -> Twice.PLAIN.compile(ReferenceTest::storesNull))
        .hasMessageContaining("!= null");
    assertThatThrownBy(() -> Twice.PLAIN.compile(ReferenceTest::grows))
        .hasMessageContaining("no heap");
  }
}
