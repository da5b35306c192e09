// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind SelectionControl. */
public enum SelectionControl implements Enumerant {
  /** {@code None}. */
  None(0),
  /** {@code Flatten}. */
  Flatten(1),
  /** {@code DontFlatten}. */
  DontFlatten(2),
  ;

  private static final SelectionControl[] ALL = values();

  private final int value;

  SelectionControl(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<SelectionControl> fromValue(int value) {
    int row = Grammar.kind(16).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<SelectionControl> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(16).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<SelectionControl> fromMask(int mask) {
    Set<SelectionControl> bits = EnumSet.noneOf(SelectionControl.class);
    for (SelectionControl bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.SelectionControl;
  }
}
