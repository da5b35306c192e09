// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind ImageChannelOrder. */
public enum ImageChannelOrder implements Enumerant {
  /** {@code R}. */
  R(0),
  /** {@code A}. */
  A(1),
  /** {@code RG}. */
  RG(2),
  /** {@code RA}. */
  RA(3),
  /** {@code RGB}. */
  RGB(4),
  /** {@code RGBA}. */
  RGBA(5),
  /** {@code BGRA}. */
  BGRA(6),
  /** {@code ARGB}. */
  ARGB(7),
  /** {@code Intensity}. */
  Intensity(8),
  /** {@code Luminance}. */
  Luminance(9),
  /** {@code Rx}. */
  Rx(10),
  /** {@code RGx}. */
  RGx(11),
  /** {@code RGBx}. */
  RGBx(12),
  /** {@code Depth}. */
  Depth(13),
  /** {@code DepthStencil}. */
  DepthStencil(14),
  /** {@code sRGB}. */
  sRGB(15),
  /** {@code sRGBx}. */
  sRGBx(16),
  /** {@code sRGBA}. */
  sRGBA(17),
  /** {@code sBGRA}. */
  sBGRA(18),
  /** {@code ABGR}. */
  ABGR(19),
  ;

  private static final ImageChannelOrder[] ALL = values();

  private final int value;

  ImageChannelOrder(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<ImageChannelOrder> fromValue(int value) {
    int row = Grammar.kind(35).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<ImageChannelOrder> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(35).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.ImageChannelOrder;
  }
}
