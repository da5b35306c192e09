package dev.jspirv.vulkan.checker.internal.memory;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Sampling;
import org.jspecify.annotations.Nullable;

/** What one descriptor gives a dispatch: a range of bytes, perhaps as texels, or a sampler. */
public record BoundResource(
    ByteStore storage,
    long offset,
    long size,
    @Nullable Texels texels,
    @Nullable Sampling sampler) {

  /** The arrangement of an image or a texel buffer. Depth counts slices or layers. */
  public record Texels(TexelFormat format, int width, int height, int depth, int samples) {
    /** The byte offset of a texel, or -1 if it is outside. */
    public long offset(long x, long y, long z, long sample) {
      if ((x | y | z | sample) < 0) return -1;
      if (x >= width || y >= height || z >= depth || sample >= samples) return -1;
      return (((z * height + y) * width + x) * samples + sample) * format.bytes();
    }
  }

  public static BoundResource bytes(ByteStore storage, long offset, long size) {
    return new BoundResource(storage, offset, size, null, null);
  }
}
