package dev.jspirv.spirv;

import dev.jspirv.spirv.grammar.ImageFormat;
import java.util.Arrays;
import java.util.Optional;

/**
 * How the texels of an image are stored. Those that a {@linkplain #isStorable storage image} can
 * have are named like GLSL's format qualifiers.
 */
public enum TexelFormat {
  /** One 8-bit signed integer. */
  R8I(1, 8, Encoding.SINT, 29),
  /** Two 8-bit signed integers. */
  RG8I(2, 8, Encoding.SINT, 27),
  /** Four 8-bit signed integers. */
  RGBA8I(4, 8, Encoding.SINT, 23),
  /** One 8-bit fraction from -1 to 1. */
  R8_SNORM(1, 8, Encoding.SNORM, 20),
  /** Two 8-bit fractions from -1 to 1. */
  RG8_SNORM(2, 8, Encoding.SNORM, 18),
  /** Four 8-bit fractions from -1 to 1. */
  RGBA8_SNORM(4, 8, Encoding.SNORM, 5),
  /** One 8-bit unsigned integer. */
  R8UI(1, 8, Encoding.UINT, 39),
  /** Two 8-bit unsigned integers. */
  RG8UI(2, 8, Encoding.UINT, 37),
  /** Four 8-bit unsigned integers. */
  RGBA8UI(4, 8, Encoding.UINT, 32),
  /** One 8-bit fraction from 0 to 1. */
  R8(1, 8, Encoding.UNORM, 15),
  /** Two 8-bit fractions from 0 to 1. */
  RG8(2, 8, Encoding.UNORM, 13),
  /** Four 8-bit fractions from 0 to 1. */
  RGBA8(4, 8, Encoding.UNORM, 4),
  /** One 16-bit float. */
  R16F(1, 16, Encoding.FLOAT, 9),
  /** Two 16-bit floats. */
  RG16F(2, 16, Encoding.FLOAT, 7),
  /** Four 16-bit floats. */
  RGBA16F(4, 16, Encoding.FLOAT, 2),
  /** One 16-bit signed integer. */
  R16I(1, 16, Encoding.SINT, 28),
  /** Two 16-bit signed integers. */
  RG16I(2, 16, Encoding.SINT, 26),
  /** Four 16-bit signed integers. */
  RGBA16I(4, 16, Encoding.SINT, 22),
  /** One 16-bit fraction from -1 to 1. */
  R16_SNORM(1, 16, Encoding.SNORM, 19),
  /** Two 16-bit fractions from -1 to 1. */
  RG16_SNORM(2, 16, Encoding.SNORM, 17),
  /** Four 16-bit fractions from -1 to 1. */
  RGBA16_SNORM(4, 16, Encoding.SNORM, 16),
  /** One 16-bit unsigned integer. */
  R16UI(1, 16, Encoding.UINT, 38),
  /** Two 16-bit unsigned integers. */
  RG16UI(2, 16, Encoding.UINT, 36),
  /** Four 16-bit unsigned integers. */
  RGBA16UI(4, 16, Encoding.UINT, 31),
  /** One 16-bit fraction from 0 to 1. */
  R16(1, 16, Encoding.UNORM, 14),
  /** Two 16-bit fractions from 0 to 1. */
  RG16(2, 16, Encoding.UNORM, 12),
  /** Four 16-bit fractions from 0 to 1. */
  RGBA16(4, 16, Encoding.UNORM, 10),
  /** One 32-bit float. */
  R32F(1, 32, Encoding.FLOAT, 3),
  /** Two 32-bit floats. */
  RG32F(2, 32, Encoding.FLOAT, 6),
  /** Four 32-bit floats. */
  RGBA32F(4, 32, Encoding.FLOAT, 1),
  /** One 32-bit signed integer. */
  R32I(1, 32, Encoding.SINT, 24),
  /** Two 32-bit signed integers. */
  RG32I(2, 32, Encoding.SINT, 25),
  /** Four 32-bit signed integers. */
  RGBA32I(4, 32, Encoding.SINT, 21),
  /** One 32-bit unsigned integer. */
  R32UI(1, 32, Encoding.UINT, 33),
  /** Two 32-bit unsigned integers. */
  RG32UI(2, 32, Encoding.UINT, 35),
  /** Four 32-bit unsigned integers. */
  RGBA32UI(4, 32, Encoding.UINT, 30),
  /**
   * Like {@link #RGBA8}, with red, green and blue stored by the sRGB curve. Shaders see them
   * linear.
   */
  RGBA8_SRGB(4, 8, Encoding.UNORM, 0),
  /** Like {@link #RGBA8}, stored in the order blue, green, red, alpha, as windows often are. */
  BGRA8(4, 8, Encoding.UNORM, 0),
  /** Like {@link #RGBA8_SRGB}, stored in the order blue, green, red, alpha. */
  BGRA8_SRGB(4, 8, Encoding.UNORM, 0),
  /** A depth from 0 to 1, as a 16-bit fraction. Every device has it. */
  D16(1, 16, Encoding.UNORM, 0),
  /** A depth from 0 to 1, as a fraction in the low 24 bits of a word. The other 8 are undefined. */
  D24(1, 24, Encoding.UNORM, 0),
  /** A depth from 0 to 1, as a 32-bit float. */
  D32F(1, 32, Encoding.FLOAT, 0);

