// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code SPV_AMD_shader_trinary_minmax}. */
public enum AmdTrinaryMinMax implements ExtInstruction {
  /** {@code FMin3AMD IdRef IdRef IdRef}. Extension: SPV_AMD_shader_trinary_minmax. */
  FMin3AMD(1),
  /** {@code UMin3AMD IdRef IdRef IdRef}. Extension: SPV_AMD_shader_trinary_minmax. */
  UMin3AMD(2),
  /** {@code SMin3AMD IdRef IdRef IdRef}. Extension: SPV_AMD_shader_trinary_minmax. */
  SMin3AMD(3),
  /** {@code FMax3AMD IdRef IdRef IdRef}. Extension: SPV_AMD_shader_trinary_minmax. */
  FMax3AMD(4),
  /** {@code UMax3AMD IdRef IdRef IdRef}. Extension: SPV_AMD_shader_trinary_minmax. */
  UMax3AMD(5),
  /** {@code SMax3AMD IdRef IdRef IdRef}. Extension: SPV_AMD_shader_trinary_minmax. */
  SMax3AMD(6),
  /** {@code FMid3AMD IdRef IdRef IdRef}. Extension: SPV_AMD_shader_trinary_minmax. */
  FMid3AMD(7),
  /** {@code UMid3AMD IdRef IdRef IdRef}. Extension: SPV_AMD_shader_trinary_minmax. */
  UMid3AMD(8),
  /** {@code SMid3AMD IdRef IdRef IdRef}. Extension: SPV_AMD_shader_trinary_minmax. */
  SMid3AMD(9),
  ;

  private static final AmdTrinaryMinMax[] ALL = values();

  private final int value;

  AmdTrinaryMinMax(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<AmdTrinaryMinMax> fromValue(int value) {
    int row = Grammar.set(12).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<AmdTrinaryMinMax> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(12).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.AmdTrinaryMinMax;
  }
}
