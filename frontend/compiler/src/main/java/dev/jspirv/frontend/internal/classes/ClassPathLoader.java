package dev.jspirv.frontend.internal.classes;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Serves class files from memory and a class path, ahead of the compiler's own. It defines a class
 * only when asked to, which compiling seldom does.
 */
public final class ClassPathLoader extends URLClassLoader {
  private static final String SUFFIX = ".class";

  private final Map<String, byte[]> inMemory;

  public ClassPathLoader(Map<String, byte[]> inMemory, List<Path> classPath) {
    super(
        classPath.stream().map(ClassPathLoader::url).toArray(URL[]::new),
        ClassPathLoader.class.getClassLoader());
    this.inMemory = Map.copyOf(inMemory);
    setDefaultAssertionStatus(true);
  }

  private ClassPathLoader(ClassPathLoader model) {
    super(model.getURLs(), model.getParent());
    this.inMemory = model.inMemory;
    setDefaultAssertionStatus(true);
  }

  /** A loader of the same files, which has initialised nothing. */
  public ClassPathLoader fresh() {
    return new ClassPathLoader(this);
  }

  private static URL url(Path path) {
    try {
      return path.toAbsolutePath().toUri().toURL();
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(path + " cannot be on a class path", e);
    }
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    if (name.endsWith(SUFFIX)) {
      byte[] bytes = inMemory.get(className(name));
      if (bytes != null) return new ByteArrayInputStream(bytes);
    }
    return super.getResourceAsStream(name);
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL own = findResource(name);
    return own != null ? own : super.getResource(name);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    String internalName = name.replace('.', '/');
    if (ClassRepository.isBuiltIn(internalName)) return super.loadClass(name, resolve);
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      byte[] bytes = inMemory.get(name);
      if (bytes != null) return defineClass(name, bytes, 0, bytes.length);
      if (findResource(internalName + SUFFIX) != null) return findClass(name);
      return super.loadClass(name, resolve);
    }
  }

  /**
   * The classes of a folder or jar whose files hold one of some texts, which spares parsing the
   * rest.
   */
  public static List<String> classesMentioning(Path folderOrJar, String... texts)
      throws IOException {
    if (Files.isDirectory(folderOrJar)) return scan(folderOrJar, texts);
    try (FileSystem jar = FileSystems.newFileSystem(folderOrJar)) {
      return scan(jar.getPath("/"), texts);
    } catch (ProviderNotFoundException e) {
      throw new IOException(folderOrJar + " is neither a folder nor a jar", e);
    }
  }

  private static List<String> scan(Path root, String... texts) throws IOException {
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = root.relativize(file).toString().replace('\\', '/');
        if (!name.endsWith(SUFFIX) || name.startsWith("META-INF/")) continue;
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
        if (Stream.of(texts).anyMatch(bytes::contains)) {
          names.add(className(name));
        }
      }
    }
    return names.stream().sorted().toList();
  }

  private static String className(String resource) {
    return resource.substring(0, resource.length() - SUFFIX.length()).replace('/', '.');
  }
}
