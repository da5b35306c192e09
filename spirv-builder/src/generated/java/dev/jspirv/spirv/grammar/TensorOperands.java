// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind TensorOperands. */
public enum TensorOperands implements Enumerant {
  /** {@code NoneARM}. Capability: TensorsARM. */
  NoneARM(0),
  /** {@code NontemporalARM}. Capability: TensorsARM. */
  NontemporalARM(1),
  /** {@code OutOfBoundsValueARM IdRef}. Capability: TensorsARM. */
  OutOfBoundsValueARM(2),
  /** {@code MakeElementAvailableARM IdRef}. Capability: TensorsARM. */
  MakeElementAvailableARM(4),
  /** {@code MakeElementVisibleARM IdRef}. Capability: TensorsARM. */
  MakeElementVisibleARM(8),
  /** {@code NonPrivateElementARM}. Capability: TensorsARM. */
  NonPrivateElementARM(16),
  ;

  private static final TensorOperands[] ALL = values();

  private final int value;

  TensorOperands(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<TensorOperands> fromValue(int value) {
    int row = Grammar.kind(70).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<TensorOperands> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(70).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<TensorOperands> fromMask(int mask) {
    Set<TensorOperands> bits = EnumSet.noneOf(TensorOperands.class);
    for (TensorOperands bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.TensorOperands;
  }
}
