package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Filtering;
import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.spirv.TexelFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * A read-only image of any float format, which a {@link Sampler} can filter. It may have mip
 * levels: copies of itself, each half as wide and as high as the one before.
 */
public final class Texture2D {
  private final List<Image2D> levels;

  /** Creates a view of an image, for a run on the JVM. */
  public Texture2D(Image2D image) {
    this(List.of(Objects.requireNonNull(image, "image")));
  }

  private Texture2D(List<Image2D> levels) {
    this.levels = levels;
  }

  /** Returns a texture of one colour, for a run on the JVM. */
  public static Texture2D of(Float4 color) {
    return of(1, 1, (x, y) -> color);
  }

  /** Returns a texture with a colour for each column and row, for a run on the JVM. */
  public static Texture2D of(int width, int height, BiFunction<Integer, Integer, Float4> texel) {
    return new Texture2D(paint(width, height, TexelFormat.RGBA32F, texel));
  }

  private static Image2D paint(
      int width, int height, TexelFormat format, BiFunction<Integer, Integer, Float4> texel) {
    Image2D image = new Image2D(width, height, format);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) image.store(x, y, texel.apply(x, y));
    }
    return image;
  }

  /**
   * Returns this texture with all its mip levels, made by linear filtering, for a run on the JVM.
   */
  public Texture2D withMipLevels() {
    Sampler linear = new Sampler(Sampler.Filter.LINEAR, Sampler.Edge.CLAMP);
    List<Image2D> chain = new ArrayList<>(levels.subList(0, 1));
    while (chain.getLast().width() > 1 || chain.getLast().height() > 1) {
      Image2D finer = chain.getLast();
      Int2 size = new Int2(finer.width(), finer.height()).dividedBy(2).max(Int2.all(1));
      chain.add(
          paint(
              size.x(),
              size.y(),
              finer.format(),
              (x, y) ->
                  linear.sample(
                      finer,
                      new Float2(x, y).plus(0.5f).dividedBy(size.toFloat()),
                      UnaryOperator.identity())));
    }
    return new Texture2D(List.copyOf(chain));
  }

  /** Returns the number of columns. */
  @Intrinsic
  public int width() {
    return levels.getFirst().width();
  }

  /** Returns the number of rows. */
  @Intrinsic
  public int height() {
    return levels.getFirst().height();
  }

  /** Returns the number of mip levels, which is at least 1. */
  @Intrinsic
  public int levels() {
    return levels.size();
  }

  /** Reads one texel, which must lie inside the image. */
  @Intrinsic
  public Float4 fetch(int x, int y) {
    return fetch(x, y, 0);
  }

  /** Reads one texel of a mip level, which must exist and have that texel. */
  @Intrinsic
  public Float4 fetch(int x, int y, int level) {
    return levels.get(level).load(x, y);
  }

  /** The same as {@link #sample(Sampler, Float2)}. */
  @Intrinsic
  public Float4 sample(Sampler sampler, float u, float v) {
    return sample(sampler, new Float2(u, v));
  }

  /**
   * Samples the image at a point whose coordinates run from 0 to 1 between its edges.
   *
   * <p>A fragment shader reads the mip level whose texels are as large as its pixel. That takes
   * derivatives of the point, so the fragments of a quad must all make the call. Kernels, vertex
   * shaders and the JVM read level 0.
   */
  @Intrinsic
  public Float4 sample(Sampler sampler, Float2 uv) {
    return sampleLevel(sampler, uv, 0);
  }

  /** Like {@link #sample(Sampler, Float2)}, with a number added to the level. */
  @Intrinsic
  public Float4 sampleBiased(Sampler sampler, Float2 uv, float bias) {
    return sampleLevel(sampler, uv, bias);
  }

  /** Samples at a mip level, which may have a fraction. This works in any branch. */
  @Intrinsic
  public Float4 sampleLevel(Sampler sampler, Float2 uv, float level) {
    if (sampler.comparison().isPresent()) {
      throw new IllegalArgumentException("a sampler that compares is for compare alone");
    }
    return Filtering.betweenLevels(
        sampler,
        level,
        levels(),
        whole -> sampler.sample(levels.get(whole), uv, UnaryOperator.identity()));
  }

  /** Samples at the level that suits given derivatives of the point. This works in any branch. */
  @Intrinsic
  public Float4 sampleGradients(Sampler sampler, Float2 uv, Float2 dx, Float2 dy) {
    Float2 size = new Float2(width(), height());
    return sampleLevel(
        sampler, uv, ShaderMath.log2(Math.max(dx.times(size).length(), dy.times(size).length())));
  }

  /**
   * Compares a depth with those of a shadow map around a point, at level 0, by the test of a
   * sampler that compares. Returns 1 where it passes, 0 where it fails, and between them where a
   * linear filter blends the two. This works in any branch.
   */
  @Intrinsic
  public float compare(Sampler sampler, Float2 uv, float depth) {
    return sampler.sample(levels.getFirst(), uv, Filtering.comparing(sampler, depth)).x();
  }
}
