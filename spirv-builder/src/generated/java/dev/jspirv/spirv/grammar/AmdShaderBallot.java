// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The extended instructions of {@code SPV_AMD_shader_ballot}. */
public enum AmdShaderBallot implements ExtInstruction {
  /** {@code SwizzleInvocationsAMD IdRef IdRef}. Extension: SPV_AMD_shader_ballot. */
  SwizzleInvocationsAMD(1),
  /** {@code SwizzleInvocationsMaskedAMD IdRef IdRef}. Extension: SPV_AMD_shader_ballot. */
  SwizzleInvocationsMaskedAMD(2),
  /** {@code WriteInvocationAMD IdRef IdRef IdRef}. Extension: SPV_AMD_shader_ballot. */
  WriteInvocationAMD(3),
  /** {@code MbcntAMD IdRef}. Extension: SPV_AMD_shader_ballot. */
  MbcntAMD(4),
  ;

  private static final AmdShaderBallot[] ALL = values();

  private final int value;

  AmdShaderBallot(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<AmdShaderBallot> fromValue(int value) {
    int row = Grammar.set(10).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<AmdShaderBallot> fromSpelling(java.lang.String spelling) {
    int row = Grammar.set(10).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public ExtInstSet set() {
    return ExtInstSet.AmdShaderBallot;
  }
}
