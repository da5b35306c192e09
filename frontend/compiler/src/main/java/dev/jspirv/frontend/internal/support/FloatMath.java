package dev.jspirv.frontend.internal.support;

/**
 * The transcendental functions in float arithmetic, for {@code (float) Math.sin(x)} and the like.
 * The device's instructions are undefined for many arguments, and Vulkan lets their sine be wrong
 * in the fourth decimal. These keep Java's special cases and are right to a few units in the last
 * place. Each polynomial is a Chebyshev fit over the range that its method names.
 */
final class FloatMath {
  private static final float PI = (float) Math.PI;
  private static final float HALF_PI = (float) (Math.PI / 2);
  private static final float INFINITY = Float.POSITIVE_INFINITY;

  /** The logarithm of 2 in two parts; the first times a small integer is exact. */
  private static final float LN2_HIGH = 0x1.62e4p-1f;

  private static final float LN2_LOW = 0x1.7f7d1cp-20f;

  /** The binary digits of 2 / pi, after a word of zeros. */
  private static final int[] TWO_OVER_PI = {
    0, 0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599, 0x3C439041, 0xFE5163AB
  };

  /** An angle, as whole quarter turns and the rest, which is within an eighth of a turn. */
  private record Angle(int quarters, float rest) {}

  /** A number as the sum of two floats, the first of which has only 12 significant bits. */
  private record Split(float high, float low) {}

  private FloatMath() {}

  static float sin(float x) {
    return withSignOf(x, sine(reduce(Math.abs(x)), 0));
  }

  static float cos(float x) {
    return sine(reduce(Math.abs(x)), 1);
  }

  static float tan(float x) {
    Angle angle = reduce(Math.abs(x));
    return withSignOf(x, sine(angle, 0) / sine(angle, 1));
  }

  /** A value, negated if the sign bit of x is set. */
  private static float withSignOf(float x, float value) {
    return Float.intBitsToFloat(
        Float.floatToRawIntBits(value) ^ (Float.floatToRawIntBits(x) & Integer.MIN_VALUE));
  }

  private static float sine(Angle angle, int moreQuarters) {
    int quarters = angle.quarters() + moreQuarters;
    float value = (quarters & 1) == 0 ? smallSine(angle.rest()) : smallCosine(angle.rest());
    return (quarters & 2) == 0 ? value : -value;
  }

  /** For x within pi / 4 of zero. */
  private static float smallSine(float x) {
    float z = x * x;
    float p = -1.9585433e-04f;
    p = p * z + 0.008332737f;
    p = p * z - 0.16666664f;
    return x + x * z * p;
  }

  /** For x within pi / 4 of zero. */
  private static float smallCosine(float x) {
    float z = x * x;
    float p = 2.4545468e-05f;
    p = p * z - 0.0013888292f;
    p = p * z + 0.041666664f;
    return 1 - (0.5f * z - z * z * p);
  }

  private static Angle reduce(float x) {
    if (x < 400) {
      // Subtracts pi / 2 in parts so short that each product is exact.
      float k = (float) Math.rint(x * (float) (2 / Math.PI));
      return new Angle(
          (int) k,
          x - k * 0x1.921ep0f - k * 0x1.b544p-16f - k * 0x1.0b46p-34f - k * 0x1.1a6264p-54f);
    }
    if (!(x < INFINITY)) return new Angle(0, Float.NaN);
    // Multiplies by just those 96 digits of 2 / pi that bear on the last two bits and the fraction.
    int bits = Float.floatToRawIntBits(x);
    int significand = (bits & 0x7F_FFFF) | 0x80_0000;
    int start = Math.max((bits >>> 23 & 0xFF) - 120, 0);
    int middleDigits = digits(start + 32);
    int carried = Hardware.mulHigh(significand, digits(start + 64));
    int low = significand * middleDigits + carried;
    int carry = Integer.compareUnsigned(low, carried) < 0 ? 1 : 0;
    int high = significand * digits(start) + Hardware.mulHigh(significand, middleDigits) + carry;
    float fraction = (float) (high << 2 | low >>> 30) + (float) (low << 2 >>> 8) * 0x1p-24f;
    return new Angle((high + (1 << 29)) >>> 30, fraction * (HALF_PI * 0x1p-32f));
  }

  private static int digits(int start) {
    return TWO_OVER_PI[start >> 5] << start | TWO_OVER_PI[(start >> 5) + 1] >>> 1 >>> ~start;
  }

  static float atan(float x) {
    float a = Math.abs(x);
    float angle = smallArcTangent(a > 1 ? 1 / Math.min(a, 0x1p100f) : a);
    return withSignOf(x, a > 1 ? HALF_PI - angle : angle);
  }

  static float atan2(float y, float x) {
    float across = Math.abs(x);
    float up = Math.abs(y);
    float small = across < up ? across : up;
    float large = across < up ? up : across;
    // A device need not divide accurately by the very largest floats.
    float scale = large > 0x1p100f ? 0x1p-10f : 1;
    float ratio = small == large ? (large == 0 ? 0 : 1) : small * scale / (large * scale);
    float angle = smallArcTangent(ratio);
    if (across < up) angle = HALF_PI - angle;
    return withSignOf(y, Float.floatToRawIntBits(x) < 0 ? PI - angle : angle);
  }

  /** For x from 0 to 1. */
  private static float smallArcTangent(float x) {
    float z = x * x;
    float p = -0.0024470226f;
    p = p * z + 0.013750248f;
    p = p * z - 0.03627011f;
    p = p * z + 0.062843546f;
    p = p * z - 0.08673168f;
    p = p * z + 0.110379934f;
    p = p * z - 0.1427911f;
    p = p * z + 0.19999766f;
    p = p * z - 0.3333333f;
    return x + x * z * p;
  }

