package dev.jspirv.spirv.internal.rules;

/**
 * The three sets of rules in "Offset and Stride Assignment" of the Vulkan specification. They take
 * sizes and alignments, in bytes, so that any representation of types can follow them. A scalar is
 * aligned to its size, and a matrix lies like an array of its columns.
 */
public enum BlockLayout {
  /** Base alignments. */
  STD430,
  /** Extended alignments: arrays, matrices and structs align to {@link #ROW}. */
  STD140,
  /** Scalar alignments, as in C. */
  SCALAR;

  /** The size of four 32-bit components. */
  public static final int ROW = 16;

  /** A vector of three aligns like one of four. A count of 1 gives a scalar's alignment. */
  public long vectorAlignment(long componentSize, int count) {
    return this == SCALAR || count == 1 ? componentSize : componentSize * (count == 2 ? 2 : 4);
  }

  /** The alignment of an array, a matrix or a struct, from the largest among its parts. */
  public long aggregateAlignment(long partAlignment) {
    return this == STD140 ? Math.max(partAlignment, ROW) : partAlignment;
  }

  /** The distance between the elements of an array, or the columns of a matrix. */
  public long arrayStride(long elementSize, long elementAlignment) {
    return roundUp(elementSize, aggregateAlignment(elementAlignment));
  }

  /** Starts a struct with no members. */
  public StructCursor struct() {
    return new StructCursor(aggregateAlignment(1));
  }

  public static long roundUp(long size, long alignment) {
    return Math.ceilDiv(size, alignment) * alignment;
  }

  /** Places the members of one struct, each after the one before. */
  public static final class StructCursor {
    private long alignment;
    private long end;

    private StructCursor(long alignment) {
      this.alignment = alignment;
    }

    /**
     * Appends a member and gives its offset.
     *
     * @param size with the padding at its end, unless it is a scalar or a vector
     */
    public long add(long size, long memberAlignment) {
      return addAt(roundUp(end, memberAlignment), size, memberAlignment);
    }

    /** Appends a member whose offset is given. */
    public long addAt(long offset, long size, long memberAlignment) {
      alignment = Math.max(alignment, memberAlignment);
      end = Math.max(end, offset + size);
      return offset;
    }

    public long alignment() {
      return alignment;
    }

    /** Where the members end. */
    public long end() {
      return end;
    }

    /** The size of the struct, with the padding at its end. */
    public long paddedSize() {
      return roundUp(end, alignment);
    }
  }
}
