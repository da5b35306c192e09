// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind FPDenormMode. */
public enum FPDenormMode implements Enumerant {
  /** {@code Preserve}. Capability: FunctionFloatControlINTEL. */
  Preserve(0),
  /** {@code FlushToZero}. Capability: FunctionFloatControlINTEL. */
  FlushToZero(1),
  ;

  private static final FPDenormMode[] ALL = values();

  private final int value;

  FPDenormMode(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<FPDenormMode> fromValue(int value) {
    int row = Grammar.kind(38).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<FPDenormMode> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(38).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.FPDenormMode;
  }
}
