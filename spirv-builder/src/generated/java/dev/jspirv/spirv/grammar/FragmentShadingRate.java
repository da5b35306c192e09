// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind FragmentShadingRate. */
public enum FragmentShadingRate implements Enumerant {
  /** {@code Vertical2Pixels}. Capability: FragmentShadingRateKHR. */
  Vertical2Pixels(1),
  /** {@code Vertical4Pixels}. Capability: FragmentShadingRateKHR. */
  Vertical4Pixels(2),
  /** {@code Horizontal2Pixels}. Capability: FragmentShadingRateKHR. */
  Horizontal2Pixels(4),
  /** {@code Horizontal4Pixels}. Capability: FragmentShadingRateKHR. */
  Horizontal4Pixels(8),
  ;

  private static final FragmentShadingRate[] ALL = values();

  private final int value;

  FragmentShadingRate(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<FragmentShadingRate> fromValue(int value) {
    int row = Grammar.kind(23).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<FragmentShadingRate> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(23).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<FragmentShadingRate> fromMask(int mask) {
    Set<FragmentShadingRate> bits = EnumSet.noneOf(FragmentShadingRate.class);
    for (FragmentShadingRate bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.FragmentShadingRate;
  }
}
