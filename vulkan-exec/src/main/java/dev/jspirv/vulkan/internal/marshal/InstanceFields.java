package dev.jspirv.vulkan.internal.marshal;

import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The instance fields of a class, opened to reflection as they are asked for. */
public final class InstanceFields {
  private static final ClassValue<InstanceFields> KNOWN =
      new ClassValue<>() {
        @Override
        protected InstanceFields computeValue(Class<?> type) {
          return new InstanceFields(type);
        }
      };

  private final Class<?> type;
  private final List<Field> all;
  private final boolean isBox;
  private @Nullable List<Object> singletons;

  private InstanceFields(Class<?> type) {
    this.type = type;
    isBox = !type.isPrimitive() && MethodType.methodType(type).unwrap().returnType().isPrimitive();
    Class<?> superclass = type.getSuperclass();
    all =
        Stream.concat(
                superclass == null ? Stream.empty() : of(superclass).all.stream(),
                Stream.of(type.getDeclaredFields())
                    .filter(field -> !Modifier.isStatic(field.getModifiers())))
            .toList();
  }

  public static InstanceFields of(Class<?> type) {
    return KNOWN.get(type);
  }

  /** Inherited ones first. */
  public List<Field> all() {
    return all;
  }

  /** The field that Java would find under a name. */
  public Optional<Field> named(String name) {
    return all.reversed().stream().filter(field -> field.getName().equals(name)).findFirst();
  }

  /** The value of a field, boxed if it is a primitive. */
  public @Nullable Object get(Object holder, Field field) {
    if (isBox) return holder;
    if (type.isRecord()) return RecordAccess.of(type).get(holder, all.indexOf(field));
    try {
      return opened(field).get(holder);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("cannot read " + field, e);
    }
  }

  void set(Object holder, Field field, @Nullable Object value) {
    try {
      opened(field).set(holder, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("cannot write " + field, e);
    }
  }

  /**
   * An object with these values in {@link #all} its fields.
   *
   * @throws Mismatch if its constructor changes them
   */
  Object create(@Nullable Object[] values) {
    if (isBox) return Objects.requireNonNull(values[0]);
    for (Object known : singletons()) {
      if (IntStream.range(0, values.length)
          .allMatch(i -> Objects.deepEquals(get(known, all.get(i)), values[i]))) return known;
    }
    Object made;
    try {
      made = constructor().newInstance(values);
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof RuntimeException thrownByClass) throw thrownByClass;
      throw new IllegalStateException("cannot make a " + type.getName(), e);
    }
    for (int i = 0; i < values.length; i++) {
      Object kept = get(made, all.get(i));
      if (!Objects.deepEquals(kept, values[i])) {
        throw ValueCodec.changedByConstructor(String.valueOf(values[i]), kept)
            .within("." + all.get(i).getName());
      }
    }
    return made;
  }

  /** Throws unless {@link #create} has a constructor to call, or can find the right constant. */
  void requireCreatable() {
    if (!isBox && singletons().isEmpty()) constructor();
    requireDistinctConstants();
  }

  /** A constant comes back as the one that has its values, so no two may have the same. */
  void requireDistinctConstants() {
    if (isBox || type.isEnum()) return;
    Map<List<@Nullable Object>, Object> byValues = new HashMap<>();
    for (Object constant : singletons()) {
      Object twin =
          byValues.put(
              all.stream().<@Nullable Object>map(field -> get(constant, field)).toList(), constant);
      if (twin != null && !twin.equals(constant)) {
        throw new IllegalArgumentException(
            "cannot bring a %s back from the device, since two of its constants hold the same values: make it an enum"
                .formatted(type.getSimpleName()));
      }
    }
  }

  /**
   * The objects that must come back as themselves, since no code could make another: an {@code
   * object} of Kotlin or Scala, and the constants of a class whose constructors are private.
   */
  private synchronized List<Object> singletons() {
    if (singletons == null) singletons = findSingletons();
    return singletons;
  }

  private List<Object> findSingletons() {
    try {

      boolean isClosed =
          Stream.of(type.getDeclaredConstructors())
              .allMatch(each -> Modifier.isPrivate(each.getModifiers()) || each.isSynthetic());

      List<Object> found = new ArrayList<>();
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())
            && Modifier.isFinal(field.getModifiers())
            && field.getType().isAssignableFrom(type)
            && (isClosed || field.getName().equals("MODULE$"))
            && field.trySetAccessible()) {
          Object value = field.get(null);
          if (value != null && value.getClass() == type) found.add(value);
        }
      }
      return found;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot find the constants of " + type.getName(), e);
    }
  }

  private Constructor<?> constructor() {
    try {
      return opened(
          type.getDeclaredConstructor(all.stream().map(Field::getType).toArray(Class<?>[]::new)));
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(
          "cannot bring a new %s back from the device: give it a constructor that takes %s, in that order"
              .formatted(type.getSimpleName(), all.stream().map(Field::getName).toList()),
          e);
    }
  }

  private <M extends AccessibleObject & Member> M opened(M member) {
    if (member.trySetAccessible()) return member;
    Class<?> owner = member.getDeclaringClass();
    throw new IllegalArgumentException(
        "cannot reach the fields of "
            + owner.getName()
            + (owner.getName().startsWith("java.")
                ? ", which the JDK keeps to itself: use an array, or a class of your own"
                : ": add `opens %s to dev.jspirv.vulkan` to its module"
                    .formatted(owner.getPackageName())));
  }
}
