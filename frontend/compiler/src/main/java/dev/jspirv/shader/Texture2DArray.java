package dev.jspirv.shader;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.ShaderMath;
import dev.jspirv.kernel.Texture2D;
import dev.jspirv.kernel.internal.Intrinsic;
import java.util.List;

/**
 * Layers of one size, each of which is sampled like a {@link Texture2D}. A layer that is out of
 * range gives the nearest one.
 */
public final class Texture2DArray {
  private final List<Texture2D> layers;

  /** Creates an array of textures that have one size, for a run on the JVM. */
  public Texture2DArray(Texture2D... layers) {
    this.layers = List.of(layers);
    if (this.layers.stream()
            .map(layer -> List.of(layer.width(), layer.height(), layer.levels()))
            .distinct()
            .count()
        != 1) {
      throw new IllegalArgumentException(
          "an array needs at least one layer, and all of one size and number of levels");
    }
  }

  /** Returns the number of columns. */
  @Intrinsic
  public int width() {
    return layer(0).width();
  }

  /** Returns the number of rows. */
  @Intrinsic
  public int height() {
    return layer(0).height();
  }

  /** Returns the number of layers. */
  @Intrinsic
  public int layers() {
    return layers.size();
  }

  /** Returns the number of mip levels. */
  @Intrinsic
  public int levels() {
    return layer(0).levels();
  }

  /** See {@link Texture2D#sample(Sampler, Float2)}. */
  @Intrinsic
  public Float4 sample(Sampler sampler, Float2 uv, int layer) {
    return layer(layer).sample(sampler, uv);
  }

  /** See {@link Texture2D#sampleLevel}. */
  @Intrinsic
  public Float4 sampleLevel(Sampler sampler, Float2 uv, int layer, float level) {
    return layer(layer).sampleLevel(sampler, uv, level);
  }

  /** See {@link Texture2D#sampleGradients}. */
  @Intrinsic
  public Float4 sampleGradients(Sampler sampler, Float2 uv, int layer, Float2 dx, Float2 dy) {
    return layer(layer).sampleGradients(sampler, uv, dx, dy);
  }

  /** See {@link Texture2D#compare}. */
  @Intrinsic
  public float compare(Sampler sampler, Float2 uv, int layer, float depth) {
    return layer(layer).compare(sampler, uv, depth);
  }

  private Texture2D layer(int index) {
    return layers.get(ShaderMath.clamp(index, 0, layers.size() - 1));
  }
}
