package dev.jspirv.cli.source;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles Java files in memory, with the libraries on their class path. */
public final class JavaSources {
  private static final Pattern PACKAGE =
      Pattern.compile("^\\s*package\\s+([\\p{L}\\w$.]+)\\s*;", Pattern.MULTILINE);

  private static final char UNDECODED = 0xFFFD;
  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile(
          "//[^\n]*|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:\\\\.|[^'])'",
          Pattern.DOTALL);
  private static final Pattern VOCABULARY_UNKNOWN =
      Pattern.compile("symbol: +class (Kernel|Invocation)\\b");

  private JavaSources() {}

  /**
   * What javac made.
   *
   * @param classFiles by binary name, with the classes of other sources that the files use
   * @param declared the classes of the files themselves
   */
  public record Classes(Map<String, byte[]> classFiles, List<String> declared) {}

  /**
   * Compiles files together. Other classes are also sought as sources in {@code sourcePath} and in
   * each file's own source tree.
   */
  public static Classes compile(List<Path> files, List<Path> classPath, List<Path> sourcePath) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) throw Failure.input("compiling Java needs a JDK, and this is only a JRE");
    List<Source> sources = files.stream().map(Source::new).toList();
    List<Path> roots = new ArrayList<>(sourcePath);
    sources.forEach(source -> roots.add(source.root()));
    List<String> options = new ArrayList<>(List.of("-g", "-parameters", "-proc:none", "-nowarn"));
    options.addAll(List.of("-Xprefer:source", "-sourcepath", join(roots), "-cp"));
    options.add(
        System.getProperty("java.class.path")
            + (classPath.isEmpty() ? "" : File.pathSeparator + join(classPath)));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (Output output =
        new Output(javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8))) {
      if (javac.getTask(Writer.nullWriter(), output, diagnostics, options, null, sources).call()) {
        return new Classes(output.classFiles, output.declared);
      }
    } catch (IOException e) {
      throw Failure.input(UserFiles.reason(e)).at(files.getFirst());
    }
    String errors =
        diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
            .map(Object::toString)
            .collect(Collectors.joining("\n"));
    if (VOCABULARY_UNKNOWN.matcher(errors).find()) {
      errors += "\nfix: import dev.jspirv.kernel.*;";
    }
    throw errors.isEmpty()
        ? Failure.input("javac failed without a message").at(files.getFirst())
        : Failure.input(errors);
  }

  /** The root of the source tree that a file lies in. */
  public static Path rootOf(Path file) {
    return new Source(file).root();
  }

  private static String join(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** A file that, as for the {@code java} launcher, need not be named after its public class. */
  private static final class Source extends SimpleJavaFileObject {
    private final Path file;
    private final String text;

    Source(Path file) {
      super(file.toUri(), Kind.SOURCE);
      this.file = file;
      String read = UserFiles.readText(file);
      this.text = read.startsWith("#!") ? "//" + read : read;
      requireDecoded();
    }

    /** Bytes of another encoding are harmless in a comment, but would change a literal. */
    private void requireDecoded() {
      if (text.indexOf(UNDECODED) < 0) return;
      for (Matcher token = COMMENT_OR_LITERAL.matcher(text); token.find(); ) {
        int at = token.group().indexOf(UNDECODED);
        if (at < 0 || token.group().startsWith("/")) continue;
        long line = text.substring(0, token.start() + at + 1).lines().count();
        throw Failure.input("a literal has bytes that are not UTF-8; save the file as UTF-8")
            .at(file + ":" + line);
      }
    }

    Path root() {
      Path folder = file.toAbsolutePath().normalize().resolveSibling("");
      Matcher declared = PACKAGE.matcher(text);
      if (!declared.find()) return folder;
      List<String> names = List.of(declared.group(1).split("\\.", -1));
      Path root = folder;
      for (String name : names.reversed()) {
        if (!String.valueOf(root.getFileName()).equals(name)) return folder;
        root = root.resolveSibling("");
      }
      return root;
    }

    @Override
    public String getName() {
      return file.toString();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
      return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
    }
  }

  private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> classFiles = new LinkedHashMap<>();
    private final List<String> declared = new ArrayList<>();

    Output(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, @Nullable FileObject sibling) {
      if (sibling instanceof Source) declared.add(name);
      return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classFiles.put(name, toByteArray());
            }
          };
        }
      };
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
      return file instanceof Source || super.contains(location, file);
    }
  }
}
