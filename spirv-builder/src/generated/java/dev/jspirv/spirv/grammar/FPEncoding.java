// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind FPEncoding. */
public enum FPEncoding implements Enumerant {
  /** {@code BFloat16KHR}. Capability: BFloat16TypeKHR. */
  BFloat16KHR(0),
  /** {@code Float8E4M3EXT}. Capability: Float8EXT. */
  Float8E4M3EXT(4214),
  /** {@code Float8E5M2EXT}. Capability: Float8EXT. */
  Float8E5M2EXT(4215),
  ;

  private static final FPEncoding[] ALL = values();

  private final int value;

  FPEncoding(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<FPEncoding> fromValue(int value) {
    int row = Grammar.kind(67).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<FPEncoding> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(67).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.FPEncoding;
  }
}
