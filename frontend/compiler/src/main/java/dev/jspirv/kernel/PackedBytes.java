package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;

/**
 * Dot products of four bytes that lie in an int, each one instruction. No product or sum overflows.
 */
public final class PackedBytes {
  private PackedBytes() {}

  /** Reads both as signed bytes. */
  @Intrinsic
  public static int dot(int a, int b) {
    return sumOfProducts(a, -1, b, -1);
  }

  /** Reads both as unsigned bytes. */
  @Intrinsic
  public static int dotUnsigned(int a, int b) {
    return sumOfProducts(a, 0xFF, b, 0xFF);
  }

  /** Reads the first as signed bytes and the second as unsigned. */
  @Intrinsic
  public static int dotMixed(int signed, int unsigned) {
    return sumOfProducts(signed, -1, unsigned, 0xFF);
  }

  private static int sumOfProducts(int a, int maskOfA, int b, int maskOfB) {
    int sum = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      sum += ((byte) (a >> shift) & maskOfA) * ((byte) (b >> shift) & maskOfB);
    }
    return sum;
  }
}
