package dev.jspirv.spirv.reflect;

import java.util.Comparator;
import java.util.IdentityHashMap;

/** Vulkan's base alignments (std430) or extended alignments (std140), and who obeys them. */
final class Alignments {
  private static final int ROW = 16;

  private final boolean extended;
  private final IdentityHashMap<DataType, Long> ofStructs = new IdentityHashMap<>();
  private final IdentityHashMap<DataType, Boolean> obeyingStructs = new IdentityHashMap<>();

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
    return switch (type) {
      case DataType.Matrix matrix -> matrix.stride() % of(type) == 0;
      case DataType.Array array -> array.stride() % of(type) == 0 && obeyedBy(array.element());
      case DataType.RuntimeArray array ->
          array.stride() % of(type) == 0 && obeyedBy(array.element());
      case DataType.Struct struct -> {
        Boolean found = obeyingStructs.get(struct);
        boolean obeys = found != null ? found : membersObey(struct);
        obeyingStructs.put(struct, obeys);
        yield obeys;
      }
      default -> true;
    };
  }

  private boolean membersObey(DataType.Struct struct) {
    long next = 0;
    for (DataType.Member member :
        struct.members().stream()
            .sorted(Comparator.comparingLong(DataType.Member::offset))
            .toList()) {
      if (member.offset() < next || !isAligned(member) || !obeyedBy(member.type())) return false;
      next = member.offset() + occupied(member.type());
    }
    return true;
  }

  private boolean isAligned(DataType.Member member) {
    long offset = member.offset();
    if (!(member.type() instanceof DataType.Vector vector)) return offset % of(member.type()) == 0;
    boolean straddles =
        vector.size() <= ROW ? offset % ROW + vector.size() > ROW : offset % ROW != 0;
    return offset % vector.component().size() == 0 && !straddles;
  }
}
