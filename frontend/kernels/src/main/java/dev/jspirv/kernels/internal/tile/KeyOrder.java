package dev.jspirv.kernels.internal.tile;

/** How the bits of a key are ordered. */
public enum KeyOrder {
  /** As {@link Integer#compare}. */
  SIGNED,

  /** As {@link Integer#compareUnsigned}. */
  UNSIGNED,

  /** As {@link Float#compare}: negative zero is below zero, and all NaNs are equal and greatest. */
  FLOAT;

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
