package dev.jspirv.frontend.internal.constants;

import java.io.InputStream;
import java.util.LinkedHashSet;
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

  /** A loader that also has the classes of some values; empty if the kernel's own will do. */
  static Optional<ClassLoader> covering(ClassLoader kernels, Iterable<Object> values) {
    Set<ClassLoader> others = new LinkedHashSet<>();
    for (Object value : values) collect(value, others);
    for (ClassLoader seen = kernels; seen != null; seen = seen.getParent()) others.remove(seen);
    return others.isEmpty() ? Optional.empty() : Optional.of(new BoundLoader(kernels, others));
  }

  private static void collect(@Nullable Object value, Set<ClassLoader> loaders) {
    ClassLoader loader = value == null ? null : value.getClass().getClassLoader();
    if (value == null || loader == null) return;
    loaders.add(loader);
    Lambdas.describe(value)
        .ifPresent(
            form -> {
              for (int i = 0; i < form.getCapturedArgCount(); i++) {
                collect(form.getCapturedArg(i), loaders);
              }
            });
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
