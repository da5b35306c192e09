// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind FPOperationMode. */
public enum FPOperationMode implements Enumerant {
  /** {@code IEEE}. Capability: FunctionFloatControlINTEL. */
  IEEE(0),
  /** {@code ALT}. Capability: FunctionFloatControlINTEL. */
  ALT(1),
  ;

  private static final FPOperationMode[] ALL = values();

  private final int value;

  FPOperationMode(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<FPOperationMode> fromValue(int value) {
    int row = Grammar.kind(40).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<FPOperationMode> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(40).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.FPOperationMode;
  }
}
