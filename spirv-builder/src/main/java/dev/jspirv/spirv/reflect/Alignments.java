package dev.jspirv.spirv.reflect;

import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.stream.LongStream;

/** Vulkan's base alignments (std430) or extended alignments (std140), and who obeys them. */
final class Alignments {
  private static final int ROW = 16;

  private final boolean extended;
  private final IdentityHashMap<DataType, Long> ofStructs = new IdentityHashMap<>();
  private final IdentityHashMap<DataType, Map<Long, Boolean>> obeying = new IdentityHashMap<>();

  Alignments(boolean extended) {
    this.extended = extended;
  }

  long of(DataType type) {
    return switch (type) {
      case DataType.Scalar scalar -> scalar.size();
      case DataType.Vector vector -> vector.component().size() * Math.min(4, even(vector.count()));
      case DataType.Matrix matrix -> {
        int count = matrix.rowMajor() ? matrix.columns() : matrix.column().count();
        yield aggregate(of(new DataType.Vector(matrix.column().component(), count)));
      }
      case DataType.Array array -> aggregate(of(array.element()));
      case DataType.RuntimeArray array -> aggregate(of(array.element()));
      case DataType.Struct struct -> ofStruct(struct);
      case DataType.Image image -> 1;
      case DataType.Opaque opaque -> Math.max(1, opaque.size());
    };
  }

  private static int even(int count) {
    return count + count % 2;
  }

  private long aggregate(long alignment) {
    return extended ? Math.max(alignment, ROW) : alignment;
  }

  private long ofStruct(DataType.Struct struct) {
    Long found = ofStructs.get(struct);
    if (found != null) return found;
    long alignment = aggregate(1);
    for (DataType.Member member : struct.members()) {
      alignment = Math.max(alignment, of(member.type()));
    }
    ofStructs.put(struct, alignment);
    return alignment;
  }

  /** The first offset from {@code next} on at which a value may lie. */
  long place(long next, DataType type) {
    long alignment = of(type);
    return Math.ceilDiv(next, alignment) * alignment;
  }

  long padded(DataType type) {
    return place(type.size(), type);
  }

  /** The bytes that no other member may share: only scalars and vectors give up their padding. */
  long occupied(DataType type) {
    return type instanceof DataType.Vector ? type.size() : padded(type);
  }

  /** Whether a type's offsets and strides follow these rules, as relaxed by Vulkan 1.1. */
  boolean obeyedBy(DataType type) {
    return obeyedAt(0, type);
  }

  /** Whether a vector straddles two rows depends on where in a row its container starts. */
  private boolean obeyedAt(long start, DataType type) {
    Map<Long, Boolean> known = obeying.computeIfAbsent(type, absent -> new HashMap<>());
    long inRow = start % ROW;
    Boolean found = known.get(inRow);
    if (found != null) return found;
    boolean obeys =
        switch (type) {
          case DataType.Matrix matrix -> matrix.stride() % of(type) == 0;
          case DataType.Array array ->
              array.stride() % of(type) == 0
                  && elementsObey(inRow, array.element(), array.stride(), array.length());
          case DataType.RuntimeArray array ->
              array.stride() % of(type) == 0
                  && elementsObey(inRow, array.element(), array.stride(), ROW);
          case DataType.Struct struct -> membersObey(inRow, struct);
          default -> true;
        };
    known.put(inRow, obeys);
    return obeys;
  }

  private boolean elementsObey(long start, DataType element, long stride, long count) {
    return LongStream.range(0, Math.clamp(count, 1, ROW))
        .allMatch(i -> obeyedAt(start + i * stride, element));
  }

  private boolean membersObey(long start, DataType.Struct struct) {
    long next = 0;
    for (DataType.Member member :
        struct.members().stream()
            .sorted(Comparator.comparingLong(DataType.Member::offset))
            .toList()) {
      long offset = start + member.offset();
      if (member.offset() < next || !isAligned(offset, member)) return false;
      if (!obeyedAt(offset, member.type())) return false;
      next = member.offset() + occupied(member.type());
    }
    return true;
  }

  private boolean isAligned(long offset, DataType.Member member) {
    if (!(member.type() instanceof DataType.Vector vector)) return offset % of(member.type()) == 0;
    boolean straddles =
        vector.size() <= ROW ? offset % ROW + vector.size() > ROW : offset % ROW != 0;
    return offset % vector.component().size() == 0 && !straddles;
  }
}
