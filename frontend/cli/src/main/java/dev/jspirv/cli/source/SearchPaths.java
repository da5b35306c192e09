package dev.jspirv.cli.source;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that say where other classes are. */
public final class SearchPaths {
  @Option(
      names = {"--classpath", "--class-path", "-cp"},
      paramLabel = "CP",
      description = "Folders and jars with further classes, written as for java.")
  private List<String> classPath = new ArrayList<>();

  @Option(
      names = "--source-path",
      paramLabel = "DIRS",
      description = "Source trees, to compile what a file uses and to quote lines.")
  private List<String> sourcePath = new ArrayList<>();

  public List<Path> classPath() {
    return entries(classPath);
  }

  public List<Path> sourcePath() {
    return entries(sourcePath);
  }

  private static List<Path> entries(List<String> paths) {
    return paths.stream()
        .flatMap(path -> Stream.of(path.split(File.pathSeparator, -1)))
        .filter(entry -> !entry.isEmpty())
        .flatMap(entry -> expand(entry).stream())
        .toList();
  }

  private static List<Path> expand(String entry) {
    if (!entry.endsWith("*")) return List.of(Path.of(entry));
    Path folder = Path.of(entry.substring(0, entry.length() - 1));
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> UserFiles.extension(file).equals("jar")).sorted().toList();
    } catch (IOException e) {
      throw Failure.input(UserFiles.reason(e)).at(folder);
    }
  }
}
