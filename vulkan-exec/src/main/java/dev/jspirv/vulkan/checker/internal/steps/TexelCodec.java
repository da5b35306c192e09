package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Storage;

/** Turns the channels of a texel into the 32-bit floats or integers of a kernel, and back. */
final class TexelCodec {
  static final int CHANNELS = 4;
  private static final int ALPHA = 3;

  private TexelCodec() {}

  static boolean isInteger(TexelFormat format) {
    return format.encoding() == TexelFormat.Encoding.UINT
        || format.encoding() == TexelFormat.Encoding.SINT;
  }

  /** A channel of the texel at an address. One that the format lacks is 0, or 1 for alpha. */
  static long read(Storage storage, long address, TexelFormat format, int channel) {
    if (channel >= format.channels()) return absent(format, channel);
    int bits = format.channelBits();
    long raw = storage.get(address + (long) channel * bits / 8, bits / 8);
    long signed = Integers.signed(raw, bits);
    return switch (format.encoding()) {
      case UINT -> raw;
      case SINT -> signed & 0xFFFFFFFFL;
      case UNORM -> Precision.SINGLE.encode(raw / (double) Lanes.below(bits));
      case SNORM -> Precision.SINGLE.encode(Math.max(-1, signed / (double) Lanes.below(bits - 1)));
      case FLOAT -> bits == 32 ? raw : Precision.SINGLE.encode(Precision.HALF.decode(raw));
    };
  }

  static long absent(TexelFormat format, int channel) {
    if (channel != ALPHA || format.channels() > ALPHA) return 0;
    return isInteger(format) ? 1 : Precision.SINGLE.encode(1);
  }

  static void write(Storage storage, long address, TexelFormat format, int channel, long value) {
    int bits = format.channelBits();
    float number = Float.intBitsToFloat((int) value);
    long raw =
        switch (format.encoding()) {
          case UINT -> Math.min(value, Lanes.below(bits));
          case SINT ->
              Math.clamp(Integers.signed(value, 32), -1L << (bits - 1), Lanes.below(bits - 1));
          case UNORM -> (long) Math.rint(Math.clamp(number, 0, 1) * Lanes.below(bits));
          case SNORM -> (long) Math.rint(Math.clamp(number, -1, 1) * Lanes.below(bits - 1));
          case FLOAT -> bits == 32 ? value : Precision.HALF.encode(number);
        };
    storage.set(address + (long) channel * bits / 8, bits / 8, raw & Lanes.below(bits));
  }
}
