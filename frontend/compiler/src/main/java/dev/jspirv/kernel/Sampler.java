package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Filtering;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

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

  /**
   * How a shader's depth must relate to a texel's for {@link Texture2D#compare} to count it as 1.
   */
  public enum Comparison {
    /** It is nearer. */
    LESS,
    /** It is no farther. */
    LESS_OR_EQUAL,
    /** It is farther. */
    GREATER,
    /** It is no nearer. */
    GREATER_OR_EQUAL
  }

  private final Filter filter;
  private final Edge edge;
  private final Optional<Comparison> comparison;

  /** Creates a sampler for a run on the JVM. The filter also applies between mip levels. */
  public Sampler(Filter filter, Edge edge) {
    this(filter, edge, Optional.empty());
  }

  private Sampler(Filter filter, Edge edge, Optional<Comparison> comparison) {
    this.filter = Objects.requireNonNull(filter, "filter");
    this.edge = Objects.requireNonNull(edge, "edge");
    this.comparison = comparison;
  }

  /** Returns this sampler for a shadow map. This is for the host, not for kernels. */
  public Sampler withComparison(Comparison test) {
    return new Sampler(filter, edge, Optional.of(test));
  }

  /** Returns the filter. This is for the host, not for kernels. */
  public Filter filter() {
    return filter;
  }

  /** Returns the test, if this sampler compares. This is for the host, not for kernels. */
  public Optional<Comparison> comparison() {
    return comparison;
  }

  Float4 sample(Image2D image, Float2 uv, UnaryOperator<Float4> seen) {
    return Filtering.withinLevel(
        this,
        uv.times(new Float2(image.width(), image.height())),
        at -> seen.apply(image.load(wrap(at.x(), image.width()), wrap(at.y(), image.height()))));
  }

  Float4 sample(Image3D image, Float3 at) {
    IntFunction<Float4> slice =
        z ->
            sample(image.slice(wrap(z, image.depth())), new Float2(at.x(), at.y()), texel -> texel);
    float z = at.z() * image.depth();
    if (filter == Filter.NEAREST) return slice.apply((int) Math.floor(z));
    int nearer = (int) Math.floor(z - 0.5f);
    return slice.apply(nearer).mix(slice.apply(nearer + 1), z - 0.5f - nearer);
  }

  private int wrap(int index, int size) {
    return switch (edge) {
      case CLAMP -> ShaderMath.clamp(index, 0, size - 1);
      case REPEAT -> Math.floorMod(index, size);
      case MIRROR -> Math.min(Math.floorMod(index, 2 * size), Math.floorMod(-1 - index, 2 * size));
    };
  }
}
