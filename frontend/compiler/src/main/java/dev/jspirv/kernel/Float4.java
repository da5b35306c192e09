package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;

/**
 * A vector of four floats, aligned to 16 bytes in a buffer. Arithmetic acts on each component.
 *
 * @param x the first component
 * @param y the second component
 * @param z the third component
 * @param w the fourth component
 */
public record Float4(float x, float y, float z, float w) {
  /** Returns the vector whose components all equal {@code value}. */
  public static Float4 all(float value) {
    return new Float4(value, value, value, value);
  }

  /** Reads the four elements from {@code 4 * vectorIndex} in one 16-byte access. */
  @Intrinsic
  public static Float4 load(float[] array, int vectorIndex) {
    int i = Vectors.firstElement(vectorIndex, array.length);
    return new Float4(array[i], array[i + 1], array[i + 2], array[i + 3]);
  }

  /** Writes the four elements from {@code 4 * vectorIndex} in one 16-byte access. */
  @Intrinsic
  public static void store(float[] array, int vectorIndex, Float4 value) {
    int i = Vectors.firstElement(vectorIndex, array.length);
    array[i] = value.x;
    array[i + 1] = value.y;
    array[i + 2] = value.z;
    array[i + 3] = value.w;
  }

  /** Adds a vector. */
  public Float4 plus(Float4 other) {
    return new Float4(x + other.x, y + other.y, z + other.z, w + other.w);
  }

  /** Adds a scalar. */
  public Float4 plus(float scalar) {
    return new Float4(x + scalar, y + scalar, z + scalar, w + scalar);
  }

  /** Subtracts a vector. */
  public Float4 minus(Float4 other) {
    return new Float4(x - other.x, y - other.y, z - other.z, w - other.w);
  }

  /** Subtracts a scalar. */
  public Float4 minus(float scalar) {
    return new Float4(x - scalar, y - scalar, z - scalar, w - scalar);
  }

  /** Multiplies by a vector. */
  public Float4 times(Float4 other) {
    return new Float4(x * other.x, y * other.y, z * other.z, w * other.w);
  }

  /** Multiplies by a scalar. */
  public Float4 times(float scalar) {
    return new Float4(x * scalar, y * scalar, z * scalar, w * scalar);
  }

  /** Divides by a vector. */
  public Float4 dividedBy(Float4 other) {
    return new Float4(x / other.x, y / other.y, z / other.z, w / other.w);
  }

  /** Divides by a scalar. */
  public Float4 dividedBy(float scalar) {
    return new Float4(x / scalar, y / scalar, z / scalar, w / scalar);
  }

  /** Changes each sign. */
  public Float4 negate() {
    return new Float4(-x, -y, -z, -w);
  }

  /** Drops each sign. */
  public Float4 abs() {
    return new Float4(Math.abs(x), Math.abs(y), Math.abs(z), Math.abs(w));
  }

