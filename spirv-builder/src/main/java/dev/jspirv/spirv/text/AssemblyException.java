package dev.jspirv.spirv.text;

import dev.jspirv.spirv.SpirvException;

/**
 * A fault in assembly text. Its message is {@code line:column: problem}, then the line itself and a
 * caret under the column.
 */
public final class AssemblyException extends SpirvException {
  private static final long serialVersionUID = 1L;

  /** The line, from 1. */
  private final int line;

  /** The column, from 1. */
  private final int column;

  /** What is wrong. */
  private final String problem;

  AssemblyException(int line, int column, String problem, String excerpt) {
    super(line + ":" + column + ": " + problem + "\n" + excerpt);
    this.line = line;
    this.column = column;
    this.problem = problem;
  }

  /** The line of the fault, from 1. */
  public int line() {
    return line;
  }

  /** The column of the fault, in characters from 1. */
  public int column() {
    return column;
  }

  /** What is wrong, without where. */
  public String problem() {
    return problem;
  }
}
