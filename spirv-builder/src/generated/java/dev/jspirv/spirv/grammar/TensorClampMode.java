// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind TensorClampMode. */
public enum TensorClampMode implements Enumerant {
  /** {@code Undefined}. */
  Undefined(0),
  /** {@code Constant}. */
  Constant(1),
  /** {@code ClampToEdge}. */
  ClampToEdge(2),
  /** {@code Repeat}. */
  Repeat(3),
  /** {@code RepeatMirrored}. */
  RepeatMirrored(4),
  ;

  private static final TensorClampMode[] ALL = values();

  private final int value;

  TensorClampMode(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<TensorClampMode> fromValue(int value) {
    int row = Grammar.kind(60).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<TensorClampMode> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(60).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.TensorClampMode;
  }
}
