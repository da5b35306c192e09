// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind RawAccessChainOperands. */
public enum RawAccessChainOperands implements Enumerant {
  /** {@code None}. */
  None(0),
  /** {@code RobustnessPerComponentNV}. Capability: RawAccessChainsNV. */
  RobustnessPerComponentNV(1),
  /** {@code RobustnessPerElementNV}. Capability: RawAccessChainsNV. */
  RobustnessPerElementNV(2),
  ;

  private static final RawAccessChainOperands[] ALL = values();

  private final int value;

  RawAccessChainOperands(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<RawAccessChainOperands> fromValue(int value) {
    int row = Grammar.kind(24).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<RawAccessChainOperands> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(24).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<RawAccessChainOperands> fromMask(int mask) {
    Set<RawAccessChainOperands> bits = EnumSet.noneOf(RawAccessChainOperands.class);
    for (RawAccessChainOperands bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.RawAccessChainOperands;
  }
}
