package dev.jspirv.frontend.internal.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The routines are plain Java, so the JVM can hold them against its own. */
class FloatMathTest {
  private static final int SAMPLES = Integer.getInteger("jspirv.samples", 20_000);
  private static final float[] SPECIAL = {
    0f,
    -0f,
    1,
    -1,
    0.5f,
    -0.5f,
    2,
    -2,
    3,
    -3,
    88.7f,
    89.2f,
    -103,
    400,
    1e10f,
    Float.MIN_NORMAL,
    Float.MIN_VALUE,
    Float.MAX_VALUE,
    -Float.MAX_VALUE,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY,
    Float.NaN
  };

  record Routine(String name, double ulps, BinaryOperator<Float> ours, DoubleBinaryOperator exact) {
    @Override
    public String toString() {
      return name;
    }
  }

  static List<Routine> routines() {
    return List.of(
        new Routine("sin", 3, (x, y) -> FloatMath.sin(x), (x, y) -> Math.sin(x)),
        new Routine("cos", 3, (x, y) -> FloatMath.cos(x), (x, y) -> Math.cos(x)),
        new Routine("tan", 5, (x, y) -> FloatMath.tan(x), (x, y) -> Math.tan(x)),
        new Routine("asin", 3, (x, y) -> FloatMath.asin(x), (x, y) -> Math.asin(x)),
        new Routine("acos", 3, (x, y) -> FloatMath.acos(x), (x, y) -> Math.acos(x)),
        new Routine("atan", 3, (x, y) -> FloatMath.atan(x), (x, y) -> Math.atan(x)),
        new Routine("atan2", 3, FloatMath::atan2, Math::atan2),
        new Routine("sinh", 3, (x, y) -> FloatMath.sinh(x), (x, y) -> Math.sinh(x)),
        new Routine("cosh", 3, (x, y) -> FloatMath.cosh(x), (x, y) -> Math.cosh(x)),
        new Routine("tanh", 3, (x, y) -> FloatMath.tanh(x), (x, y) -> Math.tanh(x)),
        new Routine("exp", 2, (x, y) -> FloatMath.exp(x), (x, y) -> Math.exp(x)),
        new Routine("log", 1, (x, y) -> FloatMath.log(x), (x, y) -> Math.log(x)),
        new Routine("pow", 12, FloatMath::pow, Math::pow),
        new Routine("%", 0, Remainders::of, (x, y) -> x % y));
  }

  private static float sample(SplittableRandom random) {
    return random.nextBoolean()
        ? Float.intBitsToFloat(random.nextInt())
        : (float) (random.nextGaussian() * Math.pow(4, random.nextInt(-2, 5)));
  }

  private static double error(Routine routine, float x, float y) {
    double exact = routine.exact().applyAsDouble(x, y);
    float ours = routine.ours().apply(x, y);
    if (Float.compare(ours, (float) exact) == 0) return 0;
    boolean special = exact == 0 || !Float.isFinite(ours) || !Float.isFinite((float) exact);
    return special ? Double.POSITIVE_INFINITY : Math.abs(ours - exact) / Math.ulp((float) exact);
  }

  @ParameterizedTest
  @MethodSource("routines")
  void keepsTheSpecialCasesAndItsBound(Routine routine) {
    SplittableRandom random = new SplittableRandom(5);
    int pairs = SPECIAL.length * SPECIAL.length;
    for (int i = 0; i < pairs + SAMPLES; i++) {
      float x = i < pairs ? SPECIAL[i / SPECIAL.length] : sample(random);
      float y = i < pairs ? SPECIAL[i % SPECIAL.length] : sample(random);
      double error = error(routine, x, y);
      if (error > routine.ulps()) {
        assertThat(error).as("%s(%s, %s)", routine, x, y).isLessThanOrEqualTo(routine.ulps());
      }
    }
  }

  @Test
  void fusedMultiplyAddRoundsOnce() {
    SplittableRandom random = new SplittableRandom(8);
    for (int i = 0; i < SAMPLES; i++) {
      boolean special = i % 4 == 0;
      double a =
          special
              ? SPECIAL[random.nextInt(SPECIAL.length)]
              : Double.longBitsToDouble(random.nextLong());
      double b =
          special
              ? SPECIAL[random.nextInt(SPECIAL.length)]
              : Math.scalb(random.nextDouble(-2, 2), random.nextInt(-1100, 200));
      double near = Math.scalb(-a * b, random.nextInt(-130, 130) >> random.nextInt(9));
      double c =
          special
              ? SPECIAL[random.nextInt(SPECIAL.length)]
              : near + random.nextInt(-2, 3) * Math.ulp(near);
      assertThat((Object) Fused.of(a, b, c))
          .as("%s * %s + %s", a, b, c)
          .isEqualTo(Math.fma(a, b, c));
      float x = special ? (float) a : sample(random);
      float y = special ? (float) b : sample(random);
      float z =
          special ? (float) c : Math.scalb(-x * y, random.nextInt(-60, 60) >> random.nextInt(8));
      assertThat((Object) Fused.of(x, y, z))
          .as("%s * %s + %s", x, y, z)
          .isEqualTo(Math.fma(x, y, z));
    }
  }

  @Test
  void theRemainderOfDoublesIsExact() {
    SplittableRandom random = new SplittableRandom(6);
    for (int i = 0; i < 2000; i++) {
      double x = Double.longBitsToDouble(random.nextLong() >> random.nextInt(14));
      double y = Double.longBitsToDouble(random.nextLong() >>> random.nextInt(14));
      assertThat(Double.doubleToLongBits(Remainders.of(x, y)))
          .isEqualTo(Double.doubleToLongBits(x % y));
    }
  }
}