  static float asin(float x) {
    float a = Math.abs(x);
    return withSignOf(x, a <= 0.5f ? smallArcSine(a) : HALF_PI - largeArcCosine(a));
  }

  static float acos(float x) {
    if (Math.abs(x) <= 0.5f) return HALF_PI - smallArcSine(x);
    float angle = largeArcCosine(Math.abs(x));
    return x < 0 ? PI - angle : angle;
  }

  private static float largeArcCosine(float x) {
    return 2 * smallArcSine((float) Math.sqrt((1 - x) * 0.5f));
  }

  /** For x within 1 / 2 of zero. */
  private static float smallArcSine(float x) {
    float z = x * x;
    float p = 0.03820645f;
    p = p * z + 0.026494278f;
    p = p * z + 0.0450107f;
    p = p * z + 0.07498809f;
    p = p * z + 0.16666673f;
    return x + x * z * p;
  }

  static float exp(float x) {
    return exp(x, 0, 0);
  }

  /** The exponential of {@code high + low}, times two to a power; r is within 0.35 of zero. */
  private static float exp(float high, float low, int power) {
    if (!(high < 100)) return high + INFINITY;
    if (high < -110) return 0;
    float k = (float) Math.rint((high + low) * (float) (1 / 0.6931471805599453));
    float r = high - k * LN2_HIGH + (low - k * LN2_LOW);
    float p = 0.0013934535f;
    p = p * r + 0.008363769f;
    p = p * r + 0.041666456f;
    p = p * r + 0.16666573f;
    p = p * r + 0.5f;
    int exponent = (int) k + power;
    return (1 + (r + r * r * p)) * twoTo(exponent >> 1) * twoTo(exponent - (exponent >> 1));
  }

  private static float twoTo(int exponent) {
    return Float.intBitsToFloat((exponent + 127) << 23);
  }

  static float sinh(float x) {
    float a = Math.abs(x);
    if (a < 1) return smallSinh(x);
    float half = exp(a, 0, -1);
    return withSignOf(x, a > 16 ? half : half - 0.25f / half);
  }

  /** For x within 1 of zero. */
  private static float smallSinh(float x) {
    float z = x * x;
    float p = 2.8062905e-06f;
    p = p * z + 1.98381e-04f;
    p = p * z + 0.008333339f;
    p = p * z + 0.16666667f;
    return x + x * z * p;
  }

  static float cosh(float x) {
    float half = exp(Math.abs(x), 0, -1);
    return Math.abs(x) > 16 ? half : half + 0.25f / half;
  }

  static float tanh(float x) {
    float a = Math.abs(x);
    if (a >= 0.6f) return withSignOf(x, 1 - 2 / (exp(2 * Math.min(a, 16)) + 1));
    float sinh = smallSinh(x);
    return sinh * Hardware.inverseSqrt(1 + sinh * sinh);
  }

  static float log(float x) {
    if (x == 0) return -INFINITY;
    if (!(x > 0 && x < INFINITY)) return x < 0 ? Float.NaN : x;
    Split log = preciseLog(x);
    return log.high() + log.low();
  }

  /** The logarithm of a positive, finite float, to about 29 bits. */
  private static Split preciseLog(float x) {
    int bits = Float.floatToRawIntBits(x);
    int subnormalBy = Math.max(Integer.numberOfLeadingZeros(bits) - 8, 0);
    bits <<= subnormalBy;
    int exponent = (bits - Float.floatToRawIntBits(0.7071f)) >> 23;
    float m = Float.intBitsToFloat(bits - (exponent << 23));
    float k = (float) (exponent - subnormalBy);
    // With m near 1, log m is twice the inverse tanh of s = (m - 1) / (m + 1), for s within 0.172.
    float sumHigh = shorten(m + 1);
    float inverse = 1 / (m + 1);
    float high = shorten((m - 1) * inverse);
    float low = (m - 1 - high * sumHigh - high * (m - (sumHigh - 1))) * inverse;
    float s = high + low;
    float z = s * s;
    float p = 0.23333818f;
    p = p * z + 0.2855069f;
    p = p * z + 0.40000123f;
    p = p * z + 0.6666667f;
    float rest = 2 * low + s * z * p + k * LN2_LOW;
    float total = shorten(k * LN2_HIGH + 2 * high + rest);
    return new Split(total, k * LN2_HIGH - total + 2 * high + rest);
  }

  /** The first 12 bits of a float, so that the product of two is exact. */
  private static float shorten(float x) {
    return Float.intBitsToFloat(Float.floatToRawIntBits(x) & 0xFFFF_F000);
  }

  static float pow(float x, float y) {
    if (y == 0) return 1;
    float base = Math.abs(x);
    boolean whole = (float) Math.floor(y) == y;
    boolean undefined =
        (x < 0 && base < INFINITY && !whole) || (base == 1 && Math.abs(y) == INFINITY);
    if (undefined || Float.isNaN(x) || Float.isNaN(y)) return Float.NaN;
    float power;
    if (base == 1) {
      power = 1;
    } else if (base == 0 || base == INFINITY || Math.abs(y) > 0x1p40f) {
      power = (base > 1) == (y > 0) ? INFINITY : 0;
    } else {
      Split log = preciseLog(base);
      float yHigh = shorten(y);
      power = exp(yHigh * log.high(), (y - yHigh) * log.high() + y * log.low(), 0);
    }
    boolean odd = whole && (float) Math.floor(y * 0.5f) != y * 0.5f;
    return odd ? withSignOf(x, power) : power;
  }
}
