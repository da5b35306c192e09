package dev.jspirv.conformance.javasource;

import dev.jspirv.kernel.Kernel;
import dev.jspirv.spirv.reflect.MatrixComponent;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.commons.math3.util.FastMath;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Runs javac or ecj in this process. */
public final class SourceCompiler {
  static final Path COMMONS_MATH = location(FastMath.class);
  private static final String CLASS_PATH =
      location(Kernel.class)
          + File.pathSeparator
          + location(MatrixComponent.class)
          + File.pathSeparator
          + COMMONS_MATH;

  /** A file manager remembers what the class path holds, which is most of a small compilation. */
  private static final ThreadLocal<StandardJavaFileManager> FILES =
      ThreadLocal.withInitial(
          () ->
              ToolProvider.getSystemJavaCompiler()
                  .getStandardFileManager(null, null, StandardCharsets.UTF_8));

  private SourceCompiler() {}

  /**
   * Takes source by class name to class files by class name. It sees the vocabulary, commons-math3
   * and the jars of {@code alsoUsed}.
   *
   * @throws IllegalStateException if the compiler rejects the source
   */
  public static Map<String, byte[]> compile(
      Dialect dialect, Map<String, String> sources, Class<?>... alsoUsed) {
    StringBuilder classPath = new StringBuilder(CLASS_PATH);
    for (Class<?> type : alsoUsed) classPath.append(File.pathSeparator).append(location(type));
    String release = String.valueOf(dialect.release());
    List<String> options =
        new ArrayList<>(List.of("-nowarn", "-proc:none", "-cp", classPath.toString()));
    options.addAll(
        List.of(dialect.debug() ? "-g" : "-g:none", "-source", release, "-target", release));
    StringWriter log = new StringWriter();
    Map<String, byte[]> classes = new HashMap<>();
    try {
      boolean compiled =
          switch (dialect.compiler()) {
            case JAVAC -> javac(options, sources, log, classes);
            case ECJ -> ecj(options, sources, log, classes);
          };
      if (!compiled) throw new IllegalStateException(dialect + " rejects the source:\n" + log);
      return classes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean javac(
      List<String> options,
      Map<String, String> sources,
      StringWriter log,
      Map<String, byte[]> classes) {
    JavaFileManager inMemory =
        new ForwardingJavaFileManager<>(FILES.get()) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return classFile(name, classes);
          }
        };
    List<JavaFileObject> units =
        sources.entrySet().stream()
            .map(each -> sourceFile(each.getKey(), each.getValue()))
            .toList();
    return ToolProvider.getSystemJavaCompiler()
        .getTask(log, inMemory, null, options, null, units)
        .call();
  }

  private static JavaFileObject sourceFile(String name, String text) {
    return new SimpleJavaFileObject(
        URI.create("memory:/" + fileOf(name)), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  private static JavaFileObject classFile(String name, Map<String, byte[]> classes) {
    return new SimpleJavaFileObject(URI.create("memory:/" + name), JavaFileObject.Kind.CLASS) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, toByteArray());
          }
        };
      }
    };
  }

  private static String fileOf(String className) {
    return className.replace('.', '/') + ".java";
  }

  private static boolean ecj(
      List<String> options,
      Map<String, String> sources,
      StringWriter log,
      Map<String, byte[]> classes)
      throws IOException {
    Path folder = Files.createTempDirectory("jspirv");
    try {
      options.addAll(List.of("-d", folder.toString()));
      for (Map.Entry<String, String> source : sources.entrySet()) {
        Path file = folder.resolve(fileOf(source.getKey()));
        Files.createDirectories(file.getParent());
        options.add(Files.writeString(file, source.getValue()).toString());
      }
      PrintWriter out = new PrintWriter(log);
      boolean compiled = BatchCompiler.compile(options.toArray(String[]::new), out, out, null);
      for (Path file : walk(folder)) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
        if (name.endsWith(".class")) {
          classes.put(name.replace(".class", ""), Files.readAllBytes(file));
        }
      }
      return compiled;
    } finally {
      for (Path file : walk(folder).reversed()) Files.delete(file);
    }
  }

  private static List<Path> walk(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.toList();
    }
  }

  private static Path location(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
