package dev.jspirv.kernel;

/**
 * A vector of three floats, aligned to 16 bytes in a buffer. Arithmetic acts on each component.
 *
 * @param x the first component
 * @param y the second component
 * @param z the third component
 */
public record Float3(float x, float y, float z) {
  /** Returns the vector whose components all equal {@code value}. */
  public static Float3 all(float value) {
    return new Float3(value, value, value);
  }

  /** Adds a vector. */
  public Float3 plus(Float3 other) {
    return new Float3(x + other.x, y + other.y, z + other.z);
  }

  /** Adds a scalar. */
  public Float3 plus(float scalar) {
    return new Float3(x + scalar, y + scalar, z + scalar);
  }

  /** Subtracts a vector. */
  public Float3 minus(Float3 other) {
    return new Float3(x - other.x, y - other.y, z - other.z);
  }

  /** Subtracts a scalar. */
  public Float3 minus(float scalar) {
    return new Float3(x - scalar, y - scalar, z - scalar);
  }

  /** Multiplies by a vector. */
  public Float3 times(Float3 other) {
    return new Float3(x * other.x, y * other.y, z * other.z);
  }

  /** Multiplies by a scalar. */
  public Float3 times(float scalar) {
    return new Float3(x * scalar, y * scalar, z * scalar);
  }

  /** Divides by a vector. */
  public Float3 dividedBy(Float3 other) {
    return new Float3(x / other.x, y / other.y, z / other.z);
  }

  /** Divides by a scalar. */
  public Float3 dividedBy(float scalar) {
    return new Float3(x / scalar, y / scalar, z / scalar);
  }

  /** Changes each sign. */
  public Float3 negate() {
    return new Float3(-x, -y, -z);
  }

  /** Drops each sign. */
  public Float3 abs() {
    return new Float3(Math.abs(x), Math.abs(y), Math.abs(z));
  }

  /** Returns the lesser of each pair of components. */
  public Float3 min(Float3 other) {
    return new Float3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
  }

  /** Returns the greater of each pair of components. */
  public Float3 max(Float3 other) {
    return new Float3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
  }

  /** Keeps each component between those of two vectors. */
  public Float3 clamp(Float3 low, Float3 high) {
    return new Float3(
        ShaderMath.clamp(x, low.x, high.x),
        ShaderMath.clamp(y, low.y, high.y),
        ShaderMath.clamp(z, low.z, high.z));
  }

  /** Keeps each component between two bounds. */
  public Float3 clamp(float low, float high) {
    return clamp(all(low), all(high));
  }

  /** Returns the sum of the components. */
  public float sum() {
    return x + y + z;
  }

  /** Returns the dot product. */
  public float dot(Float3 other) {
    return times(other).sum();
  }

  /** Returns the first two components. */
  public Float2 xy() {
    return new Float2(x, y);
  }

  /** Appends a component. */
  public Float4 extend(float last) {
    return new Float4(x, y, z, last);
  }

  /** Converts each component to int, as a cast does. */
  public Int3 toInt() {
    return new Int3((int) x, (int) y, (int) z);
  }

  /** Rounds each component down. */
  public Float3 floor() {
    return new Float3(ShaderMath.floor(x), ShaderMath.floor(y), ShaderMath.floor(z));
  }

  /** Rounds each component up. */
  public Float3 ceil() {
    return new Float3(ShaderMath.ceil(x), ShaderMath.ceil(y), ShaderMath.ceil(z));
  }

  /** Takes the square root of each component. */
  public Float3 sqrt() {
    return new Float3(ShaderMath.sqrt(x), ShaderMath.sqrt(y), ShaderMath.sqrt(z));
  }

  /** Takes the sine of each component. */
  public Float3 sin() {
    return new Float3(ShaderMath.sin(x), ShaderMath.sin(y), ShaderMath.sin(z));
  }

  /** Takes the cosine of each component. */
  public Float3 cos() {
    return new Float3(ShaderMath.cos(x), ShaderMath.cos(y), ShaderMath.cos(z));
  }

  /** Raises e to each component. */
  public Float3 exp() {
    return new Float3(ShaderMath.exp(x), ShaderMath.exp(y), ShaderMath.exp(z));
  }

  /** Takes the natural logarithm of each component. */
  public Float3 log() {
    return new Float3(ShaderMath.log(x), ShaderMath.log(y), ShaderMath.log(z));
  }

