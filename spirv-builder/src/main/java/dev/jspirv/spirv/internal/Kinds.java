package dev.jspirv.spirv.internal;

/**
 * The operand kind of each word in a range, as a {@link Decoder} found it, so that nothing need be
 * decoded twice. A word that was never set is an id.
 */
public final class Kinds {
  /** Each word that the grammar cannot explain, and every word after it in its instruction. */
  public static final int RAW = -1;

  /** A later word of a string or of a wide number. */
  public static final int CONTINUED = -2;

  /** The first word of an instruction that no assembler would take by name. */
  public static final int NAMELESS = -3;

  private final byte[] kinds;
  private final int from;

  public Kinds(int from, int to) {
    this.from = from;
    kinds = new byte[to - from];
  }

  public int at(int word) {
    return kinds[word - from];
  }

  public boolean isId(int word) {
    return Grammar.isId(at(word));
  }

  /** Where the operand that starts at a word ends, in an instruction that ends at {@code end}. */
  public int endOf(int word, int end) {
    int next = word + 1;
    while (next < end && at(next) == CONTINUED) next++;
    return next;
  }

  public void set(int word, int kind) {
    kinds[word - from] = (byte) kind;
  }
}
