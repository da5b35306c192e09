package dev.jspirv.cli.run;

import dev.jspirv.kernel.DevicePointer;
import dev.jspirv.kernel.LargeArray;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Optional;
import java.util.stream.Stream;

/** The Java array that stands on the JVM for a large array, or for each row of a table. */
record LargeElements(Class<?> array, boolean isTable) {
  /** Empty if the elements are, or hold, addresses, for which the JVM has no numbers. */
  static Optional<LargeElements> of(Type declared) {
    Type element = elementOf(declared);
    boolean isTable = element instanceof ParameterizedType;
    if (!((isTable ? elementOf(element) : element) instanceof Class<?> type) || !isPlain(type)) {
      return Optional.empty();
    }
    Class<?> unboxed = MethodType.methodType(type).unwrap().returnType();
    return Optional.of(new LargeElements(unboxed.arrayType(), isTable));
  }

  private static Type elementOf(Type type) {
    return type instanceof ParameterizedType generic && generic.getRawType() == LargeArray.class
        ? generic.getActualTypeArguments()[0]
        : Object.class;
  }

  private static boolean isPlain(Class<?> type) {
    if (type == Object.class || type == DevicePointer.class || type == LargeArray.class) {
      return false;
    }
    return !type.isRecord()
        || Stream.of(type.getRecordComponents())
            .allMatch(part -> part.getType() == type || isPlain(part.getType()));
  }
}
