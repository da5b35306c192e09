package dev.jspirv.kernels.internal.tile;

import dev.jspirv.kernel.Int2;

/**
 * The bits of one element, whatever its Java type, so that one kernel serves every type. A word
 * that the element does not have is a constant 0, which the compiler drops.
 */
public record Element(int low, int high) {
  /** An element of one word. */
  public static Element of(int word) {
    return new Element(word, 0);
  }

  /** Reads an element from the form in which shared arrays hold it. */
  public static Element fromShared(Int2 words) {
    return new Element(words.x(), words.y());
  }

  /** This element if {@code index < end}, and else the other, chosen without a branch. */
  public Element ifBelow(int index, int end, Element other) {
    int keep = (index - end) >> 31;
    return new Element((low & keep) | (other.low & ~keep), (high & keep) | (other.high & ~keep));
  }

  /** The form in which shared arrays hold an element. */
  public Int2 toShared() {
    return new Int2(low, high);
  }
}
