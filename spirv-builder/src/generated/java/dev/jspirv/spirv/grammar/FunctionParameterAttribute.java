// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind FunctionParameterAttribute. */
public enum FunctionParameterAttribute implements Enumerant {
  /** {@code Zext}. Capability: Kernel. */
  Zext(0),
  /** {@code Sext}. Capability: Kernel. */
  Sext(1),
  /** {@code ByVal}. Capability: Kernel. */
  ByVal(2),
  /** {@code Sret}. Capability: Kernel. */
  Sret(3),
  /** {@code NoAlias}. Capability: Kernel. */
  NoAlias(4),
  /** {@code NoCapture}. Capability: Kernel. */
  NoCapture(5),
  /** {@code NoWrite}. Capability: Kernel. */
  NoWrite(6),
  /** {@code NoReadWrite}. Capability: Kernel. */
  NoReadWrite(7),
  /** {@code RuntimeAlignedALTERA}. Capability: RuntimeAlignedAttributeALTERA. */
  RuntimeAlignedALTERA(5940),
  ;

  private static final FunctionParameterAttribute[] ALL = values();

  private final int value;

  FunctionParameterAttribute(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<FunctionParameterAttribute> fromValue(int value) {
    int row = Grammar.kind(45).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<FunctionParameterAttribute> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(45).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.FunctionParameterAttribute;
  }
}
