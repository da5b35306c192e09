package dev.jspirv.frontend.internal.constants;

import java.io.InputStream;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The classes of a kernel, followed by those of its bound arguments, which it may not see itself.
 */
final class BoundLoader extends ClassLoader {
  private final Set<ClassLoader> others;

  private BoundLoader(ClassLoader kernels, Set<ClassLoader> others) {
    super(kernels);
    this.others = others;
  }

  /**
   * A loader that also has some types, and the classes of some values; empty if the kernel's own
   * will do.
   */
  static Optional<ClassLoader> covering(
      ClassLoader kernels, Collection<Object> values, Collection<? extends Class<?>> types) {
    if (values.isEmpty() && types.isEmpty()) return Optional.empty();
    Set<ClassLoader> others = new LinkedHashSet<>();
    for (Class<?> type : types) {
      if (type.getClassLoader() != null) others.add(type.getClassLoader());
    }
    Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> work = new ArrayDeque<>(values);
    while (!work.isEmpty()) {
      Object value = work.pop();
      if (!visited.add(value)) continue;

      ClassLoader loader = value.getClass().getClassLoader();
      if (loader != null) others.add(loader);
      if (loader != null || value instanceof Object[]) {
        partsOf(value).stream().filter(Objects::nonNull).forEach(work::add);
      }
    }
    for (ClassLoader seen = kernels; seen != null; seen = seen.getParent()) others.remove(seen);
    return others.isEmpty() ? Optional.empty() : Optional.of(new BoundLoader(kernels, others));
  }

  /** What a lambda captures, an array holds or an object's fields refer to. */
  private static List<@Nullable Object> partsOf(Object value) {
    if (value instanceof Object[] array) return Arrays.asList(array);
    List<@Nullable Object> parts = new ArrayList<>();
    Optional<SerializedLambda> lambda = Lambdas.describe(value);
    if (lambda.isPresent()) {
      for (int i = 0; i < lambda.get().getCapturedArgCount(); i++) {
        parts.add(lambda.get().getCapturedArg(i));
      }
      return parts;
    }
    for (Class<?> type = value.getClass();
        type != null && type.getClassLoader() != null;
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) || !field.trySetAccessible()) continue;
        try {
          parts.add(field.get(value));
        } catch (IllegalAccessException e) {
          throw new IllegalStateException("cannot read " + field, e);
        }
      }
    }
    return parts;
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    InputStream found = getParent().getResourceAsStream(name);
    for (ClassLoader other : others) {
      if (found == null) found = other.getResourceAsStream(name);
    }
    return found;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    ClassNotFoundException missing = new ClassNotFoundException(name);
    for (ClassLoader other : others) {
      try {
        return other.loadClass(name);
      } catch (ClassNotFoundException e) {
        missing.addSuppressed(e);
      }
    }
    throw missing;
  }
}
