package dev.jspirv.kernel;

/**
 * A vector of two ints, aligned to 8 bytes in a buffer. Arithmetic acts on each component.
 *
 * @param x the first component
 * @param y the second component
 */
public record Int2(int x, int y) {
  /** Returns the vector whose components all equal {@code value}. */
  public static Int2 all(int value) {
    return new Int2(value, value);
  }

  /** Adds a vector. */
  public Int2 plus(Int2 other) {
    return new Int2(x + other.x, y + other.y);
  }

  /** Adds a scalar. */
  public Int2 plus(int scalar) {
    return new Int2(x + scalar, y + scalar);
  }

  /** Subtracts a vector. */
  public Int2 minus(Int2 other) {
    return new Int2(x - other.x, y - other.y);
  }

  /** Subtracts a scalar. */
  public Int2 minus(int scalar) {
    return new Int2(x - scalar, y - scalar);
  }

  /** Multiplies by a vector. */
  public Int2 times(Int2 other) {
    return new Int2(x * other.x, y * other.y);
  }

  /** Multiplies by a scalar. */
  public Int2 times(int scalar) {
    return new Int2(x * scalar, y * scalar);
  }

  /** Divides by a vector. */
  public Int2 dividedBy(Int2 other) {
    return new Int2(x / other.x, y / other.y);
  }

  /** Divides by a scalar. */
  public Int2 dividedBy(int scalar) {
    return new Int2(x / scalar, y / scalar);
  }

  /** Changes each sign. */
  public Int2 negate() {
    return new Int2(-x, -y);
  }

  /** Drops each sign. */
  public Int2 abs() {
    return new Int2(Math.abs(x), Math.abs(y));
  }

  /** Returns the lesser of each pair of components. */
  public Int2 min(Int2 other) {
    return new Int2(Math.min(x, other.x), Math.min(y, other.y));
  }

  /** Returns the greater of each pair of components. */
  public Int2 max(Int2 other) {
    return new Int2(Math.max(x, other.x), Math.max(y, other.y));
  }

  /** Keeps each component between those of two vectors. */
  public Int2 clamp(Int2 low, Int2 high) {
    return max(low).min(high);
  }

  /** Keeps each component between two bounds. */
  public Int2 clamp(int low, int high) {
    return clamp(all(low), all(high));
  }

  /** Returns the sum of the components. */
  public int sum() {
    return x + y;
  }

  /** Returns the dot product. */
  public int dot(Int2 other) {
    return times(other).sum();
  }

  /** Appends a component. */
  public Int3 extend(int last) {
    return new Int3(x, y, last);
  }

  /** Converts each component to float. */
  public Float2 toFloat() {
    return new Float2((float) x, (float) y);
  }
}
