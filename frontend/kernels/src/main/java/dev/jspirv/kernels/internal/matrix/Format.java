package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.BFloat;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Half;
import dev.jspirv.kernel.Int4;

/** How the elements of a matrix are stored. */
public enum Format {
  F32(4, "floats"),
  F16(8, "halves"),
  BF16(8, "bfloats"),
  /** Signed bytes, each block of which has a scale. */
  BLOCKS(16, "8-bit blocks");

  private final int perVector;
  private final String plural;

  Format(int perVector, String plural) {
    this.perVector = perVector;
    this.plural = plural;
  }

  /** The elements in 16 bytes. */
  public int perVector() {
    return perVector;
  }

  /** The name of its elements, for messages. */
  public String plural() {
    return plural;
  }

  /** The vectors of 16 bytes that hold so many elements. */
  int vectors(int elements) {
    return (elements + perVector - 1) >>> Integer.numberOfTrailingZeros(perVector);
  }

  /** Decodes one element of a vector, without its block's scale. */
  float element(Int4 vector, int index) {
    int perWord = perVector / 4;
    int bits = word(vector, index / perWord) >>> (index % perWord * (32 / perWord));
    if (this == F32) return Float.intBitsToFloat(bits);
    if (this != BLOCKS) return widen((short) bits);
    // As the low bits of 2^23, since a GPU adds floats much faster than it converts integers.
    return Float.intBitsToFloat((bits & 0xFF) ^ 0x4B000080) - 0x800080;
  }

  /** Decodes four elements of a vector. */
  Float4 elements(Int4 vector, int first) {
    return new Float4(
        element(vector, first),
        element(vector, first + 1),
        element(vector, first + 2),
        element(vector, first + 3));
  }

  float widen(short bits) {
    return this == F16 ? new Half(bits).toFloat() : new BFloat(bits).toFloat();
  }

  short narrow(float value) {
    return this == F16 ? Half.of(value).bits() : BFloat.of(value).bits();
  }

  private static int word(Int4 vector, int index) {
    int low = index == 0 ? vector.x() : vector.y();
    int high = index == 2 ? vector.z() : vector.w();
    return index < 2 ? low : high;
  }
}
