package dev.jspirv.vulkan.checker.internal.texture;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;

/** Turns the channels of a texel into the floats or integers of a shader, and back. */
public final class TexelCodec {
  public static final int CHANNELS = 4;
  public static final int ALPHA = 3;

  private TexelCodec() {}

  /** A channel of the texel at an address, as a shader's 32 bits. */
  public static long read(ByteStore storage, long address, TexelFormat format, int channel) {
    if (channel < format.channels() && format.channelBits() == Integer.SIZE) {
      return storage.get(place(address, format, channel), Integer.BYTES);
    }
    return toBits(format, value(storage, address, format, channel));
  }

  /** The same as a number. A channel that the format lacks is 0, or 1 for alpha. */
  public static double value(ByteStore storage, long address, TexelFormat format, int channel) {
    if (channel >= format.channels()) return absent(channel);
    int bits = format.channelBits();
    long raw =
        storage.get(place(address, format, channel), channelBytes(format)) & LaneMasks.below(bits);
    long signed = IntegerOperations.signed(raw, bits);
    return switch (format.encoding()) {
      case UINT -> (double) raw;
      case SINT -> (double) signed;
      case UNORM -> {
        double fraction = raw / (double) LaneMasks.below(bits);
        yield format.isSrgb() && channel != ALPHA ? fromSrgb(fraction) : fraction;
      }
      case SNORM -> Math.max(-1, signed / (double) LaneMasks.below(bits - 1));
      case FLOAT -> IeeeFormat.of(bits).decode(raw);
    };
  }

  /** Whether a channel that the format has was ever written. */
  public static boolean isDefined(
      ByteStore storage, long address, TexelFormat format, int channel) {
    return storage.isDefined(place(address, format, channel), channelBytes(format));
  }

  /** What a channel that is not stored reads as. */
  public static double absent(int channel) {
    return channel == ALPHA ? 1 : 0;
  }

  /** A channel's number as a shader's 32 bits. */
  public static long toBits(TexelFormat format, double value) {
    return format.isInteger() ? (long) value & 0xFFFFFFFFL : IeeeFormat.SINGLE.encode(value);
  }

  /** Stores a shader's 32 bits in a channel that the format has. */
  public static void write(
      ByteStore storage, long address, TexelFormat format, int channel, long value) {
    int bits = format.channelBits();
    float number = Float.intBitsToFloat((int) value);
    long raw =
        switch (format.encoding()) {
          case UINT -> Math.min(value, LaneMasks.below(bits));
          case SINT ->
              Math.clamp(
                  IntegerOperations.signed(value, 32),
                  -1L << (bits - 1),
                  LaneMasks.below(bits - 1));
          case UNORM -> {
            if (format.isDepth()) yield Depths.stored(format, number);
            float fraction = Math.clamp(number, 0, 1);
            if (format.isSrgb() && channel != ALPHA) fraction = (float) toSrgb(fraction);
            yield (long) Math.rint(fraction * LaneMasks.below(bits));
          }
          case SNORM -> (long) Math.rint(Math.clamp(number, -1, 1) * LaneMasks.below(bits - 1));
          case FLOAT -> bits == 32 ? value : IeeeFormat.HALF.encode(number);
        };
    storage.set(place(address, format, channel), channelBytes(format), raw & LaneMasks.below(bits));
  }

  private static long place(long texel, TexelFormat format, int channel) {
    boolean swapped = format.isBgra() && channel % 2 == 0;
    return texel + (long) (swapped ? 2 - channel : channel) * channelBytes(format);
  }

  private static int channelBytes(TexelFormat format) {
    return format.bytes() / format.channels();
  }

  private static double fromSrgb(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : StrictMath.pow((encoded + 0.055) / 1.055, 2.4);
  }

  private static double toSrgb(double linear) {
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
  }
}
