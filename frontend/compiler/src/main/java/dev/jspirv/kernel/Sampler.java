package dev.jspirv.kernel;

import java.util.Objects;

/**
 * How a {@link Texture2D} is sampled. A kernel takes one as a parameter and cannot look inside it.
 */
public final class Sampler {
  /** What a point between texel centres gets. */
  public enum Filter {
    /** The nearest texel. */
    NEAREST,
    /** A blend of the four texels around it. */
    LINEAR
  }

  /** What lies beyond the edges. */
  public enum Edge {
    /** The texel at the edge. */
    CLAMP,
    /** The image again. */
    REPEAT,
    /** The image, mirrored. */
    MIRROR
  }

  private final Filter filter;
  private final Edge edge;

  /** Creates a sampler for a run on the JVM. */
  public Sampler(Filter filter, Edge edge) {
    this.filter = Objects.requireNonNull(filter, "filter");
    this.edge = Objects.requireNonNull(edge, "edge");
  }

  Float4 sample(Image2D image, float u, float v) {
    Float2 point = new Float2(u * image.width(), v * image.height());
    if (filter == Filter.NEAREST) {
      Int2 nearest = point.floor().toInt();
      return texel(image, nearest.x(), nearest.y());
    }
    Int2 corner = point.minus(0.5f).floor().toInt();
    Float2 weight = point.minus(0.5f).fract();
    return row(image, corner.x(), corner.y(), weight.x())
        .mix(row(image, corner.x(), corner.y() + 1, weight.x()), weight.y());
  }

  private Float4 row(Image2D image, int x, int y, float weight) {
    return texel(image, x, y).mix(texel(image, x + 1, y), weight);
  }

  private Float4 texel(Image2D image, int x, int y) {
    return image.load(wrap(x, image.width()), wrap(y, image.height()));
  }

  private int wrap(int index, int size) {
    return switch (edge) {
      case CLAMP -> ShaderMath.clamp(index, 0, size - 1);
      case REPEAT -> Math.floorMod(index, size);
      case MIRROR -> Math.min(Math.floorMod(index, 2 * size), Math.floorMod(-1 - index, 2 * size));
    };
  }
}
