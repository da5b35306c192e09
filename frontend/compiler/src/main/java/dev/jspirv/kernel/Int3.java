package dev.jspirv.kernel;

/**
 * A vector of three ints, aligned to 16 bytes in a buffer. Arithmetic acts on each component.
 *
 * @param x the first component
 * @param y the second component
 * @param z the third component
 */
public record Int3(int x, int y, int z) {
  /** Returns the vector whose components all equal {@code value}. */
  public static Int3 all(int value) {
    return new Int3(value, value, value);
  }

  /** Adds a vector. */
  public Int3 plus(Int3 other) {
    return new Int3(x + other.x, y + other.y, z + other.z);
  }

  /** Adds a scalar. */
  public Int3 plus(int scalar) {
    return new Int3(x + scalar, y + scalar, z + scalar);
  }

  /** Subtracts a vector. */
  public Int3 minus(Int3 other) {
    return new Int3(x - other.x, y - other.y, z - other.z);
  }

  /** Subtracts a scalar. */
  public Int3 minus(int scalar) {
    return new Int3(x - scalar, y - scalar, z - scalar);
  }

  /** Multiplies by a vector. */
  public Int3 times(Int3 other) {
    return new Int3(x * other.x, y * other.y, z * other.z);
  }

  /** Multiplies by a scalar. */
  public Int3 times(int scalar) {
    return new Int3(x * scalar, y * scalar, z * scalar);
  }

  /** Divides by a vector. */
  public Int3 dividedBy(Int3 other) {
    return new Int3(x / other.x, y / other.y, z / other.z);
  }

  /** Divides by a scalar. */
  public Int3 dividedBy(int scalar) {
    return new Int3(x / scalar, y / scalar, z / scalar);
  }

  /** Changes each sign. */
  public Int3 negate() {
    return new Int3(-x, -y, -z);
  }

  /** Drops each sign. */
  public Int3 abs() {
    return new Int3(Math.abs(x), Math.abs(y), Math.abs(z));
  }

  /** Returns the lesser of each pair of components. */
  public Int3 min(Int3 other) {
    return new Int3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
  }

  /** Returns the greater of each pair of components. */
  public Int3 max(Int3 other) {
    return new Int3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
  }

  /** Keeps each component between those of two vectors. */
  public Int3 clamp(Int3 low, Int3 high) {
    return max(low).min(high);
  }

  /** Keeps each component between two bounds. */
  public Int3 clamp(int low, int high) {
    return clamp(all(low), all(high));
  }

  /** Returns the sum of the components. */
  public int sum() {
    return x + y + z;
  }

  /** Returns the dot product. */
  public int dot(Int3 other) {
    return times(other).sum();
  }

  /** Returns the first two components. */
  public Int2 xy() {
    return new Int2(x, y);
  }

  /** Appends a component. */
  public Int4 extend(int last) {
    return new Int4(x, y, z, last);
  }

  /** Converts each component to float. */
  public Float3 toFloat() {
    return new Float3((float) x, (float) y, (float) z);
  }
}
