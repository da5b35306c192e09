// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind QuantizationModes. */
public enum QuantizationModes implements Enumerant {
  /** {@code TRN}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  TRN(0),
  /** {@code TRN_ZERO}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  TRN_ZERO(1),
  /** {@code RND}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  RND(2),
  /** {@code RND_ZERO}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  RND_ZERO(3),
  /** {@code RND_INF}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  RND_INF(4),
  /** {@code RND_MIN_INF}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  RND_MIN_INF(5),
  /** {@code RND_CONV}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  RND_CONV(6),
  /** {@code RND_CONV_ODD}. Capability: ArbitraryPrecisionFixedPointALTERA. */
  RND_CONV_ODD(7),
  ;

  private static final QuantizationModes[] ALL = values();

  private final int value;

  QuantizationModes(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<QuantizationModes> fromValue(int value) {
    int row = Grammar.kind(39).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<QuantizationModes> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(39).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.QuantizationModes;
  }
}
