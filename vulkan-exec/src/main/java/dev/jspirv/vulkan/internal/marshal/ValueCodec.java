package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.internal.rules.ScalarBits;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moves Java values to and from memory laid out as a module's type. A record, an array or a list
 * stands for a struct, a vector, an array or the columns of a matrix, part by part.
 */
public final class ValueCodec {
  private ValueCodec() {}

  /**
   * Writes {@code value} at byte {@code at}.
   *
   * @throws Mismatch if it does not have the shape of {@code type}
   */
  public static void put(ByteBuffer memory, int at, DataType declared, @Nullable Object value) {
    DataType type =
        value instanceof Record ? PackedRecords.asHeldBy(value.getClass(), declared) : declared;
    if (type instanceof DataType.Scalar scalar) {
      ScalarBits.store(memory, at, scalar.bits(), ScalarCodec.bits(value, scalar));
      return;
    }
    if (type instanceof DataType.Opaque address && address.size() == 8 && value instanceof Long l) {
      memory.putLong(at, l);
      return;
    }
    if (value == null) throw Mismatch.of(null, type);
    if (value.getClass().isRecord() && type instanceof DataType.Struct) {
      requireOrder(value.getClass(), type);
    }
    int count = TypeParts.count(type);
    int given = partCountOf(value);
    if (count == 1 && type instanceof DataType.Struct && !standsForStruct(value, given, type)) {
      put(memory, at + (int) TypeParts.offset(type, 0), TypeParts.part(type, 0), value);
      return;
    }
    if (given < 0 || count < 0) throw Mismatch.of(value, type);
    if (given != count) throw wrongCount(type, Mismatch.describe(value), given);
    if (moveAtOnce(memory, at, type, value, true)) return;
    for (int i = 0; i < count; i++) {
      try {
        put(
            memory,
            at + (int) TypeParts.offset(type, i),
            TypeParts.part(type, i),
            partOf(value, i));
      } catch (Mismatch mismatch) {
        throw mismatch.within(step(type, i));
      }
    }
  }

  /** Moves a whole array of primitives; false unless memory has them just as a buffer would. */
  private static boolean moveAtOnce(
      ByteBuffer memory, int at, DataType type, Object value, boolean isPut) {
    Class<?> element = value.getClass().componentType();
    if (!(type instanceof DataType.Array array) || element == null || !element.isPrimitive()) {
      return false;
    }
    BufferElements<?> elements = BufferElements.of(value.getClass());
    if (!elements.type().equals(array.element()) || elements.stride() != array.stride()) {
      return false;
    }
    move(elements, memory.slice(at, (int) array.size()).order(memory.order()), value, isPut);
    return true;
  }

  private static <A> void move(
      BufferElements<A> elements, ByteBuffer window, Object array, boolean isPut) {
    elements.move(window, elements.arrayType().cast(array), 0, Array.getLength(array), isPut);
  }

  /** Whether a value for a struct of one member stands for the struct, not for the member. */
  private static boolean standsForStruct(Object value, int given, DataType struct) {
    if (given != 1) return false;
    return TypeParts.count(TypeParts.part(struct, 0)) < 0 || partCountOf(partOf(value, 0)) >= 0;
  }

  /**
   * Reads a value of a class that {@link #require} accepts.
   *
   * @throws Mismatch if a record's constructor changes what it is given
   */
  public static @Nullable Object get(ByteBuffer memory, int at, DataType type, Class<?> javaType) {
    Object value = construct(memory, at, type, javaType);
    requireSameState(memory, at, type, javaType, value);
    return value;
  }

  /**
   * A record in memory has been through its constructor once, in a kernel or on the host. Making an
   * object of it runs the constructor again, which is right only if that changes nothing.
   */
  private static void requireSameState(
      ByteBuffer memory, int at, DataType type, Class<?> javaType, @Nullable Object value) {
    if (PackedRecords.floatsOf(javaType).isPresent()) return;
    if (type instanceof DataType.Scalar scalar) {
      Object stored = ScalarCodec.get(memory, at, scalar, javaType);
      if (Objects.equals(stored, value)) return;
      throw changedByConstructor(stored, value);
    }
    int count = TypeParts.count(type);
    if (value == null || partCountOf(value) != count) {
      throw changedByConstructor(type.describe(), Mismatch.describe(value));
    }
    if (javaType.isArray()) {
      Object stored = Array.newInstance(javaType.componentType(), count);
      if (moveAtOnce(memory, at, type, stored, false) && Objects.deepEquals(stored, value)) return;
    }
    RecordAccess record = javaType.isRecord() ? RecordAccess.of(javaType) : null;
    for (int i = 0; i < count; i++) {
      try {
        requireSameState(
            memory,
            at + (int) TypeParts.offset(type, i),
            TypeParts.part(type, i),
            record == null
                ? javaType.componentType()
                : RecordAccess.typeOf(record.components().get(i)),
            record == null ? Array.get(value, i) : record.get(value, i));
      } catch (Mismatch mismatch) {
        throw mismatch.within(
            record == null ? "[" + i + "]" : "." + record.components().get(i).getName());
      }
    }
  }