  /** Returns the lesser of each pair of components. */
  public Float4 min(Float4 other) {
    return new Float4(
        Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z), Math.min(w, other.w));
  }

  /** Returns the greater of each pair of components. */
  public Float4 max(Float4 other) {
    return new Float4(
        Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z), Math.max(w, other.w));
  }

  /** Keeps each component between those of two vectors. */
  public Float4 clamp(Float4 low, Float4 high) {
    return new Float4(
        ShaderMath.clamp(x, low.x, high.x),
        ShaderMath.clamp(y, low.y, high.y),
        ShaderMath.clamp(z, low.z, high.z),
        ShaderMath.clamp(w, low.w, high.w));
  }

  /** Keeps each component between two bounds. */
  public Float4 clamp(float low, float high) {
    return clamp(all(low), all(high));
  }

  /** Returns the sum of the components. */
  public float sum() {
    return x + y + z + w;
  }

  /** Returns the dot product. */
  public float dot(Float4 other) {
    return times(other).sum();
  }

  /** Returns the first two components. */
  public Float2 xy() {
    return new Float2(x, y);
  }

  /** Returns the first three components. */
  public Float3 xyz() {
    return new Float3(x, y, z);
  }

  /** Converts each component to int, as a cast does. */
  public Int4 toInt() {
    return new Int4((int) x, (int) y, (int) z, (int) w);
  }

  /** Rounds each component down. */
  public Float4 floor() {
    return new Float4(
        ShaderMath.floor(x), ShaderMath.floor(y), ShaderMath.floor(z), ShaderMath.floor(w));
  }

  /** Rounds each component up. */
  public Float4 ceil() {
    return new Float4(
        ShaderMath.ceil(x), ShaderMath.ceil(y), ShaderMath.ceil(z), ShaderMath.ceil(w));
  }

  /** Takes the square root of each component. */
  public Float4 sqrt() {
    return new Float4(
        ShaderMath.sqrt(x), ShaderMath.sqrt(y), ShaderMath.sqrt(z), ShaderMath.sqrt(w));
  }

  /** Takes the sine of each component. */
  public Float4 sin() {
    return new Float4(ShaderMath.sin(x), ShaderMath.sin(y), ShaderMath.sin(z), ShaderMath.sin(w));
  }

  /** Takes the cosine of each component. */
  public Float4 cos() {
    return new Float4(ShaderMath.cos(x), ShaderMath.cos(y), ShaderMath.cos(z), ShaderMath.cos(w));
  }

  /** Raises e to each component. */
  public Float4 exp() {
    return new Float4(ShaderMath.exp(x), ShaderMath.exp(y), ShaderMath.exp(z), ShaderMath.exp(w));
  }

  /** Takes the natural logarithm of each component. */
  public Float4 log() {
    return new Float4(ShaderMath.log(x), ShaderMath.log(y), ShaderMath.log(z), ShaderMath.log(w));
  }

  /** Raises each component to a power. */
  public Float4 pow(float exponent) {
    return new Float4(
        ShaderMath.pow(x, exponent),
        ShaderMath.pow(y, exponent),
        ShaderMath.pow(z, exponent),
        ShaderMath.pow(w, exponent));
  }

  /** Returns the fractional part of each component. */
  public Float4 fract() {
    return new Float4(
        ShaderMath.fract(x), ShaderMath.fract(y), ShaderMath.fract(z), ShaderMath.fract(w));
  }

  /** Returns the sign of each component. */
  public Float4 sign() {
    return new Float4(Math.signum(x), Math.signum(y), Math.signum(z), Math.signum(w));
  }

  /** Blends from this, where t is 0, to {@code other}, where t is 1. */
  public Float4 mix(Float4 other, float t) {
    return new Float4(
        ShaderMath.mix(x, other.x, t),
        ShaderMath.mix(y, other.y, t),
        ShaderMath.mix(z, other.z, t),
        ShaderMath.mix(w, other.w, t));
  }

  /** Applies {@link ShaderMath#step} to each component. */
  public Float4 step(float edge) {
    return new Float4(
        ShaderMath.step(edge, x),
        ShaderMath.step(edge, y),
        ShaderMath.step(edge, z),
        ShaderMath.step(edge, w));
  }

  /** Applies {@link ShaderMath#smoothstep} to each component. */
  public Float4 smoothstep(float low, float high) {
    return new Float4(
        ShaderMath.smoothstep(low, high, x),
        ShaderMath.smoothstep(low, high, y),
        ShaderMath.smoothstep(low, high, z),
        ShaderMath.smoothstep(low, high, w));
  }

  /** Returns the Euclidean length. */
  public float length() {
    return ShaderMath.sqrt(dot(this));
  }

  /** Returns the distance to another point. */
  public float distance(Float4 other) {
    return minus(other).length();
  }

  /** Returns the vector of length 1 in the same direction. */
  public Float4 normalize() {
    return times(ShaderMath.inverseSqrt(dot(this)));
  }

  /** Raises each component that is below a bound to it. */
  public Float4 atLeast(float low) {
    return max(all(low));
  }

  /** Lowers each component that is above a bound to it. */
  public Float4 atMost(float high) {
    return min(all(high));
  }

  /** Keeps each component between 0 and 1. */
  public Float4 saturate() {
    return clamp(0, 1);
  }

  /** Applies {@link ShaderMath#round} to each component. */
  public Float4 round() {
    return new Float4(
        ShaderMath.round(x), ShaderMath.round(y), ShaderMath.round(z), ShaderMath.round(w));
  }

  /** Applies {@link ShaderMath#mod} to each component. */
  public Float4 mod(float divisor) {
    return new Float4(
        ShaderMath.mod(x, divisor),
        ShaderMath.mod(y, divisor),
        ShaderMath.mod(z, divisor),
        ShaderMath.mod(w, divisor));
  }

  /** Returns the least component. */
  public float minComponent() {
    return Math.min(Math.min(x, y), Math.min(z, w));
  }

  /** Returns the greatest component. */
  public float maxComponent() {
    return Math.max(Math.max(x, y), Math.max(z, w));
  }

  /** Returns the last two components. */
  public Float2 zw() {
    return new Float2(z, w);
  }

  /** Returns the point that these homogeneous coordinates stand for: x, y and z, divided by w. */
  public Float3 project() {
    return xyz().dividedBy(w);
  }
}
