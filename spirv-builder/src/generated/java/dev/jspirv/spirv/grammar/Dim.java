// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind Dim. */
public enum Dim implements Enumerant {
  /** {@code 1D}. Capability: Sampled1D. */
  Dim1D(0),
  /** {@code 2D}. */
  Dim2D(1),
  /** {@code 3D}. */
  Dim3D(2),
  /** {@code Cube}. Capability: Shader. */
  Cube(3),
  /** {@code Rect}. Capability: SampledRect. */
  Rect(4),
  /** {@code Buffer}. Capability: SampledBuffer. */
  Buffer(5),
  /** {@code SubpassData}. Capability: InputAttachment. */
  SubpassData(6),
  /** {@code TileImageDataEXT}. Capability: TileImageColorReadAccessEXT. */
  TileImageDataEXT(4173),
  ;

  private static final Dim[] ALL = values();

  private final int value;

  Dim(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<Dim> fromValue(int value) {
    int row = Grammar.kind(31).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<Dim> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(31).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.Dim;
  }
}
