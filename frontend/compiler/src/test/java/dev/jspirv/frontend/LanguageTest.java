package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernel.Uniform;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The statements, objects and constants of Java, against the JVM. */
class LanguageTest {
  private static int[] counting(int length) {
    return IntStream.range(0, length).map(i -> i * 7 - 20).toArray();
  }

  private void agree(String name) {
    Twice.agree(getClass(), name, 32, (Object) counting(32));
  }

  @Kernel(x = 64)
  static void total(Invocation at, int[] values, int[] result, @Shared(1) int[] sum, int scale) {
    int i = at.globalId().x();
    if (at.localIndex() == 0) sum[0] = 0;
    at.barrier();
    if (i < values.length) Atomics.add(sum, 0, values[i] * scale);
    at.barrier();
    if (at.localIndex() == 0) result[at.workgroupId().x()] = sum[0];
  }

  @Test
  void sumsAWorkgroup() {
    Twice.agree(getClass(), "total", 100, counting(100), new int[2], 3);
  }

  @SuppressWarnings("fallthrough")
  @Kernel(x = 32)
  static void statements(Invocation at, int[] v) {
    int x = v[at.localIndex()];
    int r = 0;
    outer:
    for (int i = 0; i < 6; i++) {
      int j = 0;
      do {
        if ((x + j) % 5 == 0 && i > 1 || x == 1) continue outer;
        if (i * j > x) break outer;
        switch ((x + i + j) & 7) {
          case 0:
            r += 3;
          // fall through
          case 1, 5:
            r ^= j;
            break;
          case 2:
            continue;
          default:
            r--;
        }
        r *= 3;
      } while (++j < 4);
    }
    found:
    {
      for (int prime : new int[] {2, 3, 5}) {
        if (x % prime == 0) break found;
      }
      r += 1000;
    }
    v[at.localIndex()] =
        r
            + switch (x) {
              case 1, 8 -> 5;
              case 1000 -> 6;
              default -> {
                int steps = 0;
                for (int n = Math.abs(x); n > 1; n = n % 2 == 0 ? n / 2 : 3 * n + 1) steps++;
                yield steps;
              }
            };
  }

  @Test
  void labelsFallThroughAndSwitchExpressions() {
    agree("statements");
  }

  record Span(int low, int high) {
    static final Span UNIT = new Span(0, 1);

    Span {
      if (low > high) {
        int swap = low;
        low = high;
        high = swap;
      }
    }

    Span(int only) {
      this(only, only);
    }

    Span join(Span other) {
      return new Span(Math.min(low, other.low), Math.max(high, other.high));
    }
  }

  record Labelled(Span span, boolean odd, float weight) {}

  @Kernel(x = 32)
  static void records(Invocation at, int[] v) {
    int x = v[at.localIndex()];
    Span all = Span.UNIT;
    for (int i = 0; i < (x & 3); i++) all = all.join(x > 50 ? new Span(x, -i) : new Span(i * x));
    Labelled[] pair = new Labelled[2];
    pair[x & 1] = new Labelled(all, true, 1.5f);
    pair[~x & 1] = new Labelled(new Span(3, x), false, 2);
    Object first = pair[0];
    int matched =
        first instanceof Labelled(Span(int low, int high), boolean odd, float weight) && odd
            ? high - low + (int) weight
            : -1;
    v[at.localIndex()] = matched + pair[1].span().hashCode() + (all.equals(Span.UNIT) ? 7 : 0);
  }

  @Test
  void recordsAreValues() {
    agree("records");
  }

  record Particle(Float3 position, int hits, Span span, boolean alive) {}

  record Settings(float step, Int2 bounds, Span span) {}

  @Kernel(x = 2)
  static void particles(
      Invocation at, Particle[] particles, @Uniform Settings settings, Int2[] total) {
    Particle p = particles[at.localIndex()];
    particles[at.localIndex()] =
        new Particle(
            p.position().times(settings.step()),
            p.hits() + settings.bounds().y(),
            p.span().join(settings.span()),
            !p.alive());
    Atomics.intField(total, 0, Int2::y).add(p.hits());
  }

  @Test
  void recordsInBuffersAndUniforms() {
    Particle[] particles = {
      new Particle(new Float3(1, 2, 3), 4, new Span(5, 6), true),
      new Particle(new Float3(7, 8, 9), 10, new Span(-1, 0), false)
    };
    Twice.agree(
        getClass(),
        "particles",
        2,
        particles,
        new Settings(0.5f, new Int2(3, 4), new Span(2, 3)),
        new Int2[] {new Int2(0, 0)});
  }

