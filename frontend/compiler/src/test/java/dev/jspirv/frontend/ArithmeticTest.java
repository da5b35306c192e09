package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.kernel.Float3;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.DeviceFeature;
import org.junit.jupiter.api.Test;

/** Each operator on every pair of edge values. */
class ArithmeticTest {
  private static final int[] INTS = {
    0,
    1,
    -1,
    2,
    7,
    -7,
    31,
    32,
    33,
    255,
    768,
    -768,
    65_536,
    0x1234_5678,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE
  };
  private static final long[] LONGS = {
    0,
    1,
    -1,
    3,
    -3,
    63,
    64,
    65,
    768,
    1L << 31,
    1L << 32,
    -(1L << 40),
    0x1234_5678_9ABC_DEF0L,
    1L << 53,
    Long.MAX_VALUE,
    Long.MIN_VALUE
  };
  private static final float[] FLOATS = {
    0f,
    -0f,
    1,
    -1,
    0.5f,
    -2.5f,
    3.75f,
    7,
    0x1p31f,
    -0x1p31f,
    0x1p63f,
    1e30f,
    0.1f,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY,
    Float.NaN
  };
  private static final int PAIRS = 256;

  @Kernel(x = 16)
  static void ints(Invocation at, int[] in, int[] out) {
    int a = in[at.workgroupId().x()];
    int b = in[at.localIndex()];
    int[] results = {
      a + b,
      a - b,
      a * b,
      b == 0 ? 0 : a / b,
      b == 0 ? 0 : a % b,
      a << b,
      a >> b,
      a >>> b,
      a & b,
      a | b,
      a ^ b,
      -a,
      ~a,
      (byte) a,
      (char) a,
      (short) a,
      a / 7,
      a % 768,
      a / -1,
      (a & 255) % (b & 15 | 1),
      Math.abs(a),
      Math.min(a, b),
      Math.max(a, b),
      b == 0 ? 0 : Math.floorMod(a, b),
      b == 0 ? 0 : Math.floorDiv(a, b),
      b == 0 ? 0 : Integer.divideUnsigned(a, b),
      b == 0 ? 0 : Integer.remainderUnsigned(a, b),
      Integer.bitCount(a),
      Integer.numberOfLeadingZeros(a),
      Integer.numberOfTrailingZeros(a),
      Integer.reverse(a),
      Integer.reverseBytes(a),
      Integer.rotateLeft(a, b),
      Integer.highestOneBit(a),
      Integer.compareUnsigned(a, b),
      Integer.compress(a, b)
    };
    System.arraycopy(results, 0, out, at.globalId().x() * 40, results.length);
  }

  @Test
  void intOperatorsMatchTheJvm() {
    Twice.agree(getClass(), "ints", PAIRS, INTS, new int[PAIRS * 40]);
  }

  @Kernel(x = 16)
  static void orders(Invocation at, long[] in, int[] out) {
    long a = in[at.workgroupId().x()];
    long b = in[at.localIndex()];
    int order = Integer.compare((int) a, (int) b);
    int bits = order < 0 ? 1 : 0;
    if (Integer.compareUnsigned((int) a, (int) b) > 0) bits |= 2;
    if (Long.compare(a, b) >= 0) bits |= 4;
    if (Long.compareUnsigned(a, b) <= 0) bits |= 8;
    // What one path knows of an operand says nothing about the others.
    if ((int) b == 0 && Integer.compare((int) a & 1, (int) b) != 0) bits |= 16;
    if (((int) a & 1) != 0) bits |= 32;
    if (order == 0) bits |= 64;
    out[at.globalId().x()] = bits;
  }

  @Test
  void testingTheSignOfAComparisonNeedsNoArithmetic() {
    Twice.agree(getClass(), "orders", PAIRS, LONGS, new int[PAIRS]);
    assertThat(Twice.count(Twice.PLAIN.compile(getClass(), "orders"), Op.BitwiseXor)).isZero();
  }

