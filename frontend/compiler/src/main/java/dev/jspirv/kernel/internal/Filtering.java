package dev.jspirv.kernel.internal;

import dev.jspirv.kernel.Float2;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Sampler;
import dev.jspirv.kernel.ShaderMath;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** Vulkan's "Texel Filtering" on the JVM, for textures of every shape. */
public final class Filtering {
  private Filtering() {}

  /** Filters around a point that is measured in texels. */
  public static Float4 withinLevel(Sampler sampler, Float2 point, Function<Int2, Float4> texel) {
    if (sampler.filter() == Sampler.Filter.NEAREST) return texel.apply(point.floor().toInt());
    Int2 corner = point.minus(0.5f).floor().toInt();
    Float2 weight = point.minus(0.5f).fract();
    IntFunction<Float4> row =
        y ->
            texel
                .apply(new Int2(corner.x(), y))
                .mix(texel.apply(new Int2(corner.x() + 1, y)), weight.x());
    return row.apply(corner.y()).mix(row.apply(corner.y() + 1), weight.y());
  }

  /** Takes the nearest of some levels, or blends the two around a fractional one. */
  public static Float4 betweenLevels(
      Sampler sampler, float wanted, int levels, IntFunction<Float4> sample) {
    float level = ShaderMath.clamp(wanted, 0, levels - 1);
    if (sampler.filter() == Sampler.Filter.NEAREST) {
      return sample.apply((int) Math.ceil(level + 0.5f) - 1);
    }
    int finer = (int) level;
    return level > finer
        ? sample.apply(finer).mix(sample.apply(finer + 1), level - finer)
        : sample.apply(finer);
  }

  /** What a comparing sampler makes of each texel before it filters: 1 where a depth passes. */
  public static UnaryOperator<Float4> comparing(Sampler sampler, float depth) {
    Sampler.Comparison test =
        sampler
            .comparison()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "compare needs a sampler that compares: make one by withComparison"));
    return texel -> {
      boolean passes =
          switch (test) {
            case LESS -> depth < texel.x();
            case LESS_OR_EQUAL -> depth <= texel.x();
            case GREATER -> depth > texel.x();
            case GREATER_OR_EQUAL -> depth >= texel.x();
          };
      return Float4.all(passes ? 1 : 0);
    };
  }
}
