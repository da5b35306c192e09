package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.spirv.TexelFormat;

/**
 * A storage image whose texels are read and written as floats. {@link Format} gives the format of a
 * parameter; an image that a kernel never writes is read-only in the module.
 */
public final class Image2D {
  private final Extent extent;
  private final TexelFormat format;
  private final float[] channels;

  /** Creates an image of zeros, for a run on the JVM. */
  public Image2D(int width, int height, TexelFormat format) {
    if (format.isInteger()) {
      throw new IllegalArgumentException(format + " needs an IntImage2D");
    }
    this.extent = new Extent(width, height);
    this.format = format;
    this.channels = new float[extent.channels(format)];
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
  public Float4 load(int x, int y) {
    int i = extent.index(x, y);
    return format.channels() == 1 ? new Float4(channels[i], 0, 0, 1) : Float4.load(channels, i);
  }

  /** Writes a texel, which must lie inside the image. The format rounds it. */
  @Intrinsic
  public void store(int x, int y, Float4 texel) {
    int i = extent.index(x, y);
    if (format.channels() == 1) {
      channels[i] = texel.x();
    } else {
      Float4.store(
          channels,
          i,
          new Float4(round(texel.x()), round(texel.y()), round(texel.z()), round(texel.w())));
    }
  }

  private float round(float channel) {
    if (format == TexelFormat.RGBA8) {
      return Math.round(ShaderMath.clamp(channel, 0, 1) * 255) / 255f;
    }
    return format == TexelFormat.RGBA16F
        ? Float.float16ToFloat(Float.floatToFloat16(channel))
        : channel;
  }
}
