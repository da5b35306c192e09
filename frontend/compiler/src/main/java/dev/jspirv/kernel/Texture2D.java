package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import java.util.Objects;

/** A read-only image of any float format, which a {@link Sampler} can filter. */
public final class Texture2D {
  private final Image2D image;

  /** Creates a view of an image, for a run on the JVM. */
  public Texture2D(Image2D image) {
    this.image = Objects.requireNonNull(image, "image");
  }

  /** Returns the number of columns. */
  @Intrinsic
  public int width() {
    return image.width();
  }

  /** Returns the number of rows. */
  @Intrinsic
  public int height() {
    return image.height();
  }

  /** Reads one texel, which must lie inside the image. */
  @Intrinsic
  public Float4 fetch(int x, int y) {
    return image.load(x, y);
  }

  /** Samples the image at a point whose coordinates run from 0 to 1 between its edges. */
  @Intrinsic
  public Float4 sample(Sampler sampler, float u, float v) {
    return sampler.sample(image, u, v);
  }
}
