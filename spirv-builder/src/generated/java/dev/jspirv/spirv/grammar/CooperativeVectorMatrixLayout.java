// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind CooperativeVectorMatrixLayout. */
public enum CooperativeVectorMatrixLayout implements Enumerant {
  /** {@code RowMajorNV}. */
  RowMajorNV(0),
  /** {@code ColumnMajorNV}. */
  ColumnMajorNV(1),
  /** {@code InferencingOptimalNV}. */
  InferencingOptimalNV(2),
  /** {@code TrainingOptimalNV}. */
  TrainingOptimalNV(3),
  ;

  private static final CooperativeVectorMatrixLayout[] ALL = values();

  private final int value;

  CooperativeVectorMatrixLayout(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<CooperativeVectorMatrixLayout> fromValue(int value) {
    int row = Grammar.kind(68).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<CooperativeVectorMatrixLayout> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(68).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.CooperativeVectorMatrixLayout;
  }
}
