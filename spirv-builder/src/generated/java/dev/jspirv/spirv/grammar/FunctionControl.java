// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind FunctionControl. */
public enum FunctionControl implements Enumerant {
  /** {@code None}. */
  None(0),
  /** {@code Inline}. */
  Inline(1),
  /** {@code DontInline}. */
  DontInline(2),
  /** {@code Pure}. */
  Pure(4),
  /** {@code Const}. */
  Const(8),
  /** {@code OptNoneEXT}. Capability: OptNoneEXT. */
  OptNoneEXT(65536),
  ;

  private static final FunctionControl[] ALL = values();

  private final int value;

  FunctionControl(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<FunctionControl> fromValue(int value) {
    int row = Grammar.kind(18).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<FunctionControl> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(18).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<FunctionControl> fromMask(int mask) {
    Set<FunctionControl> bits = EnumSet.noneOf(FunctionControl.class);
    for (FunctionControl bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.FunctionControl;
  }
}
