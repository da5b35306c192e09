// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind OverflowModes. */
public enum OverflowModes implements Enumerant {
  /** {@code WRAP}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  WRAP(0),
  /** {@code SAT}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  SAT(1),
  /** {@code SAT_ZERO}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  SAT_ZERO(2),
  /** {@code SAT_SYM}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  SAT_SYM(3),
  ;

  private static final OverflowModes[] ALL = values();

  private final int value;

  OverflowModes(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<OverflowModes> fromValue(int value) {
    int row = Grammar.kind(41).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<OverflowModes> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(41).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.OverflowModes;
  }
}