  /** Raises each component to a power. */
  public Float3 pow(float exponent) {
    return new Float3(
        ShaderMath.pow(x, exponent), ShaderMath.pow(y, exponent), ShaderMath.pow(z, exponent));
  }

  /** Returns the fractional part of each component. */
  public Float3 fract() {
    return new Float3(ShaderMath.fract(x), ShaderMath.fract(y), ShaderMath.fract(z));
  }

  /** Returns the sign of each component. */
  public Float3 sign() {
    return new Float3(Math.signum(x), Math.signum(y), Math.signum(z));
  }

  /** Blends from this, where t is 0, to {@code other}, where t is 1. */
  public Float3 mix(Float3 other, float t) {
    return new Float3(
        ShaderMath.mix(x, other.x, t),
        ShaderMath.mix(y, other.y, t),
        ShaderMath.mix(z, other.z, t));
  }

  /** Applies {@link ShaderMath#step} to each component. */
  public Float3 step(float edge) {
    return new Float3(ShaderMath.step(edge, x), ShaderMath.step(edge, y), ShaderMath.step(edge, z));
  }

  /** Applies {@link ShaderMath#smoothstep} to each component. */
  public Float3 smoothstep(float low, float high) {
    return new Float3(
        ShaderMath.smoothstep(low, high, x),
        ShaderMath.smoothstep(low, high, y),
        ShaderMath.smoothstep(low, high, z));
  }

  /** Returns the Euclidean length. */
  public float length() {
    return ShaderMath.sqrt(dot(this));
  }

  /** Returns the distance to another point. */
  public float distance(Float3 other) {
    return minus(other).length();
  }

  /** Returns the vector of length 1 in the same direction. */
  public Float3 normalize() {
    return times(ShaderMath.inverseSqrt(dot(this)));
  }

  /** Mirrors this direction in a surface whose normal has length 1. */
  public Float3 reflect(Float3 normal) {
    return minus(normal.times(2 * dot(normal)));
  }

  /**
   * Bends this direction at a surface by a ratio of refractive indices; zero on total reflection.
   */
  public Float3 refract(Float3 normal, float ratio) {
    float cosine = dot(normal);
    float k = 1 - ratio * ratio * (1 - cosine * cosine);
    return k < 0 ? all(0) : times(ratio).minus(normal.times(ratio * cosine + ShaderMath.sqrt(k)));
  }

  /** Returns the cross product. */
  public Float3 cross(Float3 other) {
    return new Float3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  /** Raises each component that is below a bound to it. */
  public Float3 atLeast(float low) {
    return max(all(low));
  }

  /** Lowers each component that is above a bound to it. */
  public Float3 atMost(float high) {
    return min(all(high));
  }

  /** Keeps each component between 0 and 1. */
  public Float3 saturate() {
    return clamp(0, 1);
  }

  /** Applies {@link ShaderMath#round} to each component. */
  public Float3 round() {
    return new Float3(ShaderMath.round(x), ShaderMath.round(y), ShaderMath.round(z));
  }

  /** Applies {@link ShaderMath#mod} to each component. */
  public Float3 mod(float divisor) {
    return new Float3(
        ShaderMath.mod(x, divisor), ShaderMath.mod(y, divisor), ShaderMath.mod(z, divisor));
  }

  /** Returns the least component. */
  public float minComponent() {
    return Math.min(x, Math.min(y, z));
  }

  /** Returns the greatest component. */
  public float maxComponent() {
    return Math.max(x, Math.max(y, z));
  }

  /** Returns the first and the last component: the place on the ground, if y is up. */
  public Float2 xz() {
    return new Float2(x, z);
  }

  /** Returns the last two components. */
  public Float2 yz() {
    return new Float2(y, z);
  }

  /** Applies {@link ShaderMath#toSrgb} to each component. */
  public Float3 toSrgb() {
    return new Float3(ShaderMath.toSrgb(x), ShaderMath.toSrgb(y), ShaderMath.toSrgb(z));
  }

  /** Applies {@link ShaderMath#fromSrgb} to each component. */
  public Float3 fromSrgb() {
    return new Float3(ShaderMath.fromSrgb(x), ShaderMath.fromSrgb(y), ShaderMath.fromSrgb(z));
  }
}
