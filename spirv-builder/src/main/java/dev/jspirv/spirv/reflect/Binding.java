package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import java.util.List;
import java.util.Optional;

/**
 * A descriptor slot. Variables of one kind that share a set and a binding number are views of one
 * resource, and make one binding: the first names and types it, and their accesses are united. An
 * entry point's bindings leave out the variables that only other entry points use.
 *
 * @param set the descriptor set
 * @param binding the number within the set
 * @param name the variable's debug name, else that of its block, else empty
 * @param kind what must be bound
 * @param count the number of descriptors: 1 unless it is an array of them, 0 for a run-time array
 * @param type the type of one descriptor: for a buffer, the block's struct
 * @param declared what the kind and the decorations allow
 * @param used what the code does
 * @param variables the variables on this slot
 */
public record Binding(
    int set,
    int binding,
    String name,
    Kind kind,
    int count,
    DataType type,
    Access declared,
    Access used,
    List<Id> variables) {

  /** The kinds of descriptor. */
  public enum Kind {
    /** A StorageBuffer block, or a Uniform BufferBlock. */
    STORAGE_BUFFER,
    /** A Uniform block. */
    UNIFORM_BUFFER,
    /** An image that is read and written by texel. */
    STORAGE_IMAGE,
    /** An image that is fetched from, or sampled with a separate sampler. */
    SAMPLED_IMAGE,
    /** A sampler. */
    SAMPLER,
    /** An image together with its sampler. */
    COMBINED_IMAGE_SAMPLER,
    /** A buffer of formatted texels that is read and written. */
    STORAGE_TEXEL_BUFFER,
    /** A buffer of formatted texels that is only read. */
    UNIFORM_TEXEL_BUFFER,
    /** An attachment that a fragment shader reads. */
    INPUT_ATTACHMENT,
    /** A ray-tracing acceleration structure. */
    ACCELERATION_STRUCTURE,
    /** A resource of any other type. */
    OTHER
  }

  /** Copies the list. */
  public Binding {
    variables = List.copyOf(variables);
  }

  /** The array that ends a buffer's block and takes its length from the buffer. */
  public Optional<DataType.RuntimeArray> runtimeArray() {
    return type instanceof DataType.Struct block
            && !block.members().isEmpty()
            && block.members().getLast().type() instanceof DataType.RuntimeArray array
        ? Optional.of(array)
        : Optional.empty();
  }

  /** The name, or else the slot as {@code 2} or, outside set 0, {@code 1:2}. */
  public String label() {
    if (!name.isEmpty()) return name;
    return set == 0 ? Integer.toString(binding) : set + ":" + binding;
  }
}
