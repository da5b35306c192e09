package dev.jspirv.vulkan.checker.internal.memory;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one descriptor gives a shader: a range of bytes, perhaps as texels, or a sampler. */
public record BoundResource(
    ByteStore storage,
    long offset,
    long size,
    @Nullable Texels texels,
    @Nullable Sampling sampler) {
  public static final BoundResource NOTHING = bytes(new ByteStore(0, true), 0, 0);

  /**
   * The arrangement of a texel buffer, or of one mip level of an image.
   *
   * @param depth counts slices or layers
   * @param start the level's distance from the start of the resource
   * @param next the following level
   */
  public record Texels(
      TexelFormat format,
      int width,
      int height,
      int depth,
      int samples,
      long start,
      @Nullable Texels next) {
    /** All levels of an image, one after another. */
    public static Texels of(TexelFormat format, ImageShape shape) {
      return from(format, shape, 0, 0);
    }

    private static Texels from(TexelFormat format, ImageShape whole, int level, long start) {
      ImageShape shape = whole.level(level);
      long end = start + shape.texels() * shape.samples() * format.bytes();
      Texels next = level + 1 < whole.levels() ? from(format, whole, level + 1, end) : null;
      return new Texels(
          format, shape.width(), shape.height(), shape.depth(), shape.samples(), start, next);
    }

    /** The byte offset of a texel, or -1 if it is outside. */
    public long offset(long x, long y, long z, long sample) {
      if ((x | y | z | sample) < 0) return -1;
      if (x >= width || y >= height || z >= depth || sample >= samples) return -1;
      return start + (((z * height + y) * width + x) * samples + sample) * format.bytes();
    }

    public int size(int axis) {
      return axis == 0 ? width : axis == 1 ? height : depth;
    }

    /** The bytes of this level alone. */
    public long bytes() {
      return (long) width * height * depth * samples * format.bytes();
    }

    /** The offset at which the last level ends. */
    public long end() {
      return next == null ? start + bytes() : next.end();
    }

    /** The number of levels from this one on. */
    public int levels() {
      return next == null ? 1 : 1 + next.levels();
    }

    public boolean hasLevel(int level) {
      return level >= 0 && level < levels();
    }

    /** A level that exists, counted from this one. */
    public Texels level(int level) {
      return level == 0 ? this : Objects.requireNonNull(next).level(level - 1);
    }
  }

  public static BoundResource bytes(ByteStore storage, long offset, long size) {
    return new BoundResource(storage, offset, size, null, null);
  }
}
