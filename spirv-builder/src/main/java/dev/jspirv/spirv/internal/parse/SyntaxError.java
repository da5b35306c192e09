package dev.jspirv.spirv.internal.parse;

/** A fault at a byte of the text, before its line and column have been worked out. */
public final class SyntaxError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public final int offset;
  public final String problem;

  SyntaxError(int offset, String problem) {
    super(problem, null, false, false);
    this.offset = offset;
    this.problem = problem;
  }
}
