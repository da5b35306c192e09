package dev.jspirv.vulkan.internal.layout;

import dev.jspirv.spirv.reflect.DataType;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves Java values to and from memory laid out as a module's type. A record, an array or a list
 * stands for a struct, a vector, an array or the columns of a matrix, part by part.
 */
public final class Values {
  private Values() {}

  /**
   * Writes {@code value} at byte {@code at}.
   *
   * @throws Mismatch if it does not have the shape of {@code type}
   */
  public static void put(ByteBuffer memory, int at, DataType type, @Nullable Object value) {
    if (type instanceof DataType.Scalar scalar) {
      Scalars.put(memory, at, scalar, Scalars.bits(value, scalar));
      return;
    }
    if (type instanceof DataType.Opaque address && address.size() == 8 && value instanceof Long l) {
      memory.putLong(at, l);
      return;
    }
    if (value != null && value.getClass().isRecord() && type instanceof DataType.Struct) {
      requireOrder(value.getClass(), type);
    }
    int count = partCount(type);
    int given = partCountOf(value);
    if (count == 1 && type instanceof DataType.Struct && !wrapsItself(value, given, type)) {
      put(memory, at + (int) offset(type, 0), part(type, 0), value);
      return;
    }
    if (value == null || given < 0 || count < 0) throw Mismatch.of(value, type);
    if (given != count) throw wrongCount(type, Mismatch.describe(value), given);
    for (int i = 0; i < count; i++) {
      try {
        put(memory, at + (int) offset(type, i), part(type, i), partOf(value, i));
      } catch (Mismatch mismatch) {
        throw mismatch.within(step(type, i));
      }
    }
  }

  /** Whether a value for a struct of one member stands for the struct, not for the member. */
  private static boolean wrapsItself(@Nullable Object value, int given, DataType struct) {
    if (value == null || given != 1) return false;
    return partCount(part(struct, 0)) < 0 || partCountOf(partOf(value, 0)) >= 0;
  }

  /** Reads a value of a class that {@link #require} accepts. */
  static Object get(ByteBuffer memory, int at, DataType type, Class<?> javaType) {
    if (type instanceof DataType.Scalar scalar) return Scalars.get(memory, at, scalar, javaType);
    int count = partCount(type);
    if (javaType.isArray()) {
      Class<?> element = javaType.componentType();
      Object array = Array.newInstance(element, count);
      for (int i = 0; i < count; i++) {
        Array.set(array, i, get(memory, at + (int) offset(type, i), part(type, i), element));
      }
      return array;
    }
    RecordShape shape = RecordShape.of(javaType);
    Object[] parts = new Object[count];
    for (int i = 0; i < count; i++) {
      Class<?> component = shape.components().get(i).getType();
      parts[i] = get(memory, at + (int) offset(type, i), part(type, i), component);
    }
    return shape.create(parts);
  }

  /** Throws a {@link Mismatch} unless {@code javaType} holds every value of {@code type}. */
  static void require(Class<?> javaType, DataType type) {
    int count = partCount(type);
    boolean fits =
        type instanceof DataType.Scalar scalar
            ? Scalars.holds(javaType, scalar)
            : count > 0 && (javaType.isRecord() || javaType.isArray());
    if (!fits) throw new Mismatch("is " + type.describe() + ", not " + javaType.getSimpleName());
    List<RecordComponent> components = List.of();
    if (javaType.isRecord()) {
      components = RecordShape.of(javaType).components();
      if (components.size() != count) {
        throw wrongCount(type, javaType.getSimpleName(), components.size());
      }
      requireOrder(javaType, type);
    }
    for (int i = 0; i < count; i++) {
      try {
        require(
            javaType.isArray() ? javaType.componentType() : components.get(i).getType(),
            part(type, i));
      } catch (Mismatch mismatch) {
        throw mismatch.within(step(type, i));
      }
    }
  }

  /** Parts pair up by position, so a name that the module has elsewhere is surely a mistake. */
  private static void requireOrder(Class<?> recordType, DataType type) {
    if (!(type instanceof DataType.Struct struct)) return;
    List<RecordComponent> components = RecordShape.of(recordType).components();
    if (components.size() != struct.members().size()) return;
    for (int i = 0; i < components.size(); i++) {
      String name = components.get(i).getName();
      String declared = struct.members().get(i).name();
      if (!name.equals(declared) && struct.member(name).isPresent()) {
        throw new Mismatch(
            "has `%s` where %s has `%s`: put the components in the module's order"
                .formatted(declared, recordType.getSimpleName(), name));
      }
    }
  }

  private static Mismatch wrongCount(DataType type, String given, int givenCount) {
    return new Mismatch(
        "is %s, with %d parts, but %s has %d"
            .formatted(type.describe(), partCount(type), given, givenCount));
  }

  private static int partCountOf(@Nullable Object value) {
    if (value instanceof Record) return RecordShape.of(value.getClass()).components().size();
    if (value instanceof List<?> list) return list.size();
    return value != null && value.getClass().isArray() ? Array.getLength(value) : -1;
  }

  private static @Nullable Object partOf(Object value, int index) {
    if (value instanceof Record) return RecordShape.of(value.getClass()).get(value, index);
    return value instanceof List<?> list ? list.get(index) : Array.get(value, index);
  }

  /** The number of parts, or -1 for a type without a fixed number of them. */
  static int partCount(DataType type) {
    return switch (type) {
      case DataType.Vector vector -> vector.count();
      case DataType.Matrix matrix -> matrix.columns();
      case DataType.Array array -> (int) Math.min(array.length(), Integer.MAX_VALUE);
      case DataType.Struct struct -> struct.members().size();
      default -> -1;
    };
  }

  static DataType part(DataType type, int index) {
    return switch (type) {
      case DataType.Vector vector -> vector.component();
      case DataType.Matrix m when m.rowMajor() ->
          new DataType.Array(m.column().component(), m.column().count(), m.stride());
      case DataType.Matrix matrix -> matrix.column();
      case DataType.Array array -> array.element();
      case DataType.RuntimeArray array -> array.element();
      case DataType.Struct struct -> struct.members().get(index).type();
      default -> throw new IllegalArgumentException(type.describe() + " has no parts");
    };
  }

  static long offset(DataType type, int index) {
    return switch (type) {
      case DataType.Vector vector -> index * vector.component().size();
      case DataType.Matrix m -> index * (m.rowMajor() ? m.column().component().size() : m.stride());
      case DataType.Array array -> index * array.stride();
      case DataType.RuntimeArray array -> index * array.stride();
      case DataType.Struct struct -> struct.members().get(index).offset();
      default -> throw new IllegalArgumentException(type.describe() + " has no parts");
    };
  }

  static String step(DataType type, int index) {
    String name = type instanceof DataType.Struct s ? s.members().get(index).name() : "";
    return name.isEmpty() ? "[" + index + "]" : "." + name;
  }
}
