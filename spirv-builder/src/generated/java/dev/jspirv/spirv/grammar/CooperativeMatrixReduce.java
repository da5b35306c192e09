// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind CooperativeMatrixReduce. */
public enum CooperativeMatrixReduce implements Enumerant {
  /** {@code Row}. */
  Row(1),
  /** {@code Column}. */
  Column(2),
  /** {@code 2x2}. */
  Reduce2x2(4),
  ;

  private static final CooperativeMatrixReduce[] ALL = values();

  private final int value;

  CooperativeMatrixReduce(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<CooperativeMatrixReduce> fromValue(int value) {
    int row = Grammar.kind(59).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<CooperativeMatrixReduce> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(59).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<CooperativeMatrixReduce> fromMask(int mask) {
    Set<CooperativeMatrixReduce> bits = EnumSet.noneOf(CooperativeMatrixReduce.class);
    for (CooperativeMatrixReduce bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.CooperativeMatrixReduce;
  }
}
