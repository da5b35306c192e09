// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind PackedVectorFormat. */
public enum PackedVectorFormat implements Enumerant {
  /** {@code PackedVectorFormat4x8Bit}. Core since SPIR-V 1.6. Extension: SPV_KHR_integer_dot_product. */
  PackedVectorFormat4x8Bit(0),
  ;

  private static final PackedVectorFormat[] ALL = values();

  private final int value;

  PackedVectorFormat(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<PackedVectorFormat> fromValue(int value) {
    int row = Grammar.kind(55).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<PackedVectorFormat> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(55).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.PackedVectorFormat;
  }
}
