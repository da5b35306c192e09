// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind SamplerFilterMode. */
public enum SamplerFilterMode implements Enumerant {
  /** {@code Nearest}. */
  Nearest(0),
  /** {@code Linear}. */
  Linear(1),
  ;

  private static final SamplerFilterMode[] ALL = values();

  private final int value;

  SamplerFilterMode(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<SamplerFilterMode> fromValue(int value) {
    int row = Grammar.kind(33).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<SamplerFilterMode> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(33).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.SamplerFilterMode;
  }
}
