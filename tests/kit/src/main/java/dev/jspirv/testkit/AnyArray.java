package dev.jspirv.testkit;

import static java.util.stream.Collectors.joining;

import dev.jspirv.vulkan.internal.marshal.RecordAccess;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Treats arrays of every element type alike. */
final class AnyArray {
  private static final int MOST_SHOWN = 40;

  private AnyArray() {}

  static List<Object> of(Object array) {
    if (!array.getClass().isArray()) {
      throw new IllegalArgumentException("expected an array, but got " + array);
    }
    return IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)).toList();
  }

  static <A> A toArray(Class<A> arrayType, List<?> elements) {
    Object array = Array.newInstance(arrayType.getComponentType(), elements.size());
    for (int i = 0; i < elements.size(); i++) Array.set(array, i, elements.get(i));
    return arrayType.cast(array);
  }

  /** A copy of an array, or else the value itself, since all other arguments are immutable. */
  static Object copy(Object value) {
    if (!value.getClass().isArray()) return value;
    int length = Array.getLength(value);
    Object copy = Array.newInstance(value.getClass().getComponentType(), length);
    System.arraycopy(value, 0, copy, 0, length);
    return copy;
  }

  /** The numbers and booleans inside arrays and records, in order. */
  static Stream<Object> scalars(Object value) {
    if (value.getClass().isArray()) return of(value).stream().flatMap(AnyArray::scalars);
    if (value instanceof List<?> parts) return parts.stream().flatMap(AnyArray::scalars);
    if (!(value instanceof Record)) return Stream.of(value);
    RecordAccess record = RecordAccess.of(value.getClass());
    return IntStream.range(0, record.components().size())
        .boxed()
        .flatMap(i -> scalars(Objects.requireNonNull(record.get(value, i), "a component")));
  }

  static String show(Object value) {
    return value.getClass().isArray() ? show(value, String::valueOf) : value.toString();
  }

  static String show(Object array, Function<Object, String> format) {
    int length = Array.getLength(array);
    return IntStream.range(0, Math.min(length, MOST_SHOWN))
        .mapToObj(i -> format.apply(Array.get(array, i)))
        .collect(
            joining(", ", "[", length > MOST_SHOWN ? ", ...] (" + length + " elements)" : "]"));
  }
}
