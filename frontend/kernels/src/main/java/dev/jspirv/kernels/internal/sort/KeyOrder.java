package dev.jspirv.kernels.internal.sort;

/** How the bits of a key are ordered. */
public enum KeyOrder {
  /** As {@link Integer#compare}. */
  SIGNED,
  /** As {@link Integer#compareUnsigned}. */
  UNSIGNED,
  /** As {@link Float#compare}: negative zero is below zero, and all NaNs are equal and greatest. */
  FLOAT;

  /** Returns a key that no other is greater than. */
  int greatest() {
    return this == UNSIGNED ? -1 : Integer.MAX_VALUE;
  }

  /** Returns eight bits of a number whose unsigned order is that of the key. */
  int digit(int key, int shift) {
    if (this == FLOAT) {
      boolean nan = (key & Integer.MAX_VALUE) > 0x7F800000;
      return nan ? 255 : (key ^ (key >> 31 | Integer.MIN_VALUE)) >>> shift & 255;
    }
    return ((key >>> shift) ^ (this == SIGNED ? Integer.MIN_VALUE >>> shift : 0)) & 255;
  }
}
