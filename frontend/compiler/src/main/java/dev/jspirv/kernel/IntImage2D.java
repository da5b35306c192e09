package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.kernel.internal.Slot;
import dev.jspirv.spirv.TexelFormat;

/**
 * A storage image whose texels are read and written as ints. {@link Format} gives the format of a
 * parameter; an image that a kernel never writes is read-only in the module.
 */
public final class IntImage2D {
  private final Extent extent;
  private final TexelFormat format;
  private final int[] channels;

  /** Creates an image of zeros, for a run on the JVM. */
  public IntImage2D(int width, int height, TexelFormat format) {
    if (!format.isInteger()) {
      throw new IllegalArgumentException(format + " needs an Image2D");
    }
    this.extent = new Extent(width, height);
    this.format = format;
    this.channels = new int[extent.channels(format)];
  }

  /** Returns the format. This is for the host, not for kernels. */
  public TexelFormat format() {
    return format;
  }

  /** Returns the number of columns. */
  @Intrinsic
  public int width() {
    return extent.width();
  }

  /** Returns the number of rows. */
  @Intrinsic
  public int height() {
    return extent.height();
  }

  /** Reads a texel, which must lie inside the image. */
  @Intrinsic
  public Int4 load(int x, int y) {
    int i = extent.index(x, y);
    return format.channels() == 1 ? new Int4(channels[i], 0, 0, 1) : Int4.load(channels, i);
  }

  /** Writes a texel, which must lie inside the image. Each channel must fit the format. */
  @Intrinsic
  public void store(int x, int y, Int4 texel) {
    int i = extent.index(x, y);
    if (format.channels() == 1) {
      channels[i] = texel.x();
    } else {
      Int4.store(channels, i, format == TexelFormat.RGBA8UI ? lowBytes(texel) : texel);
    }
  }

  private static Int4 lowBytes(Int4 texel) {
    return new Int4(texel.x() & 255, texel.y() & 255, texel.z() & 255, texel.w() & 255);
  }

  Slot slot(int x, int y) {
    if (format.channels() != 1) {
      throw new IllegalArgumentException("an atomic needs the format R32I or R32UI, not " + format);
    }
    return Slot.element(channels, extent.index(x, y));
  }
}
