package dev.jspirv.kernel;

import java.util.function.IntUnaryOperator;

/** The bounds check of a 16-byte access on the JVM. */
final class Vectors {
  private Vectors() {}

  static int firstElement(int vectorIndex, int length) {
    return firstElement(vectorIndex, length, 4);
  }

  static int firstElement(int vectorIndex, int length, int width) {
    if (vectorIndex < 0 || vectorIndex >= length / width) {
      throw new ArrayIndexOutOfBoundsException(
          "Index " + vectorIndex + " out of bounds for length " + length / width);
    }
    return width * vectorIndex;
  }

  /** Four ints from the elements that fill them, the first in the lowest bits. */
  static Int4 pack(int vectorIndex, int length, int bits, IntUnaryOperator element) {
    int width = 128 / bits;
    int first = firstElement(vectorIndex, length, width);
    int[] words = new int[4];
    for (int i = 0; i < width; i++) {
      words[i * bits / 32] |= (element.applyAsInt(first + i) & -1 >>> -bits) << (i * bits);
    }
    return new Int4(words[0], words[1], words[2], words[3]);
  }
}
