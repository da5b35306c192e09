package dev.jspirv.cli.data;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A type seen as the row of scalars that it holds: members in order, matrices by column. */
public final class FlatLayout {

  private FlatLayout() {}

  /** How many scalars {@link TypeParts#forEachScalar} visits. */
  public static long count(DataType type) {
    return switch (type) {
      case Scalar scalar -> 1;
      case DataType.Vector vector -> vector.count();
      case DataType.Matrix matrix -> (long) matrix.columns() * matrix.column().count();
      case DataType.Array array -> array.length() * count(array.element());
      case DataType.Struct struct ->
          struct.members().stream().mapToLong(m -> count(m.type())).sum();
      case DataType.Opaque opaque -> opaque.size() > 0 ? 1 : 0;
      case DataType.RuntimeArray array -> 0;
      case DataType.Image image -> 0;
    };
  }

  /** The one type of all the scalars, if they have one. */
  public static Optional<Scalar> uniformScalar(DataType type) {
    Set<Scalar> scalars = new HashSet<>();
    collect(type, scalars);
    return scalars.size() == 1 ? scalars.stream().findFirst() : Optional.empty();
  }

  private static void collect(DataType type, Set<Scalar> scalars) {
    switch (type) {
      case DataType.Array array -> collect(array.element(), scalars);
      case DataType.RuntimeArray array -> collect(array.element(), scalars);
      case DataType.Struct struct -> struct.members().forEach(m -> collect(m.type(), scalars));
      default -> TypeParts.forEachScalar(type, (offset, scalar) -> scalars.add(scalar));
    }
  }

  /** What a block of one member holds, and any other type as it is. */
  public static DataType unwrapped(DataType type) {
    return type instanceof DataType.Struct struct
            && struct.members().size() == 1
            && struct.members().getFirst().offset() == 0
        ? unwrapped(struct.members().getFirst().type())
        : type;
  }

  /** The run-time array that a type is or ends in, at its offset. */
  public static Optional<Tail> tail(DataType type) {
    if (type instanceof DataType.RuntimeArray array) return Optional.of(new Tail(0, array));
    if (type instanceof DataType.Struct struct && !struct.members().isEmpty()) {
      DataType.Member last = struct.members().getLast();
      return tail(last.type()).map(inner -> new Tail(last.offset() + inner.offset, inner.array));
    }
    return Optional.empty();
  }

  public record Tail(long offset, DataType.RuntimeArray array) {}

  /** The type with a length for its run-time array. */
  public static DataType sized(DataType type, long length) {
    return switch (type) {
      case DataType.RuntimeArray array ->
          new DataType.Array(array.element(), length, array.stride());
      case DataType.Struct struct when tail(struct).isPresent() -> {
        List<DataType.Member> members = new ArrayList<>(struct.members());
        DataType.Member last = members.removeLast();
        DataType sized = sized(last.type(), length);
        members.add(new DataType.Member(last.name(), last.offset(), sized));
        yield new DataType.Struct(struct.name(), members, last.offset() + sized.size());
      }
      default -> type;
    };
  }

  /** The length of the run-time array at which a type holds this many scalars; 0 if it has none. */
  public static long lengthFor(DataType type, long scalars) {
    long fixed = count(type);
    long each = tail(type).map(tail -> count(tail.array.element())).orElse(0L);
    if (each == 0 ? scalars == fixed : scalars >= fixed && (scalars - fixed) % each == 0) {
      return each == 0 ? 0 : (scalars - fixed) / each;
    }
    String perElement = each + " for each element";
    String wanted =
        each == 0 ? Long.toString(fixed) : fixed == 0 ? perElement : fixed + ", then " + perElement;
    throw Failure.usage(
        "has %d %s, but %s takes %s"
            .formatted(
                scalars, scalars == 1 ? "value" : "values", unwrapped(type).describe(), wanted));
  }
}
