package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;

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
  static long read(ByteStore storage, long address, TexelFormat format, int channel) {
    if (channel >= format.channels()) return absent(format, channel);
    int bits = format.channelBits();
    long raw = storage.get(address + (long) channel * bits / 8, bits / 8);
    long signed = IntegerOperations.signed(raw, bits);
    return switch (format.encoding()) {
      case UINT -> raw;
      case SINT -> signed & 0xFFFFFFFFL;
      case UNORM -> IeeeFormat.SINGLE.encode(raw / (double) LaneMasks.below(bits));
      case SNORM ->
          IeeeFormat.SINGLE.encode(Math.max(-1, signed / (double) LaneMasks.below(bits - 1)));
      case FLOAT -> bits == 32 ? raw : IeeeFormat.SINGLE.encode(IeeeFormat.HALF.decode(raw));
    };
  }

  static long absent(TexelFormat format, int channel) {
    if (channel != ALPHA || format.channels() > ALPHA) return 0;
    return isInteger(format) ? 1 : IeeeFormat.SINGLE.encode(1);
  }

  static void write(ByteStore storage, long address, TexelFormat format, int channel, long value) {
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
          case UNORM -> (long) Math.rint(Math.clamp(number, 0, 1) * LaneMasks.below(bits));
          case SNORM -> (long) Math.rint(Math.clamp(number, -1, 1) * LaneMasks.below(bits - 1));
          case FLOAT -> bits == 32 ? value : IeeeFormat.HALF.encode(number);
        };
    storage.set(address + (long) channel * bits / 8, bits / 8, raw & LaneMasks.below(bits));
  }
}
