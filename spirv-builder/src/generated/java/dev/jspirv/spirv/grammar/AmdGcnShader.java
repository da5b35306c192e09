// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code SPV_AMD_gcn_shader}. */
public enum AmdGcnShader implements ExtInstruction {
  /** {@code CubeFaceIndexAMD IdRef}. Extension: SPV_AMD_gcn_shader. */
  CubeFaceIndexAMD(1),
  /** {@code CubeFaceCoordAMD IdRef}. Extension: SPV_AMD_gcn_shader. */
  CubeFaceCoordAMD(2),
  /** {@code TimeAMD}. Extension: SPV_AMD_gcn_shader. */
  TimeAMD(3),
  ;

  private static final AmdGcnShader[] ALL = values();

  private final int value;

  AmdGcnShader(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<AmdGcnShader> fromValue(int value) {
    int row = Grammar.set(9).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<AmdGcnShader> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(9).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.AmdGcnShader;
  }
}
