// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind FPRoundingMode. */
public enum FPRoundingMode implements Enumerant {
  /** {@code RTE}. */
  RTE(0),
  /** {@code RTZ}. */
  RTZ(1),
  /** {@code RTP}. */
  RTP(2),
  /** {@code RTN}. */
  RTN(3),
  ;

  private static final FPRoundingMode[] ALL = values();

  private final int value;

  FPRoundingMode(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<FPRoundingMode> fromValue(int value) {
    int row = Grammar.kind(37).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<FPRoundingMode> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(37).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.FPRoundingMode;
  }
}