  @Kernel(x = 16)
  static void longs(Invocation at, long[] in, long[] out) {
    long a = in[at.workgroupId().x()];
    long b = in[at.localIndex()];
    long[] results = {
      a + b,
      a - b,
      a * b,
      b == 0 ? 0 : a / b,
      b == 0 ? 0 : a % b,
      a << b,
      a >> b,
      a >>> b,
      -a,
      (int) a,
      Long.compare(a, b),
      Math.abs(a),
      Math.max(a, b),
      b == 0 ? 0 : Long.divideUnsigned(a, b),
      Long.bitCount(a),
      Long.numberOfLeadingZeros(a),
      Long.numberOfTrailingZeros(a),
      Long.reverse(a),
      Math.multiplyHigh(a, b),
      Long.hashCode(a),
      Float.floatToIntBits((float) a),
      Double.doubleToLongBits((double) a)
    };
    System.arraycopy(results, 0, out, at.globalId().x() * 24, results.length);
  }

  @Test
  void longOperatorsMatchTheJvm() {
    Twice.agree(getClass(), "longs", PAIRS, LONGS, new long[PAIRS * 24]);
  }

  @Kernel(x = 16)
  static void floats(Invocation at, float[] in, float[] out, long[] whole) {
    float a = in[at.workgroupId().x()];
    float b = in[at.localIndex()];
    float[] results = {
      a + b,
      a - b,
      a * b + a,
      a % b,
      -a,
      Math.abs(a),
      Math.min(a, b),
      Math.max(a, b),
      Math.max(a, 0f),
      Math.min(0f, a),
      Math.max(a, -0f),
      (float) Math.floor(a),
      (float) Math.ceil(a),
      (float) Math.rint(a),
      Math.signum(a),
      (float) (a * 0.5),
      Math.fma(a, b, -a * b),
      a < 2 && a > -3 ? (float) (int) (a * 3) : 0,
      Float.isFinite(ShaderMath.inverseSqrt(a)) ? 1 : ShaderMath.inverseSqrt(a)
    };
    System.arraycopy(results, 0, out, at.globalId().x() * 20, results.length);
    int tests =
        (a < b ? 1 : 0)
            | (a <= b ? 2 : 0)
            | (a > b ? 4 : 0)
            | (a >= b ? 8 : 0)
            | (a == b ? 16 : 0)
            | (a != b ? 32 : 0)
            | (!(a < b) ? 64 : 0);
    long[] integers = {
      tests, (int) a, (long) a, Math.round(a), Float.compare(a, b), (char) a, (long) Math.abs(a)
    };
    System.arraycopy(integers, 0, whole, at.globalId().x() * 7, integers.length);
  }

  @Test
  void floatsKeepNanSignedZeroAndSaturation() {
    Twice.agree(getClass(), "floats", PAIRS, FLOATS, new float[PAIRS * 20], new long[PAIRS * 7]);
  }

  @Kernel(x = 16)
  static void doubles(Invocation at, float[] in, double[] out) {
    double a = in[at.workgroupId().x()] * 1.1;
    double b = in[at.localIndex()] * 0.3;
    double[] results = {
      a + b,
      a * b,
      a % b,
      Math.min(a, b),
      Math.max(a, b),
      Math.floor(a),
      (double) (int) a,
      (double) (long) a,
      (float) a,
      a < b ? 1 : 0,
      Math.fma(a, b, -a * b),
      Double.compare(a, b)
    };
    System.arraycopy(results, 0, out, at.globalId().x() * 12, results.length);
  }

  @Test
  void doublesMatchTheJvm() {
    Twice.agree(getClass(), "doubles", PAIRS, FLOATS, new double[PAIRS * 12]);
  }

  @Kernel
  static void remainder(int[] values) {
    values[2] = values[0] % values[1];
  }

