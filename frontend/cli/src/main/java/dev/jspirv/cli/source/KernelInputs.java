package dev.jspirv.cli.source;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelMethod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Finds the kernels of source files, class files, folders, jars and classes given by name. */
public final class KernelInputs implements AutoCloseable {
  private final SearchPaths paths;
  private final List<Path> sourcePath;
  private final List<KernelClasses> opened = new ArrayList<>();

  public KernelInputs(SearchPaths paths) {
    this.paths = paths;
    this.sourcePath = new ArrayList<>(paths.sourcePath());
  }

  /** Whether an input holds a whole project's classes, which may well have no kernel. */
  public static boolean isCollection(String input) {
    return Files.isDirectory(Path.of(input)) || input.endsWith(".jar");
  }

  public static boolean isSource(String input) {
    return UserFiles.extension(Path.of(input)).equals("java");
  }

  public static Failure noKernel(String input) {
    return Failure.input("has no kernel: mark a static void method @Kernel(x = 64)").at(input);
  }

  /** Where the sources of the kernels found so far are. */
  public List<Path> sourcePath() {
    return List.copyOf(sourcePath);
  }

  /** The kernels of one input. */
  public List<KernelMethod> kernelsOf(String input) {
    Path path = Path.of(input);
    if (isSource(input)) return ofSources(List.of(path));
    try {
      if (isCollection(input)) {
        if (!Files.exists(path)) throw Failure.input("no such file").at(input);
        return kernels(Map.of(), List.of(path), KernelClasses.candidatesIn(path));
      }
      if (UserFiles.extension(path).equals("class")) return ofClassFile(path);
      if (Files.exists(path) || !SourceVersion.isName(input)) {
        throw Failure.input(
                Files.exists(path)
                    ? "is not a .java file, a .class file, a jar or a folder of classes"
                    : "no such file")
            .at(input);
      }
      return kernels(Map.of(), List.of(Path.of("")), List.of(input));
    } catch (IOException e) {
      throw Failure.input(UserFiles.reason(e)).at(input);
    } catch (IllegalArgumentException e) {
      throw Failure.input(String.valueOf(e.getMessage())).at(input);
    }
  }

  /** The kernels of source files; one that does not compile is reported and spoils no other. */
  public List<KernelMethod> ofSources(List<Path> files, Consumer<Failure> report) {
    if (files.isEmpty()) return List.of();
    try {
      return ofSources(files);
    } catch (Failure together) {
      if (files.size() == 1) {
        report.accept(together);
        return List.of();
      }
    }
    files.stream().filter(Files::isRegularFile).map(JavaSources::rootOf).forEach(sourcePath::add);
    return files.stream().flatMap(file -> ofSources(List.of(file), report).stream()).toList();
  }

  private List<KernelMethod> ofSources(List<Path> files) {
    List<Path> folders = sourcePath.stream().filter(Files::isDirectory).toList();
    JavaSources.Classes classes = JavaSources.compile(files, paths.classPath(), folders);
    sourcePath.addAll(files);
    files.stream().map(JavaSources::rootOf).forEach(sourcePath::add);
    return kernels(classes.classFiles(), List.of(), classes.declared());
  }

  /** The class, with the tree that it lies in on the class path. */
  private List<KernelMethod> ofClassFile(Path file) {
    byte[] bytes = UserFiles.read(file);
    String name = KernelClasses.nameOf(bytes);
    Path root = file.toAbsolutePath().normalize();
    for (long up = name.chars().filter(c -> c == '.').count(); up >= 0; up--) {
      root = Optional.ofNullable(root.getParent()).orElse(root);
    }
    return kernels(Map.of(name, bytes), List.of(root), List.of(name));
  }

  private List<KernelMethod> kernels(
      Map<String, byte[]> classFiles, List<Path> home, List<String> names) {
    List<Path> classPath = Stream.concat(home.stream(), paths.classPath().stream()).toList();
    KernelClasses classes = KernelClasses.inMemory(classFiles, classPath);
    opened.add(classes);
    return names.stream().flatMap(name -> classes.kernelsOf(name).stream()).toList();
  }

  @Override
  public void close() {
    opened.forEach(KernelClasses::close);
  }
}
