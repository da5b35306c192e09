package dev.jspirv.frontend.internal.declaration;

import dev.jspirv.spirv.TexelFormat;

/** What a kernel's parameter becomes, by its type and its annotation. */
public sealed interface Role {
  /** The ids and the barriers. */
  record Invocation() implements Role {}

  /** A primitive, in the block of push constants. */
  record PushConstant() implements Role {}

  /** A primitive that is fixed when a pipeline is made. */
  record SpecConstant(String name, double byDefault) implements Role {}

  /**
   * An array in workgroup memory; {@code times} names a constant that multiplies the count, or is
   * empty.
   */
  record SharedArray(int count, String times) implements Role {}

  record StorageBuffer() implements Role {}

  record UniformBuffer() implements Role {}

  /** An {@code IntImage2D}, or else an {@code Image2D}. */
  record StorageImage(boolean holdsIntegers, TexelFormat format) implements Role {}

  record Texture() implements Role {}

  record Sampler() implements Role {}

  /** Any other object. A device cannot take it, so it has to be bound when compiling. */
  record HostObject() implements Role {}

  /** One whose annotation, such as {@code Shared}, needs another type, such as "an array". */
  record Misannotated(String annotation, String needs) implements Role {}
}
