package dev.jspirv.kernel;

/** The bounds check of a 16-byte access on the JVM. */
final class Vectors {
  private Vectors() {}

  static int firstElement(int vectorIndex, int length) {
    if (vectorIndex < 0 || vectorIndex >= length / 4) {
      throw new ArrayIndexOutOfBoundsException(
          "Index " + vectorIndex + " out of bounds for length " + length / 4);
    }
    return 4 * vectorIndex;
  }
}
