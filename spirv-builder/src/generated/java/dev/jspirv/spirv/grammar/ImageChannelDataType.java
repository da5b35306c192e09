// Generated from the Khronos SPIR-V grammars by spirv-builder/src/tools/regenerate.
package dev.jspirv.spirv.grammar;

import dev.jspirv.spirv.internal.Grammar;
import java.util.Optional;

/** The values of the operand kind ImageChannelDataType. */
public enum ImageChannelDataType implements Enumerant {
  /** {@code SnormInt8}. */
  SnormInt8(0),
  /** {@code SnormInt16}. */
  SnormInt16(1),
  /** {@code UnormInt8}. */
  UnormInt8(2),
  /** {@code UnormInt16}. */
  UnormInt16(3),
  /** {@code UnormShort565}. */
  UnormShort565(4),
  /** {@code UnormShort555}. */
  UnormShort555(5),
  /** {@code UnormInt101010}. */
  UnormInt101010(6),
  /** {@code SignedInt8}. */
  SignedInt8(7),
  /** {@code SignedInt16}. */
  SignedInt16(8),
  /** {@code SignedInt32}. */
  SignedInt32(9),
  /** {@code UnsignedInt8}. */
  UnsignedInt8(10),
  /** {@code UnsignedInt16}. */
  UnsignedInt16(11),
  /** {@code UnsignedInt32}. */
  UnsignedInt32(12),
  /** {@code HalfFloat}. */
  HalfFloat(13),
  /** {@code Float}. */
  Float(14),
  /** {@code UnormInt24}. */
  UnormInt24(15),
  /** {@code UnormInt101010_2}. */
  UnormInt101010_2(16),
  /** {@code UnormInt10X6EXT}. */
  UnormInt10X6EXT(17),
  /** {@code UnsignedIntRaw10EXT}. */
  UnsignedIntRaw10EXT(19),
  /** {@code UnsignedIntRaw12EXT}. */
  UnsignedIntRaw12EXT(20),
  /** {@code UnormInt2_101010EXT}. */
  UnormInt2_101010EXT(21),
  /** {@code UnsignedInt10X6EXT}. */
  UnsignedInt10X6EXT(22),
  /** {@code UnsignedInt12X4EXT}. */
  UnsignedInt12X4EXT(23),
  /** {@code UnsignedInt14X2EXT}. */
  UnsignedInt14X2EXT(24),
  /** {@code UnormInt12X4EXT}. */
  UnormInt12X4EXT(25),
  /** {@code UnormInt14X2EXT}. */
  UnormInt14X2EXT(26),
  ;

  private static final ImageChannelDataType[] ALL = values();

  private final int value;

  ImageChannelDataType(int value) {
    this.value = value;
  }

  /** Finds the constant with this number, if the grammar has one. */
  public static Optional<ImageChannelDataType> fromValue(int value) {
    int row = Grammar.kind(36).rowOf(value);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  /** Finds the constant that assembly text spells this way, aliases included. */
  public static Optional<ImageChannelDataType> fromSpelling(java.lang.String spelling) {
    int row = Grammar.kind(36).rowOf(spelling);
    return row < 0 ? Optional.empty() : Optional.of(ALL[row]);
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public OperandKind kind() {
    return OperandKind.ImageChannelDataType;
  }
}
