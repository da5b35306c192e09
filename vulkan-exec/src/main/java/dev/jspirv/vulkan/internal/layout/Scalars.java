package dev.jspirv.vulkan.internal.layout;

import dev.jspirv.spirv.reflect.DataType;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts between Java's primitives and a module's scalars, never losing a value silently. */
public final class Scalars {
  private Scalars() {}

  static DataType.Scalar typeOf(Class<?> primitive) {
    return switch (primitive.getName()) {
      case "boolean" -> new DataType.Scalar(DataType.Scalar.Kind.UNSIGNED, 32);
      case "byte" -> new DataType.Scalar(DataType.Scalar.Kind.SIGNED, 8);
      case "short" -> new DataType.Scalar(DataType.Scalar.Kind.SIGNED, 16);
      case "char" -> new DataType.Scalar(DataType.Scalar.Kind.UNSIGNED, 16);
      case "long" -> new DataType.Scalar(DataType.Scalar.Kind.SIGNED, 64);
      case "float" -> new DataType.Scalar(DataType.Scalar.Kind.FLOAT, 32);
      case "double" -> new DataType.Scalar(DataType.Scalar.Kind.FLOAT, 64);
      default -> new DataType.Scalar(DataType.Scalar.Kind.SIGNED, 32);
    };
  }

  /** The bits of {@code value} as {@code type}, zero-extended. */
  public static long bits(@Nullable Object value, DataType.Scalar type) {
    long bits =
        switch (type.kind()) {
          case BOOL -> {
            if (!(value instanceof Boolean truth)) throw Mismatch.of(value, type);
            yield truth ? 1 : 0;
          }
          case SIGNED, UNSIGNED -> integer(value, type);
          case FLOAT -> floating(value, type);
        };
    return type.bits() == 64 ? bits : bits & ((1L << type.bits()) - 1);
  }

  private static long integer(@Nullable Object value, DataType.Scalar type) {
    long number =
        switch (value) {
          case Integer i -> i;
          case Long l -> l;
          case Short s -> s;
          case Byte b -> b;
          case Character c -> c;
          case Boolean truth -> truth ? 1 : 0;
          case Enum<?> constant -> ordinalOf(constant);
          case null, default -> throw Mismatch.of(value, type);
        };
    // Java has no unsigned types, so either reading of the bits is welcome.
    if (type.bits() < 64 && (number < -(1L << (type.bits() - 1)) || number >= 1L << type.bits())) {
      throw new Mismatch("is " + type.describe() + ", which cannot hold " + number);
    }
    return number;
  }

  @SuppressWarnings("EnumOrdinal") // The ordinal is how a kernel sees an enum.
  private static int ordinalOf(Enum<?> constant) {
    return constant.ordinal();
  }

  private static long floating(@Nullable Object value, DataType.Scalar type) {
    if (value instanceof Double d && type.bits() < 64) {
      throw new Mismatch("is " + type.describe() + ", but got the double " + d + ": pass a float");
    }
    boolean widens = value instanceof Integer || value instanceof Long;
    if (!(value instanceof Number number)
        || !(widens || value instanceof Float || value instanceof Double)) {
      throw Mismatch.of(value, type);
    }
    return switch (type.bits()) {
      case 16 -> Float.floatToFloat16(number.floatValue());
      case 32 -> Float.floatToRawIntBits(number.floatValue());
      case 64 -> Double.doubleToRawLongBits(number.doubleValue());
      default -> throw Mismatch.of(value, type);
    };
  }

  /** Whether every value of {@code type} can be read as {@code javaType}, and back. */
  static boolean holds(Class<?> javaType, DataType.Scalar type) {
    if (!javaType.isPrimitive() && !javaType.isEnum()) return false;
    DataType.Scalar own = typeOf(javaType);
    if (javaType == float.class && isFloat(type)) return type.bits() <= 32;
    return isFloat(own) == isFloat(type) && own.bits() == type.bits();
  }

  static boolean isFloat(DataType.Scalar type) {
    return type.kind() == DataType.Scalar.Kind.FLOAT;
  }

  public static void put(ByteBuffer memory, int at, DataType.Scalar type, long bits) {
    switch (type.bits()) {
      case 8 -> memory.put(at, (byte) bits);
      case 16 -> memory.putShort(at, (short) bits);
      case 32 -> memory.putInt(at, (int) bits);
      default -> memory.putLong(at, bits);
    }
  }

  static Object get(ByteBuffer memory, int at, DataType.Scalar type, Class<?> javaType) {
    if (javaType == int.class) return memory.getInt(at);
    if (javaType == float.class) {
      return type.bits() == 16 ? Float.float16ToFloat(memory.getShort(at)) : memory.getFloat(at);
    }
    if (javaType == long.class) return memory.getLong(at);
    if (javaType == double.class) return memory.getDouble(at);
    if (javaType == boolean.class) return memory.getInt(at) != 0;
    if (javaType == short.class) return memory.getShort(at);
    if (javaType == char.class) return memory.getChar(at);
    if (javaType == byte.class) return memory.get(at);
    Object[] constants = javaType.getEnumConstants();
    return constants[Objects.checkIndex(memory.getInt(at), constants.length)];
  }
}
