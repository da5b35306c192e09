package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;

/**
 * A vector of four ints, aligned to 16 bytes in a buffer. Arithmetic acts on each component.
 *
 * @param x the first component
 * @param y the second component
 * @param z the third component
 * @param w the fourth component
 */
public record Int4(int x, int y, int z, int w) {
  /** Returns the vector whose components all equal {@code value}. */
  public static Int4 all(int value) {
    return new Int4(value, value, value, value);
  }

  /** Reads the four elements from {@code 4 * vectorIndex}; from a buffer, in one 16-byte access. */
  @Intrinsic
  public static Int4 load(int[] array, int vectorIndex) {
    int i = Vectors.firstElement(vectorIndex, array.length);
    return new Int4(array[i], array[i + 1], array[i + 2], array[i + 3]);
  }

  /** Writes the four elements from {@code 4 * vectorIndex}; to a buffer, in one 16-byte access. */
  @Intrinsic
  public static void store(int[] array, int vectorIndex, Int4 value) {
    int i = Vectors.firstElement(vectorIndex, array.length);
    array[i] = value.x;
    array[i + 1] = value.y;
    array[i + 2] = value.z;
    array[i + 3] = value.w;
  }

  /** Adds a vector. */
  public Int4 plus(Int4 other) {
    return new Int4(x + other.x, y + other.y, z + other.z, w + other.w);
  }

  /** Adds a scalar. */
  public Int4 plus(int scalar) {
    return new Int4(x + scalar, y + scalar, z + scalar, w + scalar);
  }

  /** Subtracts a vector. */
  public Int4 minus(Int4 other) {
    return new Int4(x - other.x, y - other.y, z - other.z, w - other.w);
  }

  /** Subtracts a scalar. */
  public Int4 minus(int scalar) {
    return new Int4(x - scalar, y - scalar, z - scalar, w - scalar);
  }

  /** Multiplies by a vector. */
  public Int4 times(Int4 other) {
    return new Int4(x * other.x, y * other.y, z * other.z, w * other.w);
  }

  /** Multiplies by a scalar. */
  public Int4 times(int scalar) {
    return new Int4(x * scalar, y * scalar, z * scalar, w * scalar);
  }

  /** Divides by a vector. */
  public Int4 dividedBy(Int4 other) {
    return new Int4(x / other.x, y / other.y, z / other.z, w / other.w);
  }

  /** Divides by a scalar. */
  public Int4 dividedBy(int scalar) {
    return new Int4(x / scalar, y / scalar, z / scalar, w / scalar);
  }

  /** Changes each sign. */
  public Int4 negate() {
    return new Int4(-x, -y, -z, -w);
  }

  /** Drops each sign. */
  public Int4 abs() {
    return new Int4(Math.abs(x), Math.abs(y), Math.abs(z), Math.abs(w));
  }

  /** Returns the lesser of each pair of components. */
  public Int4 min(Int4 other) {
    return new Int4(
        Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z), Math.min(w, other.w));
  }

  /** Returns the greater of each pair of components. */
  public Int4 max(Int4 other) {
    return new Int4(
        Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z), Math.max(w, other.w));
  }

  /** Keeps each component between those of two vectors. */
  public Int4 clamp(Int4 low, Int4 high) {
    return max(low).min(high);
  }

  /** Keeps each component between two bounds. */
  public Int4 clamp(int low, int high) {
    return clamp(all(low), all(high));
  }

  /** Returns the sum of the components. */
  public int sum() {
    return x + y + z + w;
  }

  /** Returns the dot product. */
  public int dot(Int4 other) {
    return times(other).sum();
  }

  /** Returns the first two components. */
  public Int2 xy() {
    return new Int2(x, y);
  }

  /** Returns the first three components. */
  public Int3 xyz() {
    return new Int3(x, y, z);
  }

  /** Converts each component to float. */
  public Float4 toFloat() {
    return new Float4((float) x, (float) y, (float) z, (float) w);
  }
}