  @Test
  void aNegativeRemainderAvoidsTheUndefinedInstruction() {
    CompiledKernel kernel = Twice.PLAIN.compile(ArithmeticTest::remainder);
    assertThat(Twice.count(kernel, Op.SRem) + Twice.count(kernel, Op.SMod)).isZero();
    assertThat(Twice.run(Twice.driver(), kernel, 1, (Object) new int[] {-1, 768, 0})[0])
        .isEqualTo(new int[] {-1, 768, -1});
  }

  @Kernel(x = 64)
  static void bounded(Invocation at, int[] out, int n) {
    int sum = 0;
    for (int i = 0; i < 32; i++) sum += n << i;
    out[at.globalId().x()] =
        sum + at.globalId().x() % 768 + at.globalId().x() / n + n / 3 + (byte) at.localIndex();
  }

  @Test
  void rangesFoldTheGuardsAway() {
    CompiledKernel kernel = Twice.PLAIN.compile(ArithmeticTest::bounded);
    assertThat(
            Twice.count(kernel, Op.Select)
                + Twice.count(kernel, Op.BitwiseAnd)
                + Twice.count(kernel, Op.ShiftRightArithmetic))
        .isZero();
    assertThat(Twice.count(kernel, Op.UMod)).isOne();
    Twice.agree(getClass(), "bounded", 128, new int[128], -1);
  }

  @Kernel
  static void narrowed(float[] v) {
    v[0] =
        (float) Math.sqrt(v[1])
            + (float) Math.sin(v[1])
            + (float) Math.pow(v[1], v[2])
            + (float) (v[1] / 2.0);
    v[3] = v[1] > 0.5 ? (float) (int) Math.floor(v[2]) : v[1] % v[2];
  }

  @Test
  void floatMathCastBackToFloatNeedsNoWideTypes() {
    assertThat(Twice.valid(Twice.PLAIN.compile(ArithmeticTest::narrowed)).features())
        .doesNotContain(DeviceFeature.SHADER_FLOAT64, DeviceFeature.SHADER_INT64);
  }

  @Kernel
  static void lengths(Float3[] v, float[] out) {
    Float3 d = v[0].minus(v[1]);
    out[0] = d.length() + ShaderMath.inverseSqrt(d.dot(d) + 0.01f);
  }

  @Test
  void theRootOfASumOfSquaresNeedsNoGuard() {
    assertThat(Twice.count(Twice.PLAIN.compile(ArithmeticTest::lengths), Op.Select)).isZero();
  }

  @Kernel
  static void exact(float[] v) {
    v[0] = v[1] * v[2] + v[3];
  }

  @Kernel(fastMath = true)
  static void fast(float[] v) {
    v[0] = v[1] * v[2] + v[3];
  }

  @Test
  void onlyFastMathLetsTheDeviceFuse() {
    var text = dev.jspirv.spirv.text.Disassembler.standard();
    assertThat(text.disassemble(Twice.PLAIN.compile(ArithmeticTest::exact)))
        .contains("NoContraction");
    assertThat(text.disassemble(Twice.PLAIN.compile(ArithmeticTest::fast)))
        .doesNotContain("NoContraction");
  }

  @Kernel(x = 4)
  static void small(
      Invocation at,
      byte[] bytes,
      short[] shorts,
      char[] chars,
      boolean[] flags,
      byte step,
      boolean flip) {
    int i = at.globalId().x();
    flags[i] = (bytes[i] < 0) ^ flip;
    bytes[i] += step;
    shorts[i] = (short) (shorts[i] * bytes[i]);
    chars[i] = (char) (chars[i] >> 1);
  }

  @Test
  void smallTypesExtendAndTruncate() {
    Twice.agree(
        getClass(),
        "small",
        4,
        new byte[] {0, -1, 127, -128},
        new short[] {1, -300, 32_767, 9},
        new char[] {0, 'a', 0x8000, 0xFFFF},
        new boolean[4],
        (byte) -3,
        true);
  }
}