  static Mismatch changedByConstructor(@Nullable Object stored, @Nullable Object constructed) {
    return new Mismatch(
        "is %s in memory, but a record's constructor turns that into %s: move that work from the constructor to a static method"
            .formatted(stored, constructed));
  }

  private static @Nullable Object construct(
      ByteBuffer memory, int at, DataType declared, Class<?> javaType) {
    DataType type = PackedRecords.asHeldBy(javaType, declared);
    if (type instanceof DataType.Scalar scalar) {
      return ScalarCodec.get(memory, at, scalar, javaType);
    }
    int count = TypeParts.count(type);
    if (javaType.isArray()) {
      Class<?> element = javaType.componentType();
      Object array = Array.newInstance(element, count);
      if (moveAtOnce(memory, at, type, array, false)) return array;
      for (int i = 0; i < count; i++) {
        Array.set(
            array,
            i,
            construct(
                memory, at + (int) TypeParts.offset(type, i), TypeParts.part(type, i), element));
      }
      return array;
    }
    RecordAccess shape = RecordAccess.of(javaType);
    @Nullable Object[] parts = new Object[count];
    for (int i = 0; i < count; i++) {
      Class<?> component = RecordAccess.typeOf(shape.components().get(i));
      parts[i] =
          construct(
              memory, at + (int) TypeParts.offset(type, i), TypeParts.part(type, i), component);
    }
    return shape.create(parts);
  }

  /** Throws a {@link Mismatch} unless {@code javaType} holds every value of {@code type}. */
  static void require(Class<?> javaType, DataType declared) {
    DataType type = PackedRecords.asHeldBy(javaType, declared);
    int count = TypeParts.count(type);
    boolean fits =
        type instanceof DataType.Scalar scalar
            ? ScalarCodec.holds(javaType, scalar)
            : count > 0 && (javaType.isRecord() || javaType.isArray());
    if (!fits) throw new Mismatch("is " + type.describe() + ", not " + javaType.getSimpleName());
    List<RecordComponent> components = List.of();
    if (javaType.isRecord()) {
      components = RecordAccess.of(javaType).components();
      if (components.size() != count) {
        throw wrongCount(type, javaType.getSimpleName(), components.size());
      }
      requireOrder(javaType, type);
    }
    for (int i = 0; i < count; i++) {
      try {
        require(
            javaType.isArray() ? javaType.componentType() : RecordAccess.typeOf(components.get(i)),
            TypeParts.part(type, i));
      } catch (Mismatch mismatch) {
        throw mismatch.within(step(type, i));
      }
    }
  }

  /** Parts pair up by position, so a name that the module has elsewhere is surely a mistake. */
  private static void requireOrder(Class<?> recordType, DataType type) {
    if (!(type instanceof DataType.Struct struct)) return;
    List<RecordComponent> components = RecordAccess.of(recordType).components();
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
            .formatted(type.describe(), TypeParts.count(type), given, givenCount));
  }

  private static int partCountOf(@Nullable Object value) {
    if (value instanceof Record) return RecordAccess.of(value.getClass()).components().size();
    if (value instanceof List<?> list) return list.size();
    return value != null && value.getClass().isArray() ? Array.getLength(value) : -1;
  }

  private static @Nullable Object partOf(Object value, int index) {
    if (value instanceof Record) {
      RecordAccess record = RecordAccess.of(value.getClass());
      return ScalarCodec.stored(record.get(value, index), record.components().get(index).getType());
    }
    return value instanceof List<?> list
        ? list.get(index)
        : ScalarCodec.stored(Array.get(value, index), value.getClass().componentType());
  }

  static String step(DataType type, int index) {
    String name = type instanceof DataType.Struct s ? s.members().get(index).name() : "";
    return name.isEmpty() ? "[" + index + "]" : "." + name;
  }
}
