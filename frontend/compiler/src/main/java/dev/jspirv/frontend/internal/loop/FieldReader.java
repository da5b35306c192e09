package dev.jspirv.frontend.internal.loop;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.constants.Lambdas;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Reads one field at each call of a loop. It keeps no class alive. */
sealed interface FieldReader {
  /** A class holds its own opened fields, so that they last as long as it does and no longer. */
  ClassValue<Map<String, Field>> OPENED =
      new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  /** The value, boxed if it is a primitive. The holder of a static field is ignored. */
  @Nullable Object read(Object holder);

  /** False once the field's class has been unloaded. */
  default boolean isAlive() {
    return true;
  }

  /** A reader for a field; empty if its module does not let us see it. */
  static Optional<FieldReader> of(Class<?> declarer, String name) {
    if (Boxes.primitiveIn(declarer.getName().replace('.', '/')) != null) {
      return Optional.of(new Itself());
    }
    try {
      Field field = declarer.getDeclaredField(name);
      if (!field.trySetAccessible()) return Optional.empty();
      return Optional.of(
          new Reflected(
              new WeakReference<>(OPENED.get(declarer).computeIfAbsent(name, unused -> field))));
    } catch (NoSuchFieldException e) {
      return Optional.empty();
    }
  }

  record Reflected(WeakReference<Field> field) implements FieldReader {
    @Override
    public @Nullable Object read(Object holder) {
      try {
        return Objects.requireNonNull(field.get()).get(holder);
      } catch (IllegalAccessException e) {
        throw new IllegalStateException("cannot read " + field.get(), e);
      }
    }

    @Override
    public boolean isAlive() {
      return field.get() != null;
    }
  }

  /** The loop's body, or the number in a box. */
  record Itself() implements FieldReader {
    @Override
    public Object read(Object holder) {
      return holder;
    }
  }

  /** A number that one of the JDK's objects tells through its methods. */
  record Computed(ToIntFunction<Object> function) implements FieldReader {
    @Override
    public Object read(Object holder) {
      return function.applyAsInt(holder);
    }
  }

  /** A list's elements in a new array, which is of their class if they all have one. */
  record ListElements() implements FieldReader {
    /** No other list will do: a view's elements could be changed through what lies behind it. */
    private static final List<Class<?>> CLASSES =
        List.of(ArrayList.class, List.of().getClass(), List.of(1).getClass());

    static boolean canRead(Object object) {
      return CLASSES.contains(object.getClass());
    }

    @Override
    public Object read(Object holder) {
      @Nullable Object[] elements = ((List<?>) holder).toArray();
      Class<?> common = null;
      for (Object element : elements) {
        if (element == null) continue;
        Class<?> type =
            element instanceof Enum<?> constant ? constant.getDeclaringClass() : element.getClass();
        if (common != null && common != type) return elements;
        common = type;
      }
      if (common == null || common.isHidden()) return elements;
      Object typed = Array.newInstance(common, elements.length);
      System.arraycopy(elements, 0, typed, 0, elements.length);
      return typed;
    }
  }

  /** What a serializable lambda captured, where its module is closed to reflection. */
  record Serialized(int index) implements FieldReader {
    @Override
    public @Nullable Object read(Object holder) {
      return Lambdas.describe(holder).orElseThrow().getCapturedArg(index);
    }
  }
}
