package dev.jspirv.kernels.internal.tile;

import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import java.util.function.Consumer;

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

  /** Reads an element of one or two words. */
  public static Element load(int[] buffer, int index, int words) {
    return new Element(buffer[index * words], words == 2 ? buffer[2 * index + 1] : 0);
  }

  /** Writes as many of its words. */
  public void store(int[] buffer, int index, int words) {
    buffer[index * words] = low;
    if (words == 2) buffer[2 * index + 1] = high;
  }

  /** Takes the elements of a 16-byte vector in order. */
  public static void forEachIn(Int4 vector, int words, Consumer<Element> action) {
    if (words == 2) {
      action.accept(new Element(vector.x(), vector.y()));
      action.accept(new Element(vector.z(), vector.w()));
    } else {
      action.accept(of(vector.x()));
      action.accept(of(vector.y()));
      action.accept(of(vector.z()));
      action.accept(of(vector.w()));
    }
  }

  public boolean hasBitsOf(Element other) {
    return ((low ^ other.low) | (high ^ other.high)) == 0;
  }

  /** Compares the two as unsigned numbers. */
  public boolean isBelow(Element other) {
    return high == other.high
        ? Integer.compareUnsigned(low, other.low) < 0
        : Integer.compareUnsigned(high, other.high) < 0;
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
