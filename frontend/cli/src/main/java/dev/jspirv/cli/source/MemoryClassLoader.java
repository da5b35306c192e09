package dev.jspirv.cli.source;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Classes in memory, then a class path. Their files are also resources, which is how the kernel
 * compiler reads a running program's own kernels.
 */
public final class MemoryClassLoader extends URLClassLoader {
  private final Map<String, byte[]> classFiles;

  public MemoryClassLoader(Map<String, byte[]> classFiles, List<Path> classPath) {
    super(
        classPath.stream().map(MemoryClassLoader::url).toArray(URL[]::new),
        MemoryClassLoader.class.getClassLoader());
    this.classFiles = classFiles;
  }

  private static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(path + " cannot be on a class path", e);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classFiles.get(name);
    return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
  }

  @Override
  public @Nullable URL findResource(String name) {
    byte[] bytes =
        name.endsWith(".class")
            ? classFiles.get(name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
            : null;
    if (bytes == null) return super.findResource(name);
    try {
      return URL.of(new URI("memory", null, "/" + name, null), new Handler(bytes));
    } catch (MalformedURLException | URISyntaxException e) {
      throw new IllegalArgumentException(name + " cannot name a resource", e);
    }
  }

  private static final class Handler extends URLStreamHandler {
    private final byte[] bytes;

    Handler(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    protected URLConnection openConnection(URL address) {
      return new URLConnection(address) {
        @Override
        public void connect() {}

        @Override
        public InputStream getInputStream() {
          return new ByteArrayInputStream(bytes);
        }
      };
    }
  }
}
