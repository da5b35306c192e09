// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind CooperativeMatrixOperands. */
public enum CooperativeMatrixOperands implements Enumerant {
  /** {@code NoneKHR}. */
  NoneKHR(0),
  /** {@code MatrixASignedComponentsKHR}. */
  MatrixASignedComponentsKHR(1),
  /** {@code MatrixBSignedComponentsKHR}. */
  MatrixBSignedComponentsKHR(2),
  /** {@code MatrixCSignedComponentsKHR}. */
  MatrixCSignedComponentsKHR(4),
  /** {@code MatrixResultSignedComponentsKHR}. */
  MatrixResultSignedComponentsKHR(8),
  /** {@code SaturatingAccumulationKHR}. */
  SaturatingAccumulationKHR(16),
  ;

  private static final CooperativeMatrixOperands[] ALL = values();

  private final int value;

  CooperativeMatrixOperands(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<CooperativeMatrixOperands> fromValue(int value) {
    int row = Grammar.kind(56).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<CooperativeMatrixOperands> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(56).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<CooperativeMatrixOperands> fromMask(int mask) {
    Set<CooperativeMatrixOperands> bits = EnumSet.noneOf(CooperativeMatrixOperands.class);
    for (CooperativeMatrixOperands bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.CooperativeMatrixOperands;
  }
}
