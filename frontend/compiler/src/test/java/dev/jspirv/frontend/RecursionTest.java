package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecursionTest {
  private static final int THREADS = 8;

  static int fib(int n) {
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
  }

  static int ackermann(int m, int n) {
    return m == 0 ? n + 1 : n == 0 ? ackermann(m - 1, 1) : ackermann(m - 1, ackermann(m, n - 1));
  }

  @Kernel
  static void direct(Invocation at, int[] v) {
    int i = at.globalId().x();
    v[i] = fib(i + 2) * 100 + ackermann(2, i % 3) + fib(3);
  }

  static long even(int n, long sum) {
    return n == 0 ? sum : (long) odd(n - 1, sum * 0.5f) + n;
  }

  static float odd(int n, float sum) {
    return n == 0 ? -sum : n % 3 == 0 ? odd(n - 1, sum + 1) * 2 : even(n - 1, (long) sum + 64);
  }

  @Kernel
  static void mutual(Invocation at, int[] v) {
    v[at.globalId().x()] =
        (int) even(at.globalId().x() + 3, 1024) + (int) odd(at.globalId().x(), 8);
  }

  static void fork(int n, int[] v, int at) {
    if (n <= 0) return;
    mark(n, v, at, 1);
    mark(n, v, at, 2);
  }

  static void mark(int n, int[] v, int at, int digit) {
    v[at] = v[at] * 3 + digit;
    fork(n - 1, v, at);
  }

  @Kernel
  static void constantsOfTwoCalls(Invocation at, int[] v) {
    fork(at.globalId().x() & 3, v, at.globalId().x());
  }

  static int queens(int n, int row, int[] columns) {
    if (row == n) return 1;
    int count = 0;
    next:
    for (int column = 0; column < n; column++) {
      for (int above = 0; above < row; above++) {
        if (columns[above] == column || Math.abs(columns[above] - column) == row - above) {
          continue next;
        }
      }
      columns[row] = column;
      for (int twice = 0; twice < 2 - row; twice++) count += twice * queens(n, row + 1, columns);
      if (row > 0) count += queens(n, row + 1, columns);
      if (count > 8) break;
    }
    return count;
  }

  @Kernel
  static void inLoops(Invocation at, int[] v) {
    for (int pass = 0; pass < 2; pass++) {
      v[at.globalId().x()] += queens(at.globalId().x() % 5 + pass, 0, new int[6]);
    }
  }

  sealed interface Found {}

  record None() implements Found {}

  record One(int at) implements Found {}

  record Two(int first, long gap) implements Found {}

  record Span(int from, int to) {}

  enum Side {
    LEFT,
    RIGHT
  }

  static Found search(Span span, Span skipped, Side side, int divisor) {
    if (span.to - span.from == 1) {
      return span.from % divisor == 0 && (skipped == null || skipped.to != span.from)
          ? new One(span.from + side.ordinal())
          : new None();
    }
    Span left = new Span(span.from, (span.from + span.to) / 2);
    Found a = search(left, skipped, Side.LEFT, divisor);
    if (a instanceof Two) return a;
    Found b =
        search(new Span(left.to, span.to), left.from % 4 == 0 ? left : null, Side.RIGHT, divisor);
    return a instanceof One(int first) && b instanceof One(int second)
        ? new Two(first, second - first)
        : a instanceof None ? b : a;
  }

  @Kernel
  static void records(Invocation at, int[] v) {
    v[at.globalId().x()] =
        switch (search(new Span(1, 12), null, Side.LEFT, 2 * at.globalId().x() + 1)) {
          case None none -> -1;
          case One one -> one.at;
          case Two two -> two.first * 100 + (int) two.gap;
        };
  }

  static void mergeSort(int[] from, int[] to, int low, int high) {
    if (high - low < 2) return;
    int middle = (low + high) >>> 1;
    mergeSort(to, from, low, middle);
    mergeSort(to, from, middle, high);
    for (int i = low, a = low, b = middle; i < high; i++) {
      to[i] = b == high || (a < middle && from[a] <= from[b]) ? from[a++] : from[b++];
    }
  }

  @Kernel
  static void swappedArrays(Invocation at, int[] v) {
    if (at.globalId().x() > 0) return;
    int[] scratch = new int[THREADS];
    System.arraycopy(v, 0, scratch, 0, THREADS);
    mergeSort(scratch, v, 0, THREADS);
  }

  static final class Tally {
    int count;
    long sum;
    Found best;
  }

  static void walk(int depth, Random random, Tally tally, Tally other) {
    tally.count++;
    if (depth == 0) return;
    int[] own = {depth, random.nextInt(10)};
    Tally local = new Tally();
    local.sum = random.nextInt(7);
    walk(depth - 1, random, other, tally);
    if (own[1] > 4) tally.best = depth > 1 ? new One(depth) : new Two(own[1], local.sum);
    if (own[depth & 1] > 2) walk(depth - 1, random, tally, other);
    tally.sum = tally.sum * 3 + local.sum + own[0];
  }

  @Kernel
  static void mutableObjects(Invocation at, int[] v) {
    Tally a = new Tally();
    Tally b = new Tally();
    walk(at.globalId().x() % 5, new Random(at.globalId().x()), a, b);
    v[at.globalId().x()] =
        a.count
            + 31 * b.count
            + (int) (a.sum * 1000 + b.sum)
            + (a.best == null ? 5 : a.best instanceof Two two ? two.first : 7);
  }

  static Tally pass(int depth, Tally a, Tally b) {
    a.count += depth;
    b.count *= 2;
    if (depth == 0) return a.count % 2 == 0 ? b : new Tally();
    Tally fresh = new Tally();
    fresh.count = a.count + 1;
    Tally first = pass(depth - 1, fresh, depth % 2 == 0 ? fresh : b);
    Tally second = pass(depth - 1, first, a);
    first.count += 3;
    second.count += 5 * fresh.count;
    return second.count % 3 == 0 ? first : second;
  }

  @Kernel
  static void objectsMadeInside(Invocation at, int[] v) {
    Tally a = new Tally();
    Tally b = new Tally();
    a.count = at.globalId().x();
    b.count = 1;
    Tally result = pass(at.globalId().x() % 4, a, b);
    result.count += 1000;
    v[at.globalId().x()] = result.count + 7 * a.count + 13 * b.count;
  }

  static int[] row(int n) {
    int[] row = new int[6];
    row[0] = 1;
    if (n == 0) return row;
    int[] above = row(n - 1);
    int[] again = row(n - 1);
    for (int i = 1; i < 6; i++) row[i] = above[i - 1] + again[i];
    return row;
  }

  @Kernel
  static void returnedArrays(Invocation at, int[] v) {
    v[at.globalId().x()] = row(at.globalId().x() % 5)[2];
  }

  static int sumOfFibs(int n, IntUnaryOperator weight) {
    IntUnaryOperator rest = k -> sumOfFibs(k, weight);
    return n == 0 ? 0 : weight.applyAsInt(fib(n)) + rest.applyAsInt(n - 1) + fib(n / 2);
  }

  @Kernel
  static void nested(Invocation at, int[] v) {
    int k = v[at.globalId().x()];
    v[at.globalId().x()] = sumOfFibs(at.globalId().x(), x -> x * k);
  }

  @Kernel(x = THREADS)
  static void beforeBarrier(Invocation at, int[] v, @Shared(THREADS) int[] tile) {
    tile[at.localIndex()] = 0;
    tile[at.localIndex()] = countDown(v[at.localIndex()]);
    at.barrier();
    v[at.localIndex()] = tile[THREADS - 1 - at.localIndex()];
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "direct",
        "mutual",
        "constantsOfTwoCalls",
        "inLoops",
        "records",
        "swappedArrays",
        "mutableObjects",
        "objectsMadeInside",
        "returnedArrays",
        "nested",
        "beforeBarrier"
      })
  void agreesWithTheJvm(String kernel) {
    Twice.agree(
        RecursionTest.class,
        kernel,
        THREADS,
        (Object) IntStream.range(0, THREADS).map(i -> i * 5 % 11).toArray());
  }

  static int countDown(int n) {
    return n == 0 ? 0 : 100 / (n - 50) + countDown(n - 1);
  }

  static int depthOf(int n) {
    return n == 0 ? 1 : depthOf(n - 1) + 1;
  }

  @Kernel
  static void deep(int[] v) {
    v[0] = depthOf(v[0]);
  }

  private static int[] run(KernelCompiler compiler, String kernel, int... v) {
    return (int[])
        Twice.run(
            Twice.CHECKER,
            Twice.valid(compiler.compile(RecursionTest.class, kernel)),
            v.length,
            (Object) v)[0];
  }

  @Test
  void theDepthIsExactAndCanBeRaised() {
    assertThat(run(Twice.CHECKED, "deep", 63)).containsExactly(64);
    assertThatThrownBy(() -> run(Twice.CHECKED, "deep", 64))
        .isInstanceOf(StackOverflowError.class)
        .hasMessageContaining("over 64 calls deep");
    assertThat(run(Twice.CHECKED.withStackDepth(65), "deep", 64)).containsExactly(65);
    assertThat(run(Twice.CHECKED.withStackDepth(1), "deep", 0)).containsExactly(1);
    assertThatThrownBy(() -> Twice.PLAIN.withStackDepth(0))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void overflowWithoutChecksEndsTheInvocation() {
    assertThat(run(Twice.PLAIN, "deep", 1000)).containsExactly(1000);
  }

  @Test
  void faultsComeBackPastABarrier() {
    assertThatThrownBy(() -> run(Twice.CHECKED, "beforeBarrier", 1, 2, 3, 55, 5, 6, 7, 8))
        .isInstanceOf(ArithmeticException.class)
        .satisfies(
            thrown -> assertThat(thrown.getStackTrace()[0].getMethodName()).isEqualTo("countDown"));
    assertThatThrownBy(() -> run(Twice.CHECKED, "beforeBarrier", 1, 2, 3, -1, 5, 6, 7, 8))
        .isInstanceOf(StackOverflowError.class);
  }

  @Test
  void aStackThatIsTooLargeIsRefused() {
    assertThatThrownBy(
            () -> Twice.PLAIN.withStackDepth(65_536).compile(RecursionTest.class, "direct"))
        .isInstanceOf(KernelRefusedException.class)
        .hasMessageContaining("bytes in the stack");
  }

  static int rounds(int n) {
    return n < 2 ? n : rounds(n - 1) + rounds(n - 2);
  }

  @Kernel(x = 8)
  static void meetsAsOftenAsARecursionSays(Invocation at, int[] v, int n) {
    v[at.localIndex()] = 0;
    for (int left = rounds(n); left > 0; left--) {
      at.barrier();
      v[at.localIndex()]++;
    }
  }

  @Test
  void anInvocationThatHasThrownStillMeetsTheBarriersThatARecursionCounts() {
    Twice.agree(getClass(), "meetsAsOftenAsARecursionSays", 8, new int[8], 5);
    CompiledKernel kernel = Twice.CHECKED.compile(getClass(), "meetsAsOftenAsARecursionSays");
    assertThatThrownBy(() -> Twice.run(Twice.CHECKER, kernel, 8, new int[7], 5))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class);
  }
}
