package dev.jspirv.cli.run;

import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.Layouts;
import dev.jspirv.cli.data.Scalars;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** Java's primitives, enums, records and arrays, as a compiled kernel would have them in memory. */
final class JavaValues {
  private static final int MAX_DEPTH = 64;
  private static final int STD140_ALIGNMENT = 16;

  private record Placed(DataType type, long alignment) {
    long stride() {
      return Math.ceilDiv(type.size(), alignment) * alignment;
    }
  }

  private JavaValues() {}

  /** The layout of a parameter's type, by std140 or else std430. */
  static DataType layout(Class<?> type, boolean std140) {
    if (!type.isArray()) return place(type, std140, 0).type;
    Placed element = place(type.componentType(), std140, 0);
    return new DataType.RuntimeArray(element.type, element.stride());
  }

  private static Placed place(Class<?> type, boolean std140, int depth) {
    if (type.isPrimitive() || type.isEnum()) return new Placed(scalar(type), scalar(type).size());
    if (!type.isRecord() || depth > MAX_DEPTH) {
      throw Failure.input("a " + type.getSimpleName() + " cannot be given on the command line");
    }
    RecordComponent[] components = type.getRecordComponents();
    boolean vocabulary = type.getPackageName().equals(Kernel.class.getPackageName());
    if (vocabulary && components[0].getType().isPrimitive()) {
      Scalar component = scalar(components[0].getType());
      return new Placed(
          new DataType.Vector(component, components.length),
          component.size() * (components.length == 2 ? 2 : 4));
    }
    List<DataType.Member> members = new ArrayList<>();
    long alignment = std140 ? STD140_ALIGNMENT : 1;
    long next = 0;
    long size = 0;
    for (RecordComponent component : components) {
      Placed member = place(component.getType(), std140, depth + 1);
      long aligned = vocabulary && std140 ? STD140_ALIGNMENT : member.alignment;
      long offset = Math.ceilDiv(next, aligned) * aligned;
      members.add(new DataType.Member(component.getName(), offset, member.type));
      size = offset + member.type.size();
      next = member.type instanceof DataType.Struct ? offset + member.stride() : size;
      alignment = Math.max(alignment, aligned);
    }
    return new Placed(new DataType.Struct(type.getSimpleName(), members, size), alignment);
  }

  static Scalar scalar(Class<?> type) {
    return switch (type.getName()) {
      case "boolean" -> new Scalar(Scalar.Kind.UNSIGNED, 32);
      case "char" -> new Scalar(Scalar.Kind.UNSIGNED, 16);
      case "byte" -> new Scalar(Scalar.Kind.SIGNED, 8);
      case "short" -> new Scalar(Scalar.Kind.SIGNED, 16);
      case "long" -> new Scalar(Scalar.Kind.SIGNED, 64);
      case "float" -> new Scalar(Scalar.Kind.FLOAT, 32);
      case "double" -> new Scalar(Scalar.Kind.FLOAT, 64);
      default -> new Scalar(Scalar.Kind.SIGNED, 32);
    };
  }

  static Object read(Data data, Class<?> type) {
    PrimitiveIterator.OfLong bits = bitsOf(data);
    if (!(data.type() instanceof DataType.Array layout)) return read(bits, type);
    Object array = Array.newInstance(type.componentType(), (int) layout.length());
    for (int i = 0; i < layout.length(); i++) Array.set(array, i, read(bits, type.componentType()));
    return array;
  }

  static PrimitiveIterator.OfLong bitsOf(Data data) {
    LongStream.Builder all = LongStream.builder();
    data.forEach((type, bits) -> all.add(bits));
    return all.build().iterator();
  }

  private static Object read(PrimitiveIterator.OfLong source, Class<?> type) {
    if (type.isRecord()) {
      Class<?>[] types =
          Arrays.stream(type.getRecordComponents())
              .map(RecordComponent::getType)
              .toArray(Class<?>[]::new);
      Object[] parts = new Object[types.length];
      for (int i = 0; i < parts.length; i++) parts[i] = read(source, types[i]);
      return construct(type, types, parts);
    }
    long bits = source.nextLong();
    if (type.isEnum()) {
      Object[] constants = type.getEnumConstants();
      if (bits < constants.length) return constants[(int) bits];
      throw Failure.usage(type.getSimpleName() + " has no constant number " + (int) bits);
    }
    return switch (type.getName()) {
      case "boolean" -> Boolean.valueOf(bits != 0);
      case "char" -> Character.valueOf((char) bits);
      case "byte" -> Byte.valueOf((byte) bits);
      case "short" -> Short.valueOf((short) bits);
      case "int" -> Integer.valueOf((int) bits);
      default -> Scalars.box(bits, scalar(type));
    };
  }

  private static Object construct(Class<?> record, Class<?>[] types, Object[] parts) {
    try {
      Constructor<?> canonical = record.getDeclaredConstructor(types);
      canonical.setAccessible(true);
      return canonical.newInstance(parts);
    } catch (InvocationTargetException e) {
      throw Failure.input(
          "the constructor of " + record.getSimpleName() + " threw " + e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot construct " + record, e);
    }
  }

  /** Puts an array's elements back into the memory that it was read from. */
  static void write(Object array, Data data) {
    LongStream.Builder all = LongStream.builder();
    for (int i = 0; i < Array.getLength(array); i++) flatten(Array.get(array, i), all);
    write(all.build().iterator(), data);
  }

  static void write(PrimitiveIterator.OfLong bits, Data data) {
    Layouts.walk(
        data.type(), 0, (offset, type) -> Scalars.put(data.bytes(), offset, type, bits.nextLong()));
  }

  @SuppressWarnings("EnumOrdinal") // A kernel holds an enum as its ordinal.
  private static void flatten(Object value, LongConsumer bits) {
    switch (value) {
      case Float number -> bits.accept(Float.floatToRawIntBits(number));
      case Double number -> bits.accept(Double.doubleToRawLongBits(number));
      case Number number -> bits.accept(number.longValue());
      case Boolean truth -> bits.accept(truth ? 1 : 0);
      case Character character -> bits.accept(character);
      case Enum<?> constant -> bits.accept(constant.ordinal());
      case null -> throw Failure.input("the kernel stored null, which no buffer can hold");
      default -> {
        for (RecordComponent component : value.getClass().getRecordComponents()) {
          flatten(get(component.getAccessor(), value), bits);
        }
      }
    }
  }

  private static Object get(Method accessor, Object record) {
    try {
      accessor.setAccessible(true);
      return accessor.invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call " + accessor, e);
    }
  }
}
