package dev.jspirv.frontend.jvm;

import dev.jspirv.kernel.internal.RecordShape;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Carries values between a user's classes and their twins in a {@link TracingLoader}. */
final class Twins {
  private final IdentityHashMap<Object[], Object[]> arrays = new IdentityHashMap<>();

  /** Converts an argument, and remembers an array so that it can be copied back. */
  Object argument(Object value, Class<?> type) {
    if (value instanceof Object[] array && !type.isInstance(value)) {
      return arrays.computeIfAbsent(array, original -> (Object[]) convert(original, type));
    }
    return convert(value, type);
  }

  void copyBack() {
    arrays.forEach((original, twin) -> copy(twin, original));
  }

  private static Object convert(Object value, Class<?> type) {
    if (value == null || type.isPrimitive() || type.isInstance(value)) {
      return value;
    }
    return switch (value) {
      case Object[] array ->
          copy(array, (Object[]) Array.newInstance(type.getComponentType(), array.length));
      case Object operator when type.isInterface() -> proxy(operator, type);
      case Enum<?> constant ->
          Stream.of(type.getEnumConstants())
              .filter(twin -> ((Enum<?>) twin).name().equals(constant.name()))
              .findFirst()
              .orElseThrow();
      case Record record -> {
        RecordShape shape = RecordShape.of(type);
        yield shape.join(
            convertAll(RecordShape.of(record.getClass()).split(record), shape.types()));
      }
      default -> throw new IllegalArgumentException("a kernel cannot take a " + type.getName());
    };
  }

  private static Object[] convertAll(Object[] values, List<Class<?>> types) {
    return IntStream.range(0, values.length)
        .mapToObj(i -> convert(values[i], types.get(i)))
        .toArray();
  }

  private static Object[] copy(Object[] from, Object[] to) {
    for (int i = 0; i < from.length; i++) {
      if (from[i] != null) {
        to[i] = convert(from[i], to.getClass().getComponentType());
      }
    }
    return to;
  }

  private static Object proxy(Object operator, Class<?> type) {
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (proxy, called, arguments) -> {
          ClassLoader home = operator.getClass().getClassLoader();
          Method original = twinOf(called, home);
          original.setAccessible(true);
          try {
            Object[] given = arguments == null ? new Object[0] : arguments;
            Object result =
                original.invoke(
                    operator, Stream.of(given).map(value -> into(home, value)).toArray());
            return result == null ? null : into(type.getClassLoader(), result);
          } catch (InvocationTargetException e) {
            throw e.getTargetException();
          }
        });
  }

  private static Object into(ClassLoader loader, Object value) {
    return convert(
        value,
        twinOf(
            value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass(),
            loader));
  }

  static Method twinOf(Method method, ClassLoader loader) {
    Class<?>[] types =
        Stream.of(method.getParameterTypes())
            .map(type -> twinOf(type, loader))
            .toArray(Class<?>[]::new);
    try {
      return twinOf(method.getDeclaringClass(), loader).getDeclaredMethod(method.getName(), types);
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(
          "the class file of " + method + " has changed since it was loaded", e);
    }
  }

  private static Class<?> twinOf(Class<?> type, ClassLoader loader) {
    try {
      return type.isPrimitive() ? type : Class.forName(type.getName(), false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("cannot load " + type.getName() + " again", e);
    }
  }
}
