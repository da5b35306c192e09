package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.spirv.TexelFormat;
import java.util.List;

/**
 * A storage image of three dimensions, whose texels are read and written as ints. See {@link
 * IntImage2D}.
 */
public final class IntImage3D {
  private final List<IntImage2D> slices;

  /** Creates an image of zeros, for a run on the JVM. */
  public IntImage3D(int width, int height, int depth, TexelFormat format) {
    slices = Extent.slices(depth, () -> new IntImage2D(width, height, format));
  }

  /** Returns the format. This is for the host, not for kernels. */
  public TexelFormat format() {
    return slice(0).format();
  }

  /** Returns the number of columns. */
  @Intrinsic
  public int width() {
    return slice(0).width();
  }

  /** Returns the number of rows. */
  @Intrinsic
  public int height() {
    return slice(0).height();
  }

  /** Returns the number of slices. */
  @Intrinsic
  public int depth() {
    return slices.size();
  }

  /** Reads a texel, which must lie inside the image. */
  @Intrinsic
  public Int4 load(int x, int y, int z) {
    return slice(z).load(x, y);
  }

  /** Writes a texel, which must lie inside the image. */
  @Intrinsic
  public void store(int x, int y, int z, Int4 texel) {
    slice(z).store(x, y, texel);
  }

  IntImage2D slice(int z) {
    return slices.get(z);
  }
}
