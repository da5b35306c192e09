package dev.jspirv.frontend.internal.declaration;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.grammar.ExecutionModel;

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
   * empty. With two dimensions the count is of rows; with one, {@code columns} is 0.
   */
  record SharedArray(int count, String times, int columns) implements Role {}

  record StorageBuffer() implements Role {}

  /** A pointer or a large array, whose address is a push constant. */
  record Address() implements Role {}

  /** A NIO buffer of some primitive but bytes, which is a storage buffer too. */
  record TypedBuffer() implements Role {}

  /** A {@code ByteBuffer} or a {@code MemorySegment}, which is passed as a large array is. */
  record RawMemory() implements Role {}

  /** A {@link HostObject} of a kernel that lies among the host's objects, behind one link. */
  record LinkedObject() implements Role {}

  record UniformBuffer() implements Role {}

  /** An image of ints or of floats, in 2 or 3 dimensions. */
  record StorageImage(boolean holdsIntegers, int dimensions, TexelFormat format) implements Role {}

  /** An array of images or textures in one binding; {@code count} is 0 if it was not given. */
  record Descriptors(Role each, int count) implements Role {}

  record Texture3D() implements Role {}

  record Texture() implements Role {}

  record TextureArray() implements Role {}

  record TextureCube() implements Role {}

  /** The {@code Vertex} or the {@code Fragment}, by the stage that has it. */
  record BuiltIns(ExecutionModel stage) implements Role {}

  /** An element of a vertex buffer. */
  record Attributes(boolean perInstance) implements Role {}

  record Sampler() implements Role {}

  /**
   * Any other object: a record of varyings or of push constants, or something to bind when
   * compiling.
   */
  record HostObject() implements Role {}

  /** One whose annotation, such as {@code Shared}, needs another type, such as "an array". */
  record Misannotated(String annotation, String needs) implements Role {}
}
