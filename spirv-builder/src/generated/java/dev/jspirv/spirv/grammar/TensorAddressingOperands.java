// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind TensorAddressingOperands. */
public enum TensorAddressingOperands implements Enumerant {
  /** {@code None}. */
  None(0),
  /** {@code TensorView IdRef}. Capability: CooperativeMatrixTensorAddressingNV. */
  TensorView(1),
  /** {@code DecodeFunc IdRef}. Capability: CooperativeMatrixBlockLoadsNV. */
  DecodeFunc(2),
  ;

  private static final TensorAddressingOperands[] ALL = values();

  private final int value;

  TensorAddressingOperands(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<TensorAddressingOperands> fromValue(int value) {
    int row = Grammar.kind(61).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<TensorAddressingOperands> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(61).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<TensorAddressingOperands> fromMask(int mask) {
    Set<TensorAddressingOperands> bits = EnumSet.noneOf(TensorAddressingOperands.class);
    for (TensorAddressingOperands bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.TensorAddressingOperands;
  }
}
