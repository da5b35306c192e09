package dev.jspirv.conformance.javasource;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Serves class files from memory, both as classes and as resources. */
public final class ClassFiles extends ClassLoader {
  private final Map<String, byte[]> classes;
  private final UnaryOperator<byte[]> rewrite;

  public ClassFiles(Map<String, byte[]> classes, UnaryOperator<byte[]> rewrite) {
    super(ClassFiles.class.getClassLoader());
    this.classes = classes;
    this.rewrite = rewrite;
  }

  public Class<?> load(String name) {
    try {
      return loadClass(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] original = classes.get(name);
    if (original == null) throw new ClassNotFoundException(name);
    byte[] bytes = rewrite.apply(original);
    return defineClass(name, bytes, 0, bytes.length);
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    byte[] bytes = classes.get(name.replace(".class", "").replace('/', '.'));
    return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
  }
}