  enum Step {
    DOUBLE(2) {
      @Override
      int apply(int x) {
        return x * 2;
      }
    },
    NEGATE(5) {
      @Override
      int apply(int x) {
        return -x;
      }
    },
    KEEP(11);

    final int cost;

    Step(int cost) {
      this.cost = cost;
    }

    int apply(int x) {
      return x;
    }
  }

  @Kernel(x = 32)
  static void enums(Invocation at, int[] v) {
    int x = v[at.localIndex()];
    Step step = Step.values()[Math.floorMod(x, 3)];
    for (Step each : Step.values()) x = each.apply(x) + each.cost;
    int bonus =
        switch (step) {
          case DOUBLE -> 100;
          case NEGATE -> 200;
          case KEEP -> Step.NEGATE.cost;
        };
    v[at.localIndex()] =
        step.apply(x) + step.cost + bonus + (step == Step.KEEP ? step.compareTo(Step.DOUBLE) : 0);
  }

  @Test
  void enumsSwitchAndDispatch() {
    agree("enums");
  }

  static final IntBinaryOperator GCD =
      (a, b) -> {
        while (b != 0) {
          int rest = a % b;
          a = b;
          b = rest;
        }
        return a;
      };

  static int fold(int[] values, int start, IntBinaryOperator operator) {
    for (int value : values) start = operator.applyAsInt(start, value);
    return start;
  }

  @Kernel(x = 32)
  static void lambdas(Invocation at, int[] v) {
    int x = v[at.localIndex()];
    int[] some = {x, 12, x * x};
    IntUnaryOperator shift = y -> y + x;
    BinaryOperator<Integer> boxed = Integer::sum;
    BiFunction<Integer, Integer, Span> make = Span::new;
    int[] counter = {0};
    Runnable count = () -> counter[0]++;
    count.run();
    v[at.localIndex()] =
        fold(some, 0, Math::max)
            + fold(some, 0, GCD)
            + fold(some, 1, (a, b) -> a * b + x)
            + shift.andThen(y -> y * 3).andThen(shift).applyAsInt(5)
            + boxed.apply(x, counter[0])
            + make.apply(x, 4).low();
  }

  @Test
  void lambdasAreResolvedWhenCompiling() {
    agree("lambdas");
  }

