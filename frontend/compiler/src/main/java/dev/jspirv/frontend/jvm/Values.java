package dev.jspirv.frontend.jvm;

import dev.jspirv.kernel.DevicePointer;
import dev.jspirv.kernel.LargeArray;
import dev.jspirv.kernel.internal.RecordShape;
import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes and checks values of a type that is known only by its class. */
final class Values {
  private Values() {}

  static Object cast(double value, Class<?> primitive) {
    return switch (primitive.getName()) {
      case "boolean" -> value != 0;
      case "byte" -> (byte) value;
      case "short" -> (short) value;
      case "char" -> (char) value;
      case "int" -> (int) value;
      case "long" -> (long) value;
      case "float" -> (float) value;
      default -> value;
    };
  }

  /** Returns whether Java would pass the value, unboxing and widening it if need be. */
  static boolean fits(Object value, Class<?> type) {
    try {
      Array.set(Array.newInstance(type, 1), 0, value);
      return true;
    } catch (IllegalArgumentException mismatch) {
      return false;
    }
  }

  /** Returns an array of zeros. Shared memory has no null, so records are made of zeros too. */
  static Object zeros(Class<?> element, int length) {
    Object array = Array.newInstance(element, length);
    if (array instanceof Object[] objects) {
      Arrays.fill(objects, zero(element));
    }
    return array;
  }

  /** The same in two dimensions. */
  static Object rows(Class<?> row, int rows, int columns) {
    Object[] all = (Object[]) Array.newInstance(row, rows);
    Arrays.setAll(all, unused -> zeros(row.getComponentType(), columns));
    return all;
  }

  private static @Nullable Object zero(Class<?> type) {
    if (type.isPrimitive()) {
      return cast(0, type);
    }
    // The elements of a generic kernel's array have no class here.
    if (type == DevicePointer.class || type == Record.class || type == Object.class) return null;
    if (type == LargeArray.class) return LargeArray.at(0, 0);
    if (type.isEnum()) {
      return type.getEnumConstants()[0];
    }
    if (!type.isRecord()) {
      throw new IllegalArgumentException(
          "a @Shared array holds primitives and records, not " + type.getSimpleName());
    }
    RecordShape shape = RecordShape.of(type);
    return shape.join(shape.types().stream().map(Values::zero).toArray());
  }
}
