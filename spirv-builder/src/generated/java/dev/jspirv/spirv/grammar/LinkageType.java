// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind LinkageType. */
public enum LinkageType implements Enumerant {
  /** {@code Export}. Capability: Linkage. */
  Export(0),
  /** {@code Import}. Capability: Linkage. */
  Import(1),
  /** {@code LinkOnceODR}. Capability: Linkage. Extension: SPV_KHR_linkonce_odr. */
  LinkOnceODR(2),
  ;

  private static final LinkageType[] ALL = values();

  private final int value;

  LinkageType(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<LinkageType> fromValue(int value) {
    int row = Grammar.kind(42).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<LinkageType> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(42).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.LinkageType;
  }
}
