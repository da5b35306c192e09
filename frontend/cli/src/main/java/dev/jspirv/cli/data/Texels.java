package dev.jspirv.cli.data;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.TexelFormat.Encoding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;

/** The channels of a texel format, as they are stored and as a kernel sees them. */
public final class Texels {
  private Texels() {}

  public static Scalar stored(TexelFormat format) {
    Scalar.Kind kind =
        switch (format.encoding()) {
          case UNORM, UINT -> Scalar.Kind.UNSIGNED;
          case SNORM, SINT -> Scalar.Kind.SIGNED;
          case FLOAT -> Scalar.Kind.FLOAT;
        };
    return new Scalar(kind, format.channelBits());
  }

  /** Texels side by side. */
  public static DataType.RuntimeArray array(TexelFormat format) {
    Scalar channel = stored(format);
    return new DataType.RuntimeArray(
        format.channels() == 1 ? channel : new DataType.Vector(channel, format.channels()),
        format.bytes());
  }

  public static boolean isFraction(TexelFormat format) {
    return format.encoding() == Encoding.UNORM || format.encoding() == Encoding.SNORM;
  }

  /** What a kernel reads from a channel with these bits. */
  public static double value(long bits, TexelFormat format) {
    double number = ScalarValues.toDouble(bits, stored(format));
    return isFraction(format) ? Math.max(-1, number / one(format)) : number;
  }

  /** The bits of a channel that is not an integer, once a kernel has written this value. */
  public static long bits(double value, TexelFormat format) {
    if (!isFraction(format)) return ScalarValues.fromDouble(value, stored(format));
    double least = format.encoding() == Encoding.SNORM ? -1 : 0;
    return ScalarValues.truncate(
        Math.round(Math.clamp(value, least, 1) * one(format)), stored(format));
  }

  private static double one(TexelFormat format) {
    return (1 << (format.channelBits() - (format.encoding() == Encoding.SNORM ? 1 : 0))) - 1;
  }
}
