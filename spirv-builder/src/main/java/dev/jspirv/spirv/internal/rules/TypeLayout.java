package dev.jspirv.spirv.internal.rules;

import dev.jspirv.spirv.reflect.DataType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.LongStream;

/**
 * One {@link BlockLayout} applied to {@link DataType}s: it lays out new ones, and says whether
 * those of a module obey it. It remembers each struct, so that shared ones are visited once.
 */
public final class TypeLayout {
  private static final int ROW = BlockLayout.ROW;

  private final BlockLayout rules;
  private final IdentityHashMap<DataType, Long> ofStructs = new IdentityHashMap<>();
  private final IdentityHashMap<DataType, Map<Long, Boolean>> obeying = new IdentityHashMap<>();

  public TypeLayout(BlockLayout rules) {
    this.rules = rules;
  }

  public long alignment(DataType type) {
    return switch (type) {
      case DataType.Scalar scalar -> scalar.size();
      case DataType.Vector vector ->
          rules.vectorAlignment(vector.component().size(), vector.count());
      case DataType.Matrix matrix -> {
        int count = matrix.rowMajor() ? matrix.columns() : matrix.column().count();
        yield rules.aggregateAlignment(
            alignment(new DataType.Vector(matrix.column().component(), count)));
      }
      case DataType.Array array -> rules.aggregateAlignment(alignment(array.element()));
      case DataType.RuntimeArray array -> rules.aggregateAlignment(alignment(array.element()));
      case DataType.Struct struct -> ofStruct(struct);
      case DataType.Image image -> 1;
      case DataType.Opaque opaque -> Math.max(1, opaque.size());
    };
  }

  private long ofStruct(DataType.Struct struct) {
    Long found = ofStructs.get(struct);
    if (found != null) return found;
    long alignment = rules.aggregateAlignment(1);
    for (DataType.Member member : struct.members()) {
      alignment = Math.max(alignment, alignment(member.type()));
    }
    ofStructs.put(struct, alignment);
    return alignment;
  }

  /** The first offset from {@code next} on at which a value may lie. */
  public long place(long next, DataType type) {
    return BlockLayout.roundUp(next, alignment(type));
  }

  /** The distance between the elements of an array of this type. */
  public long stride(DataType element) {
    return rules.arrayStride(element.size(), alignment(element));
  }

  /** The bytes that no other member may share: only scalars and vectors give up their padding. */
  public long occupied(DataType type) {
    return type instanceof DataType.Vector ? type.size() : place(type.size(), type);
  }

  /** A column-major matrix. */
  public DataType.Matrix matrix(DataType.Vector column, int columns) {
    return new DataType.Matrix(column, columns, (int) stride(column), false);
  }

  /** A struct whose members lie one after another, in the order of the map. */
  public DataType.Struct struct(String name, SequencedMap<String, DataType> memberTypes) {
    BlockLayout.StructCursor cursor = rules.struct();
    List<DataType.Member> members = new ArrayList<>();
    long size = 0;
    for (Map.Entry<String, DataType> member : memberTypes.entrySet()) {
      DataType type = member.getValue();
      long offset = cursor.add(occupied(type), alignment(type));
      members.add(new DataType.Member(member.getKey(), offset, type));
      size = offset + type.size();
    }
    return new DataType.Struct(name, members, size);
  }

  /** Whether a type's offsets and strides follow these rules, as relaxed by Vulkan 1.1. */
  public boolean obeyedBy(DataType type) {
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
          case DataType.Matrix matrix -> matrix.stride() % alignment(type) == 0;
          case DataType.Array array ->
              array.stride() % alignment(type) == 0
                  && elementsObey(inRow, array.element(), array.stride(), array.length());
          case DataType.RuntimeArray array ->
              array.stride() % alignment(type) == 0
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
    if (!(member.type() instanceof DataType.Vector vector)) {
      return offset % alignment(member.type()) == 0;
    }
    boolean straddles =
        vector.size() <= ROW ? offset % ROW + vector.size() > ROW : offset % ROW != 0;
    return offset % vector.component().size() == 0 && !straddles;
  }
}
