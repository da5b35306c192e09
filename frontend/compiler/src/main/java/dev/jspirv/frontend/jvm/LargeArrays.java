package dev.jspirv.frontend.jvm;

import dev.jspirv.kernel.LargeArray;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Makes the arguments of {@link LargeArray} parameters from the Java arrays that a device takes
 * too.
 */
final class LargeArrays {
  private LargeArrays() {}

  static boolean canStandFor(Object value, Class<?> parameter) {
    return parameter == LargeArray.class
        && (value.getClass().isArray() || value instanceof List<?>);
  }

  /** {@code declared} is the generic type of the parameter, or of the rows of a table. */
  static Object of(Object value, Type declared, Twins twins) {
    if (value instanceof LargeArray<?>) return value;
    Type element =
        declared instanceof ParameterizedType generic
            ? generic.getActualTypeArguments()[0]
            : Object.class;
    if (element instanceof WildcardType wildcard) element = wildcard.getUpperBounds()[0];
    Type erased = element instanceof ParameterizedType generic ? generic.getRawType() : element;
    if (!(erased instanceof Class<?> type) || type == Object.class) {
      throw new IllegalArgumentException(
          declared.getTypeName() + " does not name the class of its elements");
    }
    if (type == LargeArray.class
        && !(value instanceof LargeArray<?>[])
        && (value instanceof Object[] || value instanceof List<?>)) {
      Type row = element;
      List<?> rows = value instanceof Object[] array ? Arrays.asList(array) : (List<?>) value;
      if (rows.stream().anyMatch(Objects::isNull)) {
        throw new IllegalArgumentException("a row of a table cannot be null");
      }
      return LargeArray.of(
          type, rows.stream().map(each -> of(each, row, twins)).toArray(LargeArray<?>[]::new));
    }
    boolean mayBeTwin =
        value instanceof Record[] && value.getClass().getName().equals(type.arrayType().getName());
    return LargeArray.of(type, mayBeTwin ? twins.argument(value, type.arrayType()) : value);
  }
}
