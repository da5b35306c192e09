package dev.jspirv.frontend.jvm;

import dev.jspirv.kernel.internal.RecordShape;
import dev.jspirv.kernel.internal.Trace;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Carries values between a user's classes and their twins in a {@link TracingLoader}. */
final class Twins {
  /** An array or an object that may change, and its copy on the other side. */
  private record Pair(Object from, Object to) {}

  private final IdentityHashMap<Object, Object> partners = new IdentityHashMap<>();
  private final List<Pair> mutable = new ArrayList<>();
  private int filled;

  /** Converts an argument with all that it leads to, and remembers what must be copied back. */
  Object argument(Object value, Class<?> type) {
    Object twin = convert(value, type);
    fill();
    return twin;
  }

  /**
   * The type that a kernel needs an argument in, which for a generic array is the argument's own.
   */
  static Class<?> typeFor(Object value, Class<?> declared, Method kernel) {
    boolean isGeneric =
        value instanceof Record[] && (declared == Record[].class || declared == Object[].class);
    return isGeneric
        ? twinOf(value.getClass(), kernel.getDeclaringClass().getClassLoader())
        : declared;
  }

  void copyBack() {
    for (Pair pair : List.copyOf(mutable)) copy(pair.to, pair.from, false);
    fill();
  }

  private void fill() {
    for (; filled < mutable.size(); filled++) {
      copy(mutable.get(filled).from, mutable.get(filled).to, true);
    }
  }

  private Object convert(Object value, Class<?> type) {
    if (value == null || type.isPrimitive() || type.isInstance(value)) {
      return value;
    }
    Object known = partners.get(value);
    if (type.isInstance(known)) return known;
    Object made =
        type.isInterface() && !type.isSealed()
            ? proxy(value, type)
            : make(value, twinOf(classOf(value), type.getClassLoader()));
    partners.put(value, made);
    partners.put(made, value);
    return made;
  }

  private Object make(Object value, Class<?> type) {
    if (value instanceof Enum<?> constant) {
      return Stream.of(type.getEnumConstants())
          .filter(twin -> ((Enum<?>) twin).name().equals(constant.name()))
          .findFirst()
          .orElseThrow();
    }
    if (value instanceof Record) {
      RecordShape shape = RecordShape.of(type);
      return shape.join(convertAll(RecordShape.of(value.getClass()).split(value), shape.types()));
    }
    if (!type.isArray() && !(type.getClassLoader() instanceof TracingLoader)) {
      return construct(value, type);
    }
    Object empty =
        value instanceof Object[] array
            ? Array.newInstance(type.getComponentType(), array.length)
            : create(type, List.of(Trace.class), new Object[1]);
    mutable.add(new Pair(value, empty));
    return empty;
  }

  /** As a device's runtime does, for an object that the kernel made. */
  private Object construct(Object value, Class<?> type) {
    List<Class<?>> types = fieldsOf(type).stream().<Class<?>>map(Field::getType).toList();
    Object[] parts = fieldsOf(value.getClass()).stream().map(field -> read(field, value)).toArray();
    return create(type, types, convertAll(parts, types));
  }

  private static Object create(Class<?> type, List<Class<?>> parameters, Object[] arguments) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor(parameters.toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("a kernel cannot take or give a " + type.getName(), e);
    }
  }

  private Object[] convertAll(Object[] values, List<Class<?>> types) {
    return IntStream.range(0, values.length)
        .mapToObj(i -> convert(values[i], types.get(i)))
        .toArray();
  }

  private void copy(Object from, Object to, boolean isNew) {
    if (to instanceof Object[] array) {
      Arrays.setAll(array, i -> convert(((Object[]) from)[i], to.getClass().getComponentType()));
      return;
    }
    List<Field> sources = fieldsOf(from.getClass());
    List<Field> targets = fieldsOf(to.getClass());
    for (int i = 0; i < targets.size(); i++) {
      Field target = targets.get(i);
      if (!isNew && Modifier.isFinal(target.getModifiers())) continue;
      try {
        target.set(to, convert(read(sources.get(i), from), target.getType()));
      } catch (IllegalAccessException e) {
        throw new IllegalStateException("cannot write " + target, e);
      }
    }
  }

  private static Object read(Field field, Object holder) {
    try {
      return field.get(holder);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("cannot read " + field, e);
    }
  }

  /** Inherited ones first. */
  private static List<Field> fieldsOf(Class<?> type) {
    List<Field> fields =
        new ArrayList<>(type.getSuperclass() == null ? List.of() : fieldsOf(type.getSuperclass()));
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers())) continue;
      field.setAccessible(true);
      fields.add(field);
    }
    return fields;
  }

  private static Class<?> classOf(Object value) {
    return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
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
    return new Twins().argument(value, twinOf(classOf(value), loader));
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
