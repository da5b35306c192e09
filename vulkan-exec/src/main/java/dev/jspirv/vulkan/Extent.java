package dev.jspirv.vulkan;

/**
 * A size in three dimensions: of a workgroup, a grid of workgroups or an image.
 *
 * @param x the first dimension
 * @param y the second dimension
 * @param z the third dimension
 */
public record Extent(long x, long y, long z) {
  /** Refuses negative sizes. */
  public Extent {
    if (x < 0 || y < 0 || z < 0) {
      throw new IllegalArgumentException("a size cannot be negative: " + x + "x" + y + "x" + z);
    }
  }

  /** The product of the three sizes, or {@code Long.MAX_VALUE} where that is less. */
  public long count() {
    return (double) x * y * z >= 0x1p63 ? Long.MAX_VALUE : x * y * z;
  }

  /** Whether no dimension is larger than that of {@code limit}. */
  public boolean fitsIn(Extent limit) {
    return x <= limit.x && y <= limit.y && z <= limit.z;
  }

  @Override
  public String toString() {
    return x + "x" + y + "x" + z;
  }
}
