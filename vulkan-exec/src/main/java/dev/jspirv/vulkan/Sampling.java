package dev.jspirv.vulkan;

/**
 * A sampler: how a sampled image is read. It is a plain value, good on any device.
 *
 * @param filter how a point between texels is read
 * @param u what lies beyond the left and right edges
 * @param v what lies beyond the top and bottom edges
 * @param w what lies beyond the front and back edges
 */
public record Sampling(Filter filter, Edge u, Edge v, Edge w) {
  /** The nearest texel, with edges clamped. */
  public static final Sampling NEAREST = of(Filter.NEAREST, Edge.CLAMP);

  /** Linear interpolation, with edges clamped. */
  public static final Sampling LINEAR = of(Filter.LINEAR, Edge.CLAMP);

  /** How a point between texels is read. */
  public enum Filter {
    /** The texel that holds the point. */
    NEAREST,
    /** The weighted mean of the texels around the point. */
    LINEAR
  }

  /** What lies beyond an edge. */
  public enum Edge {
    /** The image again. */
    REPEAT,
    /** The image's mirror image. */
    MIRROR,
    /** The texel at the edge. */
    CLAMP,
    /** Zero in every channel. */
    ZERO
  }

  /** A sampler that treats all edges alike. */
  public static Sampling of(Filter filter, Edge edge) {
    return new Sampling(filter, edge, edge, edge);
  }
}
