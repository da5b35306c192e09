// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind CooperativeMatrixLayout. */
public enum CooperativeMatrixLayout implements Enumerant {
  /** {@code RowMajorKHR}. */
  RowMajorKHR(0),
  /** {@code ColumnMajorKHR}. */
  ColumnMajorKHR(1),
  /** {@code RowBlockedInterleavedARM}. Capability: CooperativeMatrixLayoutsARM. */
  RowBlockedInterleavedARM(4202),
  /** {@code ColumnBlockedInterleavedARM}. Capability: CooperativeMatrixLayoutsARM. */
  ColumnBlockedInterleavedARM(4203),
  ;

  private static final CooperativeMatrixLayout[] ALL = values();

  private final int value;

  CooperativeMatrixLayout(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<CooperativeMatrixLayout> fromValue(int value) {
    int row = Grammar.kind(57).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<CooperativeMatrixLayout> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(57).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.CooperativeMatrixLayout;
  }
}
