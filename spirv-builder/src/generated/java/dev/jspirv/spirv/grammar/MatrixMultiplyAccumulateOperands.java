// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind MatrixMultiplyAccumulateOperands. */
public enum MatrixMultiplyAccumulateOperands implements Enumerant {
  /** {@code None}. */
  None(0),
  /** {@code MatrixASignedComponentsINTEL}. */
  MatrixASignedComponentsINTEL(1),
  /** {@code MatrixBSignedComponentsINTEL}. */
  MatrixBSignedComponentsINTEL(2),
  /** {@code MatrixCBFloat16INTEL}. */
  MatrixCBFloat16INTEL(4),
  /** {@code MatrixResultBFloat16INTEL}. */
  MatrixResultBFloat16INTEL(8),
  /** {@code MatrixAPackedInt8INTEL}. */
  MatrixAPackedInt8INTEL(16),
  /** {@code MatrixBPackedInt8INTEL}. */
  MatrixBPackedInt8INTEL(32),
  /** {@code MatrixAPackedInt4INTEL}. */
  MatrixAPackedInt4INTEL(64),
  /** {@code MatrixBPackedInt4INTEL}. */
  MatrixBPackedInt4INTEL(128),
  /** {@code MatrixATF32INTEL}. */
  MatrixATF32INTEL(256),
  /** {@code MatrixBTF32INTEL}. */
  MatrixBTF32INTEL(512),
  /** {@code MatrixAPackedFloat16INTEL}. */
  MatrixAPackedFloat16INTEL(1024),
  /** {@code MatrixBPackedFloat16INTEL}. */
  MatrixBPackedFloat16INTEL(2048),
  /** {@code MatrixAPackedBFloat16INTEL}. */
  MatrixAPackedBFloat16INTEL(4096),
  /** {@code MatrixBPackedBFloat16INTEL}. */
  MatrixBPackedBFloat16INTEL(8192),
  ;

  private static final MatrixMultiplyAccumulateOperands[] ALL = values();

  private final int value;

  MatrixMultiplyAccumulateOperands(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<MatrixMultiplyAccumulateOperands> fromValue(int value) {
    int row = Grammar.kind(66).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<MatrixMultiplyAccumulateOperands> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(66).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<MatrixMultiplyAccumulateOperands> fromMask(int mask) {
    Set<MatrixMultiplyAccumulateOperands> bits = EnumSet.noneOf(MatrixMultiplyAccumulateOperands.class);
    for (MatrixMultiplyAccumulateOperands bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.MatrixMultiplyAccumulateOperands;
  }
}