  static final int[] SQUARES = new int[16];
  static final int[][] TRIANGLE = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}};
  static final Span[] SPANS = {new Span(1, 2), new Span(9, 4)};
  static final long[] STREAMED =
      java.util.stream.LongStream.range(0, 8).map(i -> i * i * i).toArray();

  static {
    for (int i = 0; i < SQUARES.length; i++) SQUARES[i] = i * i;
  }

  @Kernel(x = 32)
  static void tables(Invocation at, int[] v) {
    int x = v[at.localIndex()];
    int sum =
        SQUARES[x & 15] + SPANS[x & 1].high() + (int) STREAMED[x & 7] + "0123abcd".charAt(x & 7);
    for (int entry : TRIANGLE[x & 3]) sum = sum * 3 + entry;
    int[][] grid = new int[3][4];
    grid[x & 1][x & 3] = x;
    int[][] literal = {{x, 2}, {3, x > 0 ? 4 : 5, 6}};
    int[] copy = SQUARES.clone();
    Arrays.fill(copy, 2, 5, x);
    v[at.localIndex()] = sum + grid[1][3] + literal[x & 1][1] + literal[x & 1].length + copy[x & 7];
  }

  @Test
  void tablesAndLocalArrays() {
    agree("tables");
  }

  @Kernel(x = 32)
  static void pingPong(Invocation at, int[] v, @Shared(32) int[] first, @Shared(32) int[] second) {
    int i = at.localIndex();
    int[] from = first;
    int[] to = second;
    from[i] = v[i];
    for (int distance = 1; distance < 32; distance *= 2) {
      at.barrier();
      int[] fresh = new int[2];
      fresh[distance & 1] += from[i];
      to[i] = fresh[0] + fresh[1] + (i >= distance ? from[i - distance] : 0);
      int[] swap = from;
      from = to;
      to = swap;
    }
    v[i] = from[i];
  }

  @Test
  void arraysCanBeSwappedAndAreZeroOnEachPass() {
    agree("pingPong");
  }

  static final class Xorshift {
    private int state;
    private Span seen = new Span(0);

    Xorshift(int seed) {
      state = seed | 1;
    }

    int next() {
      state ^= state << 13;
      state ^= state >>> 17;
      seen = seen.join(new Span(state));
      return state + seen.low();
    }
  }

  sealed interface Figure {}

  record Square(int side) implements Figure {}

  record Circle(int radius) implements Figure {}

  static int area(Figure figure) {
    return switch (figure) {
      case Square square when square.side() < 0 -> 0;
      case Square square -> square.side() * square.side();
      case Circle(int radius) -> 3 * radius * radius;
    };
  }

  @Kernel(x = 32)
  static void objects(Invocation at, int[] v) {
    int x = v[at.localIndex()];
    Xorshift random = new Xorshift(x);
    for (int i = 0; i < (x & 3); i++) random.next();
    v[at.localIndex()] =
        random.next()
            + (int) new SplittableRandom(x).nextLong()
            + area(new Square(x))
            + area(new Circle(x));
  }

  @Test
  void objectsThatDoNotEscapeMayBeMutable() {
    agree("objects");
  }

  static int distance(int a, int b) {
    return a < b ? distance(b, a) : a - b;
  }

  static double folded(double x) {
    int whole = (int) x;
    return x > 0 && x < 100 && whole >= 50 ? folded(x - 60) * 2 : x;
  }

  @Kernel(x = 32)
  static void shallow(Invocation at, int[] v) {
    int x = v[at.localIndex()];
    v[at.localIndex()] = distance(x, x * x % 50) + (int) folded(x * 0.75);
  }

  @Test
  void recursionThatItsOwnTestsCutShort() {
    agree("shallow");
  }

  static final IntUnaryOperator[] MOVES = {x -> x + 1, x -> x * 2};
  static final Figure SQUARE = new Square(3);
  static final Figure CIRCLE = new Circle(2);

  @Kernel(x = 32)
  static void singletons(Invocation at, int[] v) {
    int x = v[at.localIndex()];
    Figure figure = x > 0 ? SQUARE : CIRCLE;
    v[at.localIndex()] =
        figure.hashCode()
            + (figure instanceof Square square ? square.side() : 9)
            + MOVES[x & 1].applyAsInt(x)
            + Character.toUpperCase(x & 0xFF);
  }

  @Test
  void aCallOnOneOfSeveralConstantsBranches() {
    agree("singletons");
  }

  @Kernel(x = 32)
  static void vectors(Invocation at, int[] v, @Shared(128) int[] tile) {
    int i = at.localIndex();
    Int4.store(tile, i, Int4.load(v, i & 7).plus(i));
    at.barrier();
    if (i < 8) Int4.store(v, i, Int4.load(tile, 31 - i));
  }

  @Test
  void vectorsOverScalarArrays() {
    agree("vectors");
  }

  @Kernel(x = 4)
  static void leavesFromWhile(Invocation at, int[] v) {
    int pass = 0;
    while (true) {
      if (pass++ == at.localIndex() / 2) {
        v[at.localIndex()] = Subgroup.add(1);
        break;
      }
    }
  }

  @Kernel(x = 4)
  static void leavesFromFor(Invocation at, int[] v) {
    for (int pass = 0; pass < 9; pass++) {
      if (pass == at.localIndex() / 2) {
        v[at.localIndex()] = Subgroup.add(1);
        break;
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"leavesFromWhile", "leavesFromFor"})
  void aSubgroupAddBeforeABreakStaysInsideTheLoop(String name) {
    CompiledKernel kernel = Twice.valid(Twice.PLAIN.compile(getClass(), name));
    assertThat(Twice.run(Twice.CHECKER, kernel, 4, (Object) new int[4])[0])
        .isEqualTo(new int[] {2, 2, 2, 2});
  }

  @Kernel(x = 32)
  static void sharedHeader(Invocation at, int[] v) {
    int x = v[at.localIndex()];
    int rounds = 0;
    do {
      do {
        x += 5;
      } while (x % 3 != 0);
      at.barrier();
    } while (++rounds < 3);
    v[at.localIndex()] = x;
  }

  @Test
  void loopsThatShareAHeaderAreSplitForABarrier() {
    agree("sharedHeader");
  }

  @Kernel(x = 32)
  static void testsTheCounter(Invocation at, int[] v) {
    for (int k = 4; k > 0; k >>= 1) {
      if (at.localIndex() == 0 && k == 1) v[0] += k;
      at.barrier();
    }
  }

  @Test
  void aUniformValueStaysUniformAfterATestInADivergentBranch() {
    agree("testsTheCounter");
  }

  @Kernel(xFrom = "width")
  static void specialized(
      Invocation at,
      int[] v,
      @Specialized(name = "width", value = 32) int width,
      @Shared(value = 2, times = "width") int[] tile) {
    tile[2 * at.localIndex()] = v[at.localIndex()];
    at.barrier();
    v[at.localIndex()] =
        tile[2 * (width - 1 - at.localIndex())] + tile.length + at.workgroupSize().x();
  }

  @Test
  void specializationConstantsSizeTheWorkgroupAndItsArrays() {
    agree("specialized");
  }
}
