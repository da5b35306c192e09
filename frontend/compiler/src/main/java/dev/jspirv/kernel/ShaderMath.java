package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;

/** The scalar functions of shading languages, in single precision. {@link Math} works too. */
public final class ShaderMath {
  private static final double LN_2 = 0.6931471805599453;

  private ShaderMath() {}

  /** Returns the greatest whole number that is not above x. */
  public static float floor(float x) {
    return (float) Math.floor(x);
  }

  /** Returns the least whole number that is not below x. */
  public static float ceil(float x) {
    return (float) Math.ceil(x);
  }

  /** Returns the square root. */
  public static float sqrt(float x) {
    return (float) Math.sqrt(x);
  }

  /** Returns the sine of an angle in radians. */
  public static float sin(float x) {
    return (float) Math.sin(x);
  }

  /** Returns the cosine of an angle in radians. */
  public static float cos(float x) {
    return (float) Math.cos(x);
  }

  /** Returns the tangent of an angle in radians. */
  public static float tan(float x) {
    return (float) Math.tan(x);
  }

  /** Returns the arc sine. */
  public static float asin(float x) {
    return (float) Math.asin(x);
  }

  /** Returns the arc cosine. */
  public static float acos(float x) {
    return (float) Math.acos(x);
  }

  /** Returns the arc tangent. */
  public static float atan(float x) {
    return (float) Math.atan(x);
  }

  /** Returns e to the power x. */
  public static float exp(float x) {
    return (float) Math.exp(x);
  }

  /** Returns the natural logarithm. */
  public static float log(float x) {
    return (float) Math.log(x);
  }

  /** Returns 2 to the power x. */
  public static float exp2(float x) {
    return pow(2, x);
  }

  /** Returns the logarithm to base 2. */
  public static float log2(float x) {
    return log(x) * (float) (1 / LN_2);
  }

  /** Returns x to the power y. */
  public static float pow(float x, float y) {
    return (float) Math.pow(x, y);
  }

  /** Returns the angle of the point (x, y). */
  public static float atan2(float y, float x) {
    return (float) Math.atan2(y, x);
  }

  /** Returns {@code 1 / sqrt(x)}, which a device computes in one step, within 2 ULP. */
  @Intrinsic
  public static float inverseSqrt(float x) {
    return (float) (1 / Math.sqrt(x));
  }

  /** Returns {@code x - floor(x)}. */
  @Intrinsic
  public static float fract(float x) {
    return x - floor(x);
  }

  /** Returns the remainder that has the divisor's sign. */
  public static float mod(float x, float divisor) {
    return x - divisor * floor(x / divisor);
  }

  /** Returns {@code min(max(x, low), high)}. */
  public static int clamp(int x, int low, int high) {
    return Math.min(Math.max(x, low), high);
  }

  /** Returns {@code min(max(x, low), high)}. */
  @Intrinsic
  public static float clamp(float x, float low, float high) {
    return Math.min(Math.max(x, low), high);
  }

  /** Keeps x between 0 and 1. */
  public static float saturate(float x) {
    return clamp(x, 0, 1);
  }

  /** Returns the nearest whole number; of two that are as near, the even one. */
  public static float round(float x) {
    return (float) Math.rint(x);
  }

  /** Converts an amount of light, from 0 to 1, to a channel of sRGB. */
  public static float toSrgb(float linear) {
    return linear <= 0.0031308f ? 12.92f * linear : 1.055f * pow(linear, 1 / 2.4f) - 0.055f;
  }

  /** Converts a channel of sRGB, from 0 to 1, to an amount of light. */
  public static float fromSrgb(float srgb) {
    return srgb <= 0.04045f ? srgb / 12.92f : pow((srgb + 0.055f) / 1.055f, 2.4f);
  }

  /** Blends from {@code a}, where t is 0, to {@code b}, where t is 1. */
  @Intrinsic
  public static float mix(float a, float b, float t) {
    return a * (1 - t) + b * t;
  }

  /** Returns 0 below the edge, and otherwise 1. */
  public static float step(float edge, float x) {
    return x < edge ? 0 : 1;
  }

  /** Rises from 0 to 1 between two edges, along a Hermite curve. */
  public static float smoothstep(float low, float high, float x) {
    float t = clamp((x - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
  }

  /** Converts degrees to radians. */
  public static float radians(float degrees) {
    return degrees * (float) (Math.PI / 180);
  }

  /** Converts radians to degrees. */
  public static float degrees(float radians) {
    return radians * (float) (180 / Math.PI);
  }

  /** Packs four numbers from 0 to 1 into bytes, x lowest. */
  public static int packUnorm4x8(Float4 color) {
    Int4 bytes = color.clamp(0, 1).times(255).plus(0.5f).toInt();
    return bytes.x() | bytes.y() << 8 | bytes.z() << 16 | bytes.w() << 24;
  }

  /** Unpacks four bytes, x lowest, into numbers from 0 to 1. */
  public static Float4 unpackUnorm4x8(int packed) {
    return new Float4(packed & 255, packed >> 8 & 255, packed >> 16 & 255, packed >>> 24)
        .dividedBy(255);
  }
}
