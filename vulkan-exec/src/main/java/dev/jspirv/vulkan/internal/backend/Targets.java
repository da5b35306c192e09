package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.vulkan.ImageShape;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a draw draws into: at least one image. All are planes of one level, with the same size and
 * samples, and none shares texels with another or with a descriptor of the draw.
 *
 * @param colors by location. A channel that the fragment shader has no output for keeps its value
 */
public record Targets(List<Texture> colors, Optional<Texture> depth) {
  /** The colour targets, and then the depth target. */
  public List<Texture> all() {
    return Stream.concat(colors.stream(), depth.stream()).toList();
  }

  public ImageShape shape() {
    return (colors.isEmpty() ? depth.orElseThrow() : colors.getFirst()).shape();
  }
}
