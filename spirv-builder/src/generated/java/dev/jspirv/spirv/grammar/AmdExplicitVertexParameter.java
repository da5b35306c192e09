// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code SPV_AMD_shader_explicit_vertex_parameter}. */
public enum AmdExplicitVertexParameter implements ExtInstruction {
  /** {@code InterpolateAtVertexAMD IdRef IdRef}. Extension: SPV_AMD_shader_explicit_vertex_parameter. */
  InterpolateAtVertexAMD(1),
  ;

  private static final AmdExplicitVertexParameter[] ALL = values();

  private final int value;

  AmdExplicitVertexParameter(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<AmdExplicitVertexParameter> fromValue(int value) {
    int row = Grammar.set(11).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<AmdExplicitVertexParameter> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(11).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.AmdExplicitVertexParameter;
  }
}
