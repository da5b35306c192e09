package dev.jspirv.kernel;

/**
 * A vector of two floats, aligned to 8 bytes in a buffer. Arithmetic acts on each component.
 *
 * @param x the first component
 * @param y the second component
 */
public record Float2(float x, float y) {
  /** Returns the vector whose components all equal {@code value}. */
  public static Float2 all(float value) {
    return new Float2(value, value);
  }

  /** Adds a vector. */
  public Float2 plus(Float2 other) {
    return new Float2(x + other.x, y + other.y);
  }

  /** Adds a scalar. */
  public Float2 plus(float scalar) {
    return new Float2(x + scalar, y + scalar);
  }

  /** Subtracts a vector. */
  public Float2 minus(Float2 other) {
    return new Float2(x - other.x, y - other.y);
  }

  /** Subtracts a scalar. */
  public Float2 minus(float scalar) {
    return new Float2(x - scalar, y - scalar);
  }

  /** Multiplies by a vector. */
  public Float2 times(Float2 other) {
    return new Float2(x * other.x, y * other.y);
  }

  /** Multiplies by a scalar. */
  public Float2 times(float scalar) {
    return new Float2(x * scalar, y * scalar);
  }

  /** Divides by a vector. */
  public Float2 dividedBy(Float2 other) {
    return new Float2(x / other.x, y / other.y);
  }

  /** Divides by a scalar. */
  public Float2 dividedBy(float scalar) {
    return new Float2(x / scalar, y / scalar);
  }

  /** Changes each sign. */
  public Float2 negate() {
    return new Float2(-x, -y);
  }

  /** Drops each sign. */
  public Float2 abs() {
    return new Float2(Math.abs(x), Math.abs(y));
  }

  /** Returns the lesser of each pair of components. */
  public Float2 min(Float2 other) {
    return new Float2(Math.min(x, other.x), Math.min(y, other.y));
  }

  /** Returns the greater of each pair of components. */
  public Float2 max(Float2 other) {
    return new Float2(Math.max(x, other.x), Math.max(y, other.y));
  }

  /** Keeps each component between those of two vectors. */
  public Float2 clamp(Float2 low, Float2 high) {
    return new Float2(ShaderMath.clamp(x, low.x, high.x), ShaderMath.clamp(y, low.y, high.y));
  }

  /** Keeps each component between two bounds. */
  public Float2 clamp(float low, float high) {
    return clamp(all(low), all(high));
  }

  /** Returns the sum of the components. */
  public float sum() {
    return x + y;
  }

  /** Returns the dot product. */
  public float dot(Float2 other) {
    return times(other).sum();
  }

  /** Appends a component. */
  public Float3 extend(float last) {
    return new Float3(x, y, last);
  }

  /** Converts each component to int, as a cast does. */
  public Int2 toInt() {
    return new Int2((int) x, (int) y);
  }

  /** Rounds each component down. */
  public Float2 floor() {
    return new Float2(ShaderMath.floor(x), ShaderMath.floor(y));
  }

  /** Rounds each component up. */
  public Float2 ceil() {
    return new Float2(ShaderMath.ceil(x), ShaderMath.ceil(y));
  }

  /** Takes the square root of each component. */
  public Float2 sqrt() {
    return new Float2(ShaderMath.sqrt(x), ShaderMath.sqrt(y));
  }

  /** Takes the sine of each component. */
  public Float2 sin() {
    return new Float2(ShaderMath.sin(x), ShaderMath.sin(y));
  }

  /** Takes the cosine of each component. */
  public Float2 cos() {
    return new Float2(ShaderMath.cos(x), ShaderMath.cos(y));
  }

  /** Raises e to each component. */
  public Float2 exp() {
    return new Float2(ShaderMath.exp(x), ShaderMath.exp(y));
  }

  /** Takes the natural logarithm of each component. */
  public Float2 log() {
    return new Float2(ShaderMath.log(x), ShaderMath.log(y));
  }

  /** Raises each component to a power. */
  public Float2 pow(float exponent) {
    return new Float2(ShaderMath.pow(x, exponent), ShaderMath.pow(y, exponent));
  }

  /** Returns the fractional part of each component. */
  public Float2 fract() {
    return new Float2(ShaderMath.fract(x), ShaderMath.fract(y));
  }

  /** Returns the sign of each component. */
  public Float2 sign() {
    return new Float2(Math.signum(x), Math.signum(y));
  }

  /** Blends from this, where t is 0, to {@code other}, where t is 1. */
  public Float2 mix(Float2 other, float t) {
    return new Float2(ShaderMath.mix(x, other.x, t), ShaderMath.mix(y, other.y, t));
  }

  /** Applies {@link ShaderMath#step} to each component. */
  public Float2 step(float edge) {
    return new Float2(ShaderMath.step(edge, x), ShaderMath.step(edge, y));
  }

  /** Applies {@link ShaderMath#smoothstep} to each component. */
  public Float2 smoothstep(float low, float high) {
    return new Float2(ShaderMath.smoothstep(low, high, x), ShaderMath.smoothstep(low, high, y));
  }

  /** Returns the Euclidean length. */
  public float length() {
    return ShaderMath.sqrt(dot(this));
  }

  /** Returns the distance to another point. */
  public float distance(Float2 other) {
    return minus(other).length();
  }

  /** Returns the vector of length 1 in the same direction. */
  public Float2 normalize() {
    return times(ShaderMath.inverseSqrt(dot(this)));
  }

  /** Mirrors this direction in a surface whose normal has length 1. */
  public Float2 reflect(Float2 normal) {
    return minus(normal.times(2 * dot(normal)));
  }

  /** Returns the signed area of the parallelogram that the two vectors span. */
  public float cross(Float2 other) {
    return x * other.y - y * other.x;
  }

  /** Raises each component that is below a bound to it. */
  public Float2 atLeast(float low) {
    return max(all(low));
  }

  /** Lowers each component that is above a bound to it. */
  public Float2 atMost(float high) {
    return min(all(high));
  }

  /** Keeps each component between 0 and 1. */
  public Float2 saturate() {
    return clamp(0, 1);
  }

  /** Applies {@link ShaderMath#round} to each component. */
  public Float2 round() {
    return new Float2(ShaderMath.round(x), ShaderMath.round(y));
  }

  /** Applies {@link ShaderMath#mod} to each component. */
  public Float2 mod(float divisor) {
    return new Float2(ShaderMath.mod(x, divisor), ShaderMath.mod(y, divisor));
  }

  /** Returns the least component. */
  public float minComponent() {
    return Math.min(x, y);
  }

  /** Returns the greatest component. */
  public float maxComponent() {
    return Math.max(x, y);
  }
}
