package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.raster.ColorTarget;
import dev.jspirv.vulkan.checker.internal.raster.DepthTarget;
import dev.jspirv.vulkan.checker.internal.raster.Facet;
import dev.jspirv.vulkan.checker.internal.raster.SamplePattern;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Targets;
import dev.jspirv.vulkan.internal.backend.Texture;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The images that a draw writes. */
record DrawTargets(List<ColorTarget> colors, Optional<DepthTarget> depth, SamplePattern samples) {
  static DrawTargets of(Command.Draw draw, Function<Texture, BoundResource> images) {
    Targets targets = draw.targets();
    int samples = targets.shape().samples();
    if (samples > SamplePattern.MOST_SAMPLES) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          "the checker draws with at most "
              + SamplePattern.MOST_SAMPLES
              + " samples, not "
              + samples);
    }
    return new DrawTargets(
        IntStream.range(0, targets.colors().size())
            .mapToObj(
                i ->
                    new ColorTarget(images.apply(targets.colors().get(i)), draw.state().blendOf(i)))
            .toList(),
        targets.depth().map(image -> new DepthTarget(images.apply(image), draw.state())),
        new SamplePattern(samples));
  }

  /** Tests and writes the depth of some samples of a pixel, and returns those that pass. */
  int testDepth(Facet facet, int x, int y, int coverage, OptionalDouble replaced) {
    if (depth.isEmpty()) return coverage;
    int passed = 0;
    for (int rest = coverage; rest != 0; rest &= rest - 1) {
      int sample = Integer.numberOfTrailingZeros(rest);
      double z =
          replaced.isPresent()
              ? replaced.getAsDouble()
              : facet.depth(x + samples.x(sample), y + samples.y(sample));
      if (depth.get().passes(x, y, sample, z)) passed |= 1 << sample;
    }
    return passed;
  }

  /** The same for each pixel of a quad, in place and with the facet's own depths. */
  void testDepth(Facet facet, int x, int y, int[] coverage) {
    for (int pixel = 0; pixel < coverage.length; pixel++) {
      coverage[pixel] =
          testDepth(
              facet, x + (pixel & 1), y + (pixel >> 1), coverage[pixel], OptionalDouble.empty());
    }
  }
}
