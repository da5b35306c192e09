package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.internal.rules.ScalarBits;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.reflect.DataType;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Converts between Java's primitives and a module's scalars, never losing a value silently. */
public final class ScalarCodec {
  /** What stands for null among the constants of an enum. */
  private static final int NULL_ORDINAL = -1;

  private ScalarCodec() {}

  /** What is stored for a value of a declared type. */
  static @Nullable Object stored(@Nullable Object value, Class<?> declared) {
    return value == null && declared.isEnum() ? (Object) NULL_ORDINAL : value;
  }

  /** The bits of {@code value} as {@code type}, zero-extended. */
  public static long bits(@Nullable Object value, DataType.Scalar type) {
    ScalarFormat format = ScalarFormat.of(type).orElseThrow(() -> Mismatch.of(value, type));
    if (format.isFloat()) return floating(value, format);
    if (format.isInteger()) return ScalarBits.truncate(integer(value, type), type.bits());
    if (value instanceof Boolean truth) return truth ? 1 : 0;
    throw Mismatch.of(value, type);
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

  private static long floating(@Nullable Object value, ScalarFormat format) {
    if (value instanceof Double d && format != ScalarFormat.F64) {
      throw new Mismatch("is " + format + ", but got the double " + d + ": pass a float");
    }
    boolean widens = value instanceof Integer || value instanceof Long;
    if (!(value instanceof Number number)
        || !(widens || value instanceof Float || value instanceof Double)) {
      throw Mismatch.of(value, format.type());
    }
    // Passing through a double would change the bits of a signalling NaN.
    if (format == ScalarFormat.F32) {
      return Integer.toUnsignedLong(Float.floatToRawIntBits(number.floatValue()));
    }
    return format.fromDouble(number.doubleValue());
  }

  /** Whether every value of {@code type} can be read as {@code javaType}, and back. */
  static boolean holds(Class<?> javaType, DataType.Scalar type) {
    if (!javaType.isPrimitive() && !javaType.isEnum()) return false;
    ScalarFormat own = ScalarFormat.ofJava(javaType);
    if (own == ScalarFormat.F32 && ScalarFormat.isFloat(type)) return type.bits() <= Float.SIZE;
    return own.isFloat() == ScalarFormat.isFloat(type) && own.bits() == type.bits();
  }

  static @Nullable Object get(ByteBuffer memory, int at, DataType.Scalar type, Class<?> javaType) {
    if (javaType == int.class) return memory.getInt(at);
    if (javaType == float.class) {
      if (type.bits() == Float.SIZE) return memory.getFloat(at);
      long bits = ScalarBits.load(memory, at, type.bits());
      return (float) ScalarFormat.of(type).orElseThrow().toDouble(bits);
    }
    if (javaType == long.class) return memory.getLong(at);
    if (javaType == double.class) return memory.getDouble(at);
    if (javaType == boolean.class) return memory.getInt(at) != 0;
    if (javaType == short.class) return memory.getShort(at);
    if (javaType == char.class) return memory.getChar(at);
    if (javaType == byte.class) return memory.get(at);
    Object[] constants = javaType.getEnumConstants();
    int ordinal = memory.getInt(at);
    if (ordinal == NULL_ORDINAL) return null;
    if (ordinal >= 0 && ordinal < constants.length) return constants[ordinal];
    throw new IndexOutOfBoundsException(
        javaType.getSimpleName() + " has no constant number " + ordinal);
  }
}
