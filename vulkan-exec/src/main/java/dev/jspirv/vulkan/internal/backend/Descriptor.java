package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Sampling;

/** What one binding, or one element of a descriptor array, refers to. */
public sealed interface Descriptor {
  /** A storage or uniform buffer. {@code bytes} is exact, and may be 0. */
  record Range(Memory memory, long offset, long bytes) implements Descriptor {}

  /** A texel buffer. */
  record Texels(Range range, TexelFormat format) implements Descriptor {}

  /** A storage image, or a sampled image whose sampler is bound apart. */
  record Image(Texture texture) implements Descriptor {}

  /** A sampler alone. */
  record Sampler(Sampling sampling) implements Descriptor {}

  /** A sampled image with its sampler. */
  record Combined(Texture texture, Sampling sampling) implements Descriptor {}
}
