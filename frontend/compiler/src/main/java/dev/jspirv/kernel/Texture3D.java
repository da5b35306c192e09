package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Filtering;
import dev.jspirv.kernel.internal.Intrinsic;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A read-only image of three dimensions and of any float format, which a {@link Sampler} can
 * filter.
 */
public final class Texture3D {
  private final List<Image3D> levels;

  /** Creates a view of an image and of any smaller levels, for a run on the JVM. */
  public Texture3D(Image3D image, Image3D... smaller) {
    levels =
        Stream.concat(Stream.of(image), Stream.of(smaller)).map(Objects::requireNonNull).toList();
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

  /** Returns the number of slices. */
  @Intrinsic
  public int depth() {
    return levels.getFirst().depth();
  }

  /** Returns the number of levels. */
  @Intrinsic
  public int levels() {
    return levels.size();
  }

  /** Reads one texel of the first level, which must lie inside the image. */
  @Intrinsic
  public Float4 fetch(int x, int y, int z) {
    return levels.getFirst().load(x, y, z);
  }

  /**
   * Samples at a point whose coordinates run from 0 to 1 between the faces. A fragment shader on a
   * device chooses the level itself; elsewhere it is the first.
   */
  @Intrinsic
  public Float4 sample(Sampler sampler, Float3 at) {
    return sampleLevel(sampler, at, 0);
  }

  /** Samples at a level of detail. */
  @Intrinsic
  public Float4 sampleLevel(Sampler sampler, Float3 at, float level) {
    return Filtering.betweenLevels(
        sampler, level, levels.size(), each -> sampler.sample(levels.get(each), at));
  }
}
