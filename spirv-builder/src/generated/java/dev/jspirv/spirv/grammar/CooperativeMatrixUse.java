// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind CooperativeMatrixUse. */
public enum CooperativeMatrixUse implements Enumerant {
  /** {@code MatrixAKHR}. */
  MatrixAKHR(0),
  /** {@code MatrixBKHR}. */
  MatrixBKHR(1),
  /** {@code MatrixAccumulatorKHR}. */
  MatrixAccumulatorKHR(2),
  ;

  private static final CooperativeMatrixUse[] ALL = values();

  private final int value;

  CooperativeMatrixUse(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<CooperativeMatrixUse> fromValue(int value) {
    int row = Grammar.kind(58).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<CooperativeMatrixUse> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(58).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.CooperativeMatrixUse;
  }
}
