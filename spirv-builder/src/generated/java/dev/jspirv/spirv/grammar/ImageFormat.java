// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind ImageFormat. */
public enum ImageFormat implements Enumerant {
  /** {@code Unknown}. */
  Unknown(0),
  /** {@code Rgba32f}. Capability: Shader. */
  Rgba32f(1),
  /** {@code Rgba16f}. Capability: Shader. */
  Rgba16f(2),
  /** {@code R32f}. Capability: Shader. */
  R32f(3),
  /** {@code Rgba8}. Capability: Shader. */
  Rgba8(4),
  /** {@code Rgba8Snorm}. Capability: Shader. */
  Rgba8Snorm(5),
  /** {@code Rg32f}. Capability: StorageImageExtendedFormats. */
  Rg32f(6),
  /** {@code Rg16f}. Capability: StorageImageExtendedFormats. */
  Rg16f(7),
  /** {@code R11fG11fB10f}. Capability: StorageImageExtendedFormats. */
  R11fG11fB10f(8),
  /** {@code R16f}. Capability: StorageImageExtendedFormats. */
  R16f(9),
  /** {@code Rgba16}. Capability: StorageImageExtendedFormats. */
  Rgba16(10),
  /** {@code Rgb10A2}. Capability: StorageImageExtendedFormats. */
  Rgb10A2(11),
  /** {@code Rg16}. Capability: StorageImageExtendedFormats. */
  Rg16(12),
  /** {@code Rg8}. Capability: StorageImageExtendedFormats. */
  Rg8(13),
  /** {@code R16}. Capability: StorageImageExtendedFormats. */
  R16(14),
  /** {@code R8}. Capability: StorageImageExtendedFormats. */
  R8(15),
  /** {@code Rgba16Snorm}. Capability: StorageImageExtendedFormats. */
  Rgba16Snorm(16),
  /** {@code Rg16Snorm}. Capability: StorageImageExtendedFormats. */
  Rg16Snorm(17),
  /** {@code Rg8Snorm}. Capability: StorageImageExtendedFormats. */
  Rg8Snorm(18),
  /** {@code R16Snorm}. Capability: StorageImageExtendedFormats. */
  R16Snorm(19),
  /** {@code R8Snorm}. Capability: StorageImageExtendedFormats. */
  R8Snorm(20),
  /** {@code Rgba32i}. Capability: Shader. */
  Rgba32i(21),
  /** {@code Rgba16i}. Capability: Shader. */
  Rgba16i(22),
  /** {@code Rgba8i}. Capability: Shader. */
  Rgba8i(23),
  /** {@code R32i}. Capability: Shader. */
  R32i(24),
  /** {@code Rg32i}. Capability: StorageImageExtendedFormats. */
  Rg32i(25),
  /** {@code Rg16i}. Capability: StorageImageExtendedFormats. */
  Rg16i(26),
  /** {@code Rg8i}. Capability: StorageImageExtendedFormats. */
  Rg8i(27),
  /** {@code R16i}. Capability: StorageImageExtendedFormats. */
  R16i(28),
  /** {@code R8i}. Capability: StorageImageExtendedFormats. */
  R8i(29),
  /** {@code Rgba32ui}. Capability: Shader. */
  Rgba32ui(30),
  /** {@code Rgba16ui}. Capability: Shader. */
  Rgba16ui(31),
  /** {@code Rgba8ui}. Capability: Shader. */
  Rgba8ui(32),
  /** {@code R32ui}. Capability: Shader. */
  R32ui(33),
  /** {@code Rgb10a2ui}. Capability: StorageImageExtendedFormats. */
  Rgb10a2ui(34),
  /** {@code Rg32ui}. Capability: StorageImageExtendedFormats. */
  Rg32ui(35),
  /** {@code Rg16ui}. Capability: StorageImageExtendedFormats. */
  Rg16ui(36),
  /** {@code Rg8ui}. Capability: StorageImageExtendedFormats. */
  Rg8ui(37),
  /** {@code R16ui}. Capability: StorageImageExtendedFormats. */
  R16ui(38),
  /** {@code R8ui}. Capability: StorageImageExtendedFormats. */
  R8ui(39),
  /** {@code R64ui}. Capability: Int64ImageEXT. */
  R64ui(40),
  /** {@code R64i}. Capability: Int64ImageEXT. */
  R64i(41),
  ;

  private static final ImageFormat[] ALL = values();

  private final int value;

  ImageFormat(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<ImageFormat> fromValue(int value) {
    int row = Grammar.kind(34).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<ImageFormat> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(34).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.ImageFormat;
  }
}
