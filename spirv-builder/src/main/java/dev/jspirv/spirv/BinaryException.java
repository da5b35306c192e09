package dev.jspirv.spirv;

/** A fault at a known word of a binary. */
public final class BinaryException extends SpirvException {
  private static final long serialVersionUID = 1L;

  /** Where the fault is. */
  private final int wordOffset;

  /** What is wrong. */
  private final String problem;

  /** Makes one whose message is the offset and then the problem. */
  public BinaryException(int wordOffset, String problem) {
    super("word " + wordOffset + ": " + problem);
    this.problem = problem;
    this.wordOffset = wordOffset;
  }

  /** What is wrong, without where. */
  public String problem() {
    return problem;
  }

  /** Where the fault is, in words from the magic number. */
  public int wordOffset() {
    return wordOffset;
  }
}
