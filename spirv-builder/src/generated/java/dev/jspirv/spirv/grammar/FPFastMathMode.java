// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The bits of the operand kind FPFastMathMode. */
public enum FPFastMathMode implements Enumerant {
  /** {@code None}. */
  None(0),
  /** {@code NotNaN}. */
  NotNaN(1),
  /** {@code NotInf}. */
  NotInf(2),
  /** {@code NSZ}. */
  NSZ(4),
  /** {@code AllowRecip}. */
  AllowRecip(8),
  /** {@code Fast}. */
  Fast(16),
  /** {@code AllowContract}. Capability: FloatControls2 or FPFastMathModeINTEL. */
  AllowContract(65536),
  /** {@code AllowReassoc}. Capability: FloatControls2 or FPFastMathModeINTEL. */
  AllowReassoc(131072),
  /** {@code AllowTransform}. Capability: FloatControls2. */
  AllowTransform(262144),
  ;

  private static final FPFastMathMode[] ALL = values();

  private final int value;

  FPFastMathMode(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<FPFastMathMode> fromValue(int value) {
    int row = Grammar.kind(15).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<FPFastMathMode> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(15).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  /** The known bits that are set in a mask word. */
  public static Set<FPFastMathMode> fromMask(int mask) {
    Set<FPFastMathMode> bits = EnumSet.noneOf(FPFastMathMode.class);
    for (FPFastMathMode bit : ALL) {
      if (bit.value != 0 && (mask & bit.value) == bit.value) bits.add(bit);
    }
    return bits;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.FPFastMathMode;
  }
}
