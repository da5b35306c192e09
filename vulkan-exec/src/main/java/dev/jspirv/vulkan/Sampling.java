package dev.jspirv.vulkan;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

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
    ZERO,
    /** Opaque black. */
    BLACK,
    /** One in every channel, which for a depth is the far plane. */
    WHITE
  }

  /** What applies where texels are smaller than pixels. */
  private record Shrinking(Filter filter, Filter betweenLevels, float minLevel, float maxLevel) {}

  private final Filter filter;
  private final Edge u;
  private final Edge v;
  private final Edge w;
  private final Shrinking shrinking;
  private final Optional<DepthTest> comparison;

  private Sampling(
      Filter filter, Edge u, Edge v, Edge w, Shrinking shrinking, Optional<DepthTest> comparison) {
    this.filter = Objects.requireNonNull(filter, "filter");
    this.u = Objects.requireNonNull(u, "u");
    this.v = Objects.requireNonNull(v, "v");
    this.w = Objects.requireNonNull(w, "w");
    this.shrinking = shrinking;
    this.comparison = comparison;
  }

  /** A sampler that treats all edges alike. */
  public static Sampling of(Filter filter, Edge edge) {
    return of(filter, edge, edge, edge);
  }

  /** A sampler with a rule for the edges of each axis. It can have only one colour beyond them. */
  public static Sampling of(Filter filter, Edge u, Edge v, Edge w) {
    if (Stream.of(u, v, w)
            .filter(edge -> edge == Edge.ZERO || edge == Edge.BLACK || edge == Edge.WHITE)
            .distinct()
            .count()
        > 1) {
      throw new IllegalArgumentException(
          "a sampler has one colour beyond its edges, not " + List.of(u, v, w));
    }
    return new Sampling(
        filter,
        u,
        v,
        w,
        new Shrinking(filter, filter, 0, Float.POSITIVE_INFINITY),
        Optional.empty());
  }

  /**
   * This sampler with other filters where texels are smaller than pixels: within a mip level, and
   * between two levels.
   */
  public Sampling withMinification(Filter within, Filter betweenLevels) {
    var changed =
        new Shrinking(
            Objects.requireNonNull(within),
            Objects.requireNonNull(betweenLevels),
            minLevel(),
            maxLevel());
    return new Sampling(filter, u, v, w, changed, comparison);
  }

  /**
   * This sampler with its level of detail kept within a range. By default it uses all mip levels.
   */
  public Sampling withLevelRange(float min, float max) {
    if (!(min <= max) || Float.isInfinite(min)) {
      throw new IllegalArgumentException("levels cannot run from " + min + " to " + max);
    }
    return new Sampling(
        filter, u, v, w, new Shrinking(minFilter(), levelFilter(), min, max), comparison);
  }

  /**
   * This sampler for a shadow map: each texel gives 1 if the shader's depth passes the test against
   * it, and otherwise 0.
   */
  public Sampling withComparison(DepthTest test) {
    return new Sampling(filter, u, v, w, shrinking, Optional.of(test));
  }

  /**
   * The filter within a level where texels are smaller than pixels; by default, {@link #filter}.
   */
  public Filter minFilter() {
    return shrinking.filter;
  }

  /** The filter between two mip levels; by default, {@link #filter}. */
  public Filter levelFilter() {
    return shrinking.betweenLevels;
  }

  /** The least level of detail. */
  public float minLevel() {
    return shrinking.minLevel;
  }

  /** The greatest level of detail, which may be infinite. */
  public float maxLevel() {
    return shrinking.maxLevel;
  }

  /** The test of a sampler that compares depths. */
  public Optional<DepthTest> comparison() {
    return comparison;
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
        && w == that.w
        && shrinking.equals(that.shrinking)
        && comparison.equals(that.comparison);
  }

  @Override
  public int hashCode() {
    return Objects.hash(filter, u, v, w, shrinking, comparison);
  }

  @Override
  public String toString() {
    String more = shrinking.equals(of(filter, u, v, w).shrinking) ? "" : ", " + shrinking;
    return "Sampling["
        + filter
        + ", "
        + u
        + ", "
        + v
        + ", "
        + w
        + more
        + comparison.map(test -> ", " + test).orElse("")
        + "]";
  }
}
