// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind AccessQualifier. */
public enum AccessQualifier implements Enumerant {
  /** {@code ReadOnly}. Capability: Kernel. */
  ReadOnly(0),
  /** {@code WriteOnly}. Capability: Kernel. */
  WriteOnly(1),
  /** {@code ReadWrite}. Capability: Kernel. */
  ReadWrite(2),
  ;

  private static final AccessQualifier[] ALL = values();

  private final int value;

  AccessQualifier(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<AccessQualifier> fromValue(int value) {
    int row = Grammar.kind(43).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<AccessQualifier> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(43).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.AccessQualifier;
  }
}
