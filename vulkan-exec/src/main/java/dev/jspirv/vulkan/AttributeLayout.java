package dev.jspirv.vulkan;

import dev.jspirv.spirv.TexelFormat;
import java.util.OptionalInt;

/**
 * Where one vertex attribute lies in a buffer, for {@link Draw#attribute}. It is immutable.
 * Channels that a shader reads and the buffer lacks are 0, and 1 for the fourth.
 */
public final class AttributeLayout {
  final TexelFormat format;
  final int channels;
  final long offset;
  final OptionalInt stride;
  final boolean perInstance;

  private AttributeLayout(
      TexelFormat format, int channels, long offset, OptionalInt stride, boolean perInstance) {
    this.format = format;
    this.channels = channels;
    this.offset = offset;
    this.stride = stride;
    this.perInstance = perInstance;
  }

  /**
   * Values stored like texels of this format, side by side from the buffer's start, one for each
   * vertex.
   */
  public static AttributeLayout of(TexelFormat format) {
    if (format.isDepth() || format.isSrgb()) {
      throw new IllegalArgumentException("an attribute cannot have the format " + format);
    }
    return new AttributeLayout(format, format.channels(), 0, OptionalInt.empty(), false);
  }

  /** Only the first channels of the format are stored: three floats are RGBA32F with 3. */
  public AttributeLayout withChannels(int count) {
    if (count < (format.isBgra() ? 4 : 1) || count > format.channels()) {
      throw new IllegalArgumentException(
          "an attribute cannot have " + count + " channels of " + format);
    }
    return new AttributeLayout(format, count, offset, stride, perInstance);
  }

  /** The first value starts at this byte. */
  public AttributeLayout withOffset(long bytes) {
    requireAligned("an offset", bytes);
    return new AttributeLayout(format, channels, bytes, stride, perInstance);
  }

  /**
   * Each value starts so many bytes after the one before it. With 0, all vertices have the first.
   */
  public AttributeLayout withStride(int bytes) {
    requireAligned("a stride", bytes);
    return new AttributeLayout(format, channels, offset, OptionalInt.of(bytes), perInstance);
  }

  /** There is one value for each instance, instead of each vertex. */
  public AttributeLayout perInstance() {
    return new AttributeLayout(format, channels, offset, stride, true);
  }

  private void requireAligned(String what, long bytes) {
    if (bytes < 0 || bytes % (format.channelBits() / Byte.SIZE) != 0) {
      throw new IllegalArgumentException(
          "%s of %d bytes is not a whole number of %s channels".formatted(what, bytes, format));
    }
  }
}