  /** What the bits of a channel mean. */
  public enum Encoding {
    /** A fraction from 0 to 1, which kernels see as a float. */
    UNORM,
    /** A fraction from -1 to 1, which kernels see as a float. */
    SNORM,
    /** An unsigned integer. */
    UINT,
    /** A signed integer. */
    SINT,
    /** An IEEE 754 float. */
    FLOAT
  }

  private final int channels;
  private final int channelBits;
  private final Encoding encoding;
  private final int spirvValue;

  TexelFormat(int channels, int channelBits, Encoding encoding, int spirvValue) {
    this.channels = channels;
    this.channelBits = channelBits;
    this.encoding = encoding;
    this.spirvValue = spirvValue;
  }

  /** The format that a module's image type names; empty for Unknown, packed and 64-bit formats. */
  public static Optional<TexelFormat> of(ImageFormat declared) {
    return Arrays.stream(values())
        .filter(f -> f.isStorable() && f.spirvValue == declared.value())
        .findFirst();
  }

  /** Whether a module can name it, so that a storage image can have it. */
  public boolean isStorable() {
    return spirvValue != 0;
  }

  /** Whether it holds depths, for a draw's depth test. */
  public boolean isDepth() {
    return this == D16 || this == D24 || this == D32F;
  }

  /** Whether red, green and blue are stored by the sRGB curve. */
  public boolean isSrgb() {
    return this == RGBA8_SRGB || this == BGRA8_SRGB;
  }

  /** Whether blue is stored first, and red third. */
  public boolean isBgra() {
    return this == BGRA8 || this == BGRA8_SRGB;
  }

  /** The name that a module's image type has for this format; Unknown unless it is storable. */
  public ImageFormat imageFormat() {
    return ImageFormat.fromValue(spirvValue).orElseThrow();
  }

  /** Whether kernels see the channels as integers, rather than floats. */
  public boolean isInteger() {
    return encoding == Encoding.UINT || encoding == Encoding.SINT;
  }

  /** The channels of a texel: 1, 2 or 4. */
  public int channels() {
    return channels;
  }

  /** The bits of a channel: 8, 16, 24 or 32. */
  public int channelBits() {
    return channelBits;
  }

  /** What the bits of a channel mean. */
  public Encoding encoding() {
    return encoding;
  }

  /** The bytes of a texel. */
  public int bytes() {
    return this == D24 ? Integer.BYTES : channels * channelBits / 8;
  }
}
