package dev.jspirv.conformance.javasource;

import dev.jspirv.kernel.Kernel;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.commons.math3.util.FastMath;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Runs javac or ecj in this process, on classes of the unnamed package. */
final class SourceCompiler {
  static final Path COMMONS_MATH = location(FastMath.class);
  private static final String CLASS_PATH =
      location(Kernel.class) + File.pathSeparator + COMMONS_MATH;

  private SourceCompiler() {}

  /** Takes source by class name to class files by class name. */
  static Map<String, byte[]> compile(Dialect dialect, Map<String, String> sources) {
    try {
      Path folder = Files.createTempDirectory("jspirv");
      try {
        List<Path> files = new ArrayList<>();
        for (Map.Entry<String, String> source : sources.entrySet()) {
          files.add(
              Files.writeString(folder.resolve(source.getKey() + ".java"), source.getValue()));
        }
        run(dialect, folder, files);
        return classFiles(folder);
      } finally {
        for (Path file : list(folder)) Files.delete(file);
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void run(Dialect dialect, Path folder, List<Path> files) throws IOException {
    List<String> options = new ArrayList<>(List.of("-nowarn", "-proc:none", "-cp", CLASS_PATH));
    options.addAll(List.of(dialect.debug() ? "-g" : "-g:none", "-d", folder.toString()));
    String release = String.valueOf(dialect.release());
    options.addAll(List.of("-source", release, "-target", release));
    StringWriter log = new StringWriter();
    boolean compiled =
        switch (dialect.compiler()) {
          case JAVAC -> {
            JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
            try (StandardJavaFileManager manager =
                javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
              var units = manager.getJavaFileObjectsFromPaths(files);
              yield javac.getTask(log, manager, null, options, null, units).call();
            }
          }
          case ECJ -> {
            files.forEach(file -> options.add(file.toString()));
            PrintWriter out = new PrintWriter(log);
            yield BatchCompiler.compile(options.toArray(String[]::new), out, out, null);
          }
        };
    if (!compiled) throw new IllegalStateException(dialect + " rejects the source:\n" + log);
  }

  private static Map<String, byte[]> classFiles(Path folder) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    for (Path file : list(folder)) {
      String name = file.getFileName().toString();
      if (name.endsWith(".class")) {
        classes.put(name.replace(".class", ""), Files.readAllBytes(file));
      }
    }
    return classes;
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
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
