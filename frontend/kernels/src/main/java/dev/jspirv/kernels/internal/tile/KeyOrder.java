package dev.jspirv.kernels.internal.tile;

/** How the bits of a key are ordered. */
public enum KeyOrder {
  /** As {@link Integer#compare}. */
  SIGNED,

  /** As {@link Integer#compareUnsigned}. */
  UNSIGNED,

  /** As {@link Float#compare}: negative zero is below zero, and all NaNs are equal and greatest. */
  FLOAT;

  /** A key that no other is greater than. */
  public Element greatest(int words) {
    int top = this == UNSIGNED ? -1 : Integer.MAX_VALUE;
    return words == 2 ? new Element(-1, top) : Element.of(top);
  }

  /** Eight bits of a key's {@link #rank}, from bit {@code shift} up. */
  int digit(Element key, int words, int shift) {
    if (words == 2) {
      Element rank = rank(key, words);
      return (shift >= Integer.SIZE ? rank.high() : rank.low()) >>> shift & 255;
    }
    // The same for one word, with less left to do for each key.
    int bits = key.low();
    if (this == FLOAT) {
      return isNan(key, words) ? 255 : (bits ^ (bits >> 31 | Integer.MIN_VALUE)) >>> shift & 255;
    }
    return ((bits >>> shift) ^ (this == SIGNED ? Integer.MIN_VALUE >>> shift : 0)) & 255;
  }

  /** A number of as many words, whose unsigned order is that of the keys. */
  public Element rank(Element key, int words) {
    if (this == UNSIGNED) return key;
    int top = words == 2 ? key.high() : key.low();
    int negative = this == FLOAT ? top >> 31 : 0;
    int nan = (this == FLOAT && isNan(key, words)) ? -1 : 0;
    int flipped = (top ^ (negative | Integer.MIN_VALUE)) | nan;
    return words == 2 ? new Element((key.low() ^ negative) | nan, flipped) : Element.of(flipped);
  }

  private static boolean isNan(Element key, int words) {
    return words == 2
        ? ((key.high() & Integer.MAX_VALUE) | (key.low() == 0 ? 0 : 1)) > 0x7FF00000
        : (key.low() & Integer.MAX_VALUE) > 0x7F800000;
  }
}
