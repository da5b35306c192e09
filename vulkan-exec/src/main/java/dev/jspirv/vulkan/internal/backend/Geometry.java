package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.TexelFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The vertices of a draw.
 *
 * @param attributes one for each location that the vertex shader lists, by location
 */
public record Geometry(List<Attribute> attributes, Optional<Indices> indices, Counts counts) {
  /** The words of VkDrawIndirectCommand: vertices, instances, first vertex, first instance. */
  public static final int WORDS = 4;

  /**
   * The words of VkDrawIndexedIndirectCommand: indices, instances, first index, base vertex, first
   * instance.
   */
  public static final int INDEXED_WORDS = 5;

  /**
   * The values of one location. Channels that are not stored read as 0, 0, 0, 1.
   *
   * @param offset where the first value starts in {@code buffer}
   * @param format how each channel is encoded
   * @param channels how many are stored, which may be fewer than the format's
   */
  public record Attribute(
      int location,
      Descriptor.Range buffer,
      long offset,
      int stride,
      boolean perInstance,
      TexelFormat format,
      int channels) {
    /** How many whole values the buffer has. With a stride of 0 they never end. */
    public long length() {
      long spare = buffer.bytes() - offset - channels * format.channelBits() / Byte.SIZE;
      if (spare < 0) return 0;
      return stride == 0 ? Long.MAX_VALUE : spare / stride + 1;
    }
  }

  /** Unsigned indices of 1, 2 or 4 bytes each. None restarts a strip, and none has been checked. */
  public record Indices(Descriptor.Range buffer, int width) {
    public long length() {
      return buffer.bytes() / width;
    }
  }

  /** How many vertices and instances to draw. */
  public sealed interface Counts {}

  /**
   * Counts that have been checked against the buffers. They may be 0.
   *
   * @param first the first vertex; in an indexed draw, the first index
   * @param baseVertex what is added to each index
   */
  public record Direct(long first, long count, long firstInstance, long instances, int baseVertex)
      implements Counts {}

  /** {@link #WORDS} or {@link #INDEXED_WORDS} words, read when the command runs. */
  public record Indirect(Descriptor.Range words) implements Counts {}

  public Geometry with(Counts changed) {
    return new Geometry(attributes, indices, changed);
  }

  /** With one more attribute, in place of any that has its location. */
  public Geometry with(Attribute added) {
    Stream<Attribute> others = attributes.stream().filter(old -> old.location != added.location);
    return new Geometry(
        Stream.concat(others, Stream.of(added))
            .sorted(Comparator.comparingInt(Attribute::location))
            .toList(),
        indices,
        counts);
  }

  public Optional<Attribute> attributeAt(int location) {
    return attributes.stream().filter(attribute -> attribute.location == location).findFirst();
  }

  /** Whether it is known to have no vertex. Its buffers may then be empty. */
  public boolean isEmpty() {
    return counts instanceof Direct direct && (direct.count == 0 || direct.instances == 0);
  }

  /**
   * The end of what {@code first + count} may reach: the indices, or else the shortest attribute.
   */
  public long mostVertices() {
    return indices.map(Indices::length).orElseGet(() -> shortest(false));
  }

  /** The end of what {@code firstInstance + instances} may reach. */
  public long mostInstances() {
    return shortest(true);
  }

  /** All the memory that it reads. */
  public List<Descriptor.Range> reads() {
    List<Descriptor.Range> ranges = new ArrayList<>();
    for (Attribute attribute : attributes) ranges.add(attribute.buffer);
    indices.ifPresent(list -> ranges.add(list.buffer));
    if (counts instanceof Indirect indirect) ranges.add(indirect.words);
    return ranges;
  }

  private long shortest(boolean perInstance) {
    return attributes.stream()
        .filter(attribute -> attribute.perInstance == perInstance)
        .mapToLong(Attribute::length)
        .min()
        .orElse(Long.MAX_VALUE);
  }
}
