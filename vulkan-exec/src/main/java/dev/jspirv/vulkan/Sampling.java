package dev.jspirv.vulkan;

import java.util.Objects;

/** A sampler: how a sampled image is read. It is a plain value, good on any device. */
public final class Sampling {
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

  private final Filter filter;
  private final Edge u;
  private final Edge v;
  private final Edge w;

  private Sampling(Filter filter, Edge u, Edge v, Edge w) {
    this.filter = Objects.requireNonNull(filter, "filter");
    this.u = Objects.requireNonNull(u, "u");
    this.v = Objects.requireNonNull(v, "v");
    this.w = Objects.requireNonNull(w, "w");
  }

  /** A sampler that treats all edges alike. */
  public static Sampling of(Filter filter, Edge edge) {
    return new Sampling(filter, edge, edge, edge);
  }

  /** A sampler with a rule for the edges of each axis. */
  public static Sampling of(Filter filter, Edge u, Edge v, Edge w) {
    return new Sampling(filter, u, v, w);
  }

  /** How a point between texels is read. */
  public Filter filter() {
    return filter;
  }

  /** What lies beyond the left and right edges. */
  public Edge u() {
    return u;
  }

  /** What lies beyond the top and bottom edges. */
  public Edge v() {
    return v;
  }

  /** What lies beyond the front and back edges. */
  public Edge w() {
    return w;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Sampling that
        && filter == that.filter
        && u == that.u
        && v == that.v
        && w == that.w;
  }

  @Override
  public int hashCode() {
    return Objects.hash(filter, u, v, w);
  }

  @Override
  public String toString() {
    return "Sampling[" + filter + ", " + u + ", " + v + ", " + w + "]";
  }
}
