// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind HostAccessQualifier. */
public enum HostAccessQualifier implements Enumerant {
  /** {@code NoneINTEL}. Capability: GlobalVariableHostAccessINTEL. */
  NoneINTEL(0),
  /** {@code ReadINTEL}. Capability: GlobalVariableHostAccessINTEL. */
  ReadINTEL(1),
  /** {@code WriteINTEL}. Capability: GlobalVariableHostAccessINTEL. */
  WriteINTEL(2),
  /** {@code ReadWriteINTEL}. Capability: GlobalVariableHostAccessINTEL. */
  ReadWriteINTEL(3),
  ;

  private static final HostAccessQualifier[] ALL = values();

  private final int value;

  HostAccessQualifier(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<HostAccessQualifier> fromValue(int value) {
    int row = Grammar.kind(44).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<HostAccessQualifier> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(44).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.HostAccessQualifier;
  }
}
