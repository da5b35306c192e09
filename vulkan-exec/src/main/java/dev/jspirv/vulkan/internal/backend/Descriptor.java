package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Sampling;
import java.util.Optional;

/** What one binding, or one element of a descriptor array, refers to. */
public sealed interface Descriptor {
  /** The memory that a shader can reach through it. */
  default Optional<Range> footprint() {
    return switch (this) {
      case Range range -> Optional.of(range);
      case Texels texels -> Optional.of(texels.range());
      case Image image -> Optional.of(image.texture().footprint());
      case Combined both -> Optional.of(both.texture().footprint());
      case Sampler sampler -> Optional.empty();
    };
  }

  /** A storage or uniform buffer. {@code bytes} is exact, and may be 0. */
  record Range(DeviceMemory memory, long offset, long bytes) implements Descriptor {
    public boolean overlaps(Range other) {
      return memory.equals(other.memory)
          && Math.max(offset, other.offset) < Math.min(offset + bytes, other.offset + other.bytes);
    }
  }

  /** A texel buffer. */
  record Texels(Range range, TexelFormat format) implements Descriptor {}

  /** A storage image, or a sampled image whose sampler is bound apart. */
  record Image(Texture texture) implements Descriptor {}

  /** A sampler alone. */
  record Sampler(Sampling sampling) implements Descriptor {}

  /** A sampled image with its sampler. */
  record Combined(Texture texture, Sampling sampling) implements Descriptor {}
}
