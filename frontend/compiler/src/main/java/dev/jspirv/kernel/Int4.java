package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import java.util.Objects;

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

  /** Reads the four elements from {@code 4 * vectorIndex} in one 16-byte access. */
  @Intrinsic
  public static Int4 load(int[] array, int vectorIndex) {
    int i = Vectors.firstElement(vectorIndex, array.length);
    return new Int4(array[i], array[i + 1], array[i + 2], array[i + 3]);
  }

  /** Writes the four elements from {@code 4 * vectorIndex} in one 16-byte access. */
  @Intrinsic
  public static void store(int[] array, int vectorIndex, Int4 value) {
    int i = Vectors.firstElement(vectorIndex, array.length);
    array[i] = value.x;
    array[i + 1] = value.y;
    array[i + 2] = value.z;
    array[i + 3] = value.w;
  }

  /**
   * Reads the 16 bytes from {@code 16 * vectorIndex} in one 16-byte access; see {@link #byteAt}.
   */
  @Intrinsic
  public static Int4 load(byte[] array, int vectorIndex) {
    return Vectors.pack(vectorIndex, array.length, 8, i -> array[i]);
  }

  /** Writes the 16 bytes from {@code 16 * vectorIndex} in one 16-byte access. */
  @Intrinsic
  public static void store(byte[] array, int vectorIndex, Int4 value) {
    int first = Vectors.firstElement(vectorIndex, array.length, 16);
    for (int i = 0; i < 16; i++) array[first + i] = value.byteAt(i);
  }

  /**
   * Reads the eight shorts from {@code 8 * vectorIndex} in one 16-byte access; see {@link
   * #shortAt}.
   */
  @Intrinsic
  public static Int4 load(short[] array, int vectorIndex) {
    return Vectors.pack(vectorIndex, array.length, 16, i -> array[i]);
  }

  /** Writes the eight shorts from {@code 8 * vectorIndex} in one 16-byte access. */
  @Intrinsic
  public static void store(short[] array, int vectorIndex, Int4 value) {
    int first = Vectors.firstElement(vectorIndex, array.length, 8);
    for (int i = 0; i < 8; i++) array[first + i] = value.shortAt(i);
  }

  /**
   * Reads the bits of the eight halves from {@code 8 * vectorIndex} in one 16-byte access; each int
   * is a {@link Half2}'s.
   */
  @Intrinsic
  public static Int4 load(Half[] array, int vectorIndex) {
    return Vectors.pack(vectorIndex, array.length, 16, i -> array[i].bits());
  }

  /** Writes the bits of the eight halves from {@code 8 * vectorIndex} in one 16-byte access. */
  @Intrinsic
  public static void store(Half[] array, int vectorIndex, Int4 value) {
    int first = Vectors.firstElement(vectorIndex, array.length, 8);
    for (int i = 0; i < 8; i++) array[first + i] = new Half(value.shortAt(i));
  }

  /**
   * Reads the bits of the eight bfloats from {@code 8 * vectorIndex} in one 16-byte access; each
   * int is a {@link BFloat2}'s.
   */
  @Intrinsic
  public static Int4 load(BFloat[] array, int vectorIndex) {
    return Vectors.pack(vectorIndex, array.length, 16, i -> array[i].bits());
  }

  /** Writes the bits of the eight bfloats from {@code 8 * vectorIndex} in one 16-byte access. */
  @Intrinsic
  public static void store(BFloat[] array, int vectorIndex, Int4 value) {
    int first = Vectors.firstElement(vectorIndex, array.length, 8);
    for (int i = 0; i < 8; i++) array[first + i] = new BFloat(value.shortAt(i));
  }

  /**
   * Reads the eight chars from {@code 8 * vectorIndex} in one 16-byte access; see {@link #shortAt}.
   */
  @Intrinsic
  public static Int4 load(char[] array, int vectorIndex) {
    return Vectors.pack(vectorIndex, array.length, 16, i -> array[i]);
  }

  /** Writes the eight chars from {@code 8 * vectorIndex} in one 16-byte access. */
  @Intrinsic
  public static void store(char[] array, int vectorIndex, Int4 value) {
    int first = Vectors.firstElement(vectorIndex, array.length, 8);
    for (int i = 0; i < 8; i++) array[first + i] = (char) value.shortAt(i);
  }

  /** Reads the four booleans from {@code 4 * vectorIndex} in one 16-byte access, each as 0 or 1. */
  @Intrinsic
  public static Int4 load(boolean[] array, int vectorIndex) {
    return Vectors.pack(vectorIndex, array.length, 32, i -> array[i] ? 1 : 0);
  }

  /**
   * Writes the four booleans from {@code 4 * vectorIndex} in one 16-byte access; all but 0 is true.
   */
  @Intrinsic
  public static void store(boolean[] array, int vectorIndex, Int4 value) {
    int first = Vectors.firstElement(vectorIndex, array.length, 4);
    for (int i = 0; i < 4; i++) array[first + i] = value.word(i) != 0;
  }

  /**
   * Reads the two longs from {@code 2 * vectorIndex} in one 16-byte access; see {@link #longAt}.
   */
  @Intrinsic
  public static Int4 load(long[] array, int vectorIndex) {
    int i = Vectors.firstElement(vectorIndex, array.length, 2);
    return ofLongs(array[i], array[i + 1]);
  }

  /**
   * Writes the two longs from {@code 2 * vectorIndex} in one 16-byte access; see {@link #ofLongs}.
   */
  @Intrinsic
  public static void store(long[] array, int vectorIndex, Int4 value) {
    int first = Vectors.firstElement(vectorIndex, array.length, 2);
    for (int i = 0; i < 2; i++) array[first + i] = value.longAt(i);
  }

  /**
   * Reads the two doubles from {@code 2 * vectorIndex} in one 16-byte access; see {@link
   * #doubleAt}.
   */
  @Intrinsic
  public static Int4 load(double[] array, int vectorIndex) {
    int i = Vectors.firstElement(vectorIndex, array.length, 2);
    return ofDoubles(array[i], array[i + 1]);
  }

  /**
   * Writes the two doubles from {@code 2 * vectorIndex} in one 16-byte access; see {@link
   * #ofDoubles}.
   */
  @Intrinsic
  public static void store(double[] array, int vectorIndex, Int4 value) {
    int first = Vectors.firstElement(vectorIndex, array.length, 2);
    for (int i = 0; i < 2; i++) array[first + i] = value.doubleAt(i);
  }

  /** Returns the vector with the bits of two longs, each with its low half first. */
  public static Int4 ofLongs(long first, long second) {
    return new Int4((int) first, (int) (first >>> 32), (int) second, (int) (second >>> 32));
  }

  /** Returns the vector with the raw bits of two doubles. */
  public static Int4 ofDoubles(double first, double second) {
    return ofLongs(Double.doubleToRawLongBits(first), Double.doubleToRawLongBits(second));
  }

  /** Returns one of this vector's 16 bytes; 0 is the lowest of {@code x}. */
  public byte byteAt(int index) {
    return (byte) (word(Objects.checkIndex(index, 16) >> 2) >> (8 * index));
  }

  /** Returns one of this vector's eight shorts; 0 is the low half of {@code x}. */
  public short shortAt(int index) {
    return (short) (word(Objects.checkIndex(index, 8) >> 1) >> (16 * index));
  }

  /** Returns one of this vector's two longs; 0 is made of {@code x} and {@code y}. */
  public long longAt(int index) {
    int low = 2 * Objects.checkIndex(index, 2);
    return (long) word(low + 1) << 32 | Integer.toUnsignedLong(word(low));
  }

  /** Returns one of this vector's two doubles; 0 is made of {@code x} and {@code y}. */
  public double doubleAt(int index) {
    return Double.longBitsToDouble(longAt(index));
  }

  private int word(int index) {
    return index < 2 ? (index == 0 ? x : y) : (index == 2 ? z : w);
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
