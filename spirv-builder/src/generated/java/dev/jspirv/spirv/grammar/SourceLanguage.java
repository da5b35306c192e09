// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind SourceLanguage. */
public enum SourceLanguage implements Enumerant {
  /** {@code Unknown}. */
  Unknown(0),
  /** {@code ESSL}. */
  ESSL(1),
  /** {@code GLSL}. */
  GLSL(2),
  /** {@code OpenCL_C}. */
  OpenCL_C(3),
  /** {@code OpenCL_CPP}. */
  OpenCL_CPP(4),
  /** {@code HLSL}. */
  HLSL(5),
  /** {@code CPP_for_OpenCL}. */
  CPP_for_OpenCL(6),
  /** {@code SYCL}. */
  SYCL(7),
  /** {@code HERO_C}. */
  HERO_C(8),
  /** {@code NZSL}. */
  NZSL(9),
  /** {@code WGSL}. */
  WGSL(10),
  /** {@code Slang}. */
  Slang(11),
  /** {@code Zig}. */
  Zig(12),
  /** {@code Rust}. */
  Rust(13),
  ;

  private static final SourceLanguage[] ALL = values();

  private final int value;

  SourceLanguage(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<SourceLanguage> fromValue(int value) {
    int row = Grammar.kind(25).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<SourceLanguage> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(25).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.SourceLanguage;
  }
}
