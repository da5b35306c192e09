package dev.jspirv.frontend.internal.loop;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Serves the class files of the objects that a loop has captured, whichever loaders they came from.
 */
final class LiveClasses extends ClassLoader {
  private final Set<ClassLoader> others = new LinkedHashSet<>();

  LiveClasses(Class<?> body) {
    super(LiveClasses.class.getClassLoader());
    note(body);
  }

  void note(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    if (loader != null) others.add(loader);
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    return inOrder()
        .map(loader -> loader.getResourceAsStream(name))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    String file = name.replace('.', '/') + ".class";
    return inOrder()
        .filter(loader -> serves(loader, file))
        .findFirst()
        .orElseThrow(() -> new ClassNotFoundException(name))
        .loadClass(name);
  }

  /** A loader that keeps its classes in memory may have a stream for a file, and no URL. */
  private static boolean serves(ClassLoader loader, String file) {
    try (InputStream bytes = loader.getResourceAsStream(file)) {
      return bytes != null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Ours comes last, so that a user's class hides any of its name that we can see. */
  private Stream<ClassLoader> inOrder() {
    ClassLoader own = getParent();
    return Stream.concat(others.stream().filter(loader -> loader != own), Stream.of(own));
  }
}
