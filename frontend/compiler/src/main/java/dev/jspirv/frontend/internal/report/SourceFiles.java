package dev.jspirv.frontend.internal.report;

import dev.jspirv.frontend.Refusal;
import dev.jspirv.frontend.internal.classes.SourceLine;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds source files, for refusals to quote and for debug information. */
public final class SourceFiles {
  private static final List<String> USUAL_ROOTS =
      List.of(
          "",
          "src/main/java",
          "src/test/java",
          "src/main/kotlin",
          "src/test/kotlin",
          "src/main/scala",
          "src/test/scala");

  private final List<Path> places;
  private final Map<String, List<String>> files = new HashMap<>();

  public SourceFiles(List<Path> sourcePath) {
    places = new ArrayList<>(sourcePath);
    String launched = System.getProperty("jdk.launcher.sourcefile");
    if (launched != null) places.add(Path.of(launched));
    USUAL_ROOTS.forEach(root -> places.add(Path.of(root)));
  }

  /** By name, the text of those of the user's files that hold these sites and can be found. */
  public Map<String, String> textsOf(Collection<Site> sites) {
    Map<String, Set<List<String>>> found = new HashMap<>();
    sites.stream()
        .flatMap(site -> site.inUserCode().sourceLines().stream())
        .collect(Collectors.toMap(SourceLine::className, line -> line, (first, second) -> first))
        .values()
        .forEach(
            line ->
                found.computeIfAbsent(line.file(), unused -> new HashSet<>()).add(fileOf(line)));
    Map<String, String> texts = new HashMap<>();
    // Locations name no folder, so two files of one name get no text rather than a wrong one.
    found.forEach(
        (name, versions) -> {
          List<String> lines = versions.iterator().next();
          if (versions.size() == 1 && !lines.isEmpty()) texts.put(name, String.join("\n", lines));
        });
    return texts;
  }

  List<Refusal.Line> linesOf(Site site) {
    return site.sourceLines().stream().map(line -> quoted(line, site.opening())).toList();
  }

  private Refusal.Line quoted(SourceLine line, @Nullable String opening) {
    List<String> lines = fileOf(line);
    int number = line.number();
    Optional<String> text = Optional.empty();
    if (number > 0 && number <= lines.size()) {
      if (opening != null) number = openingOf(opening, number, lines);
      text = Optional.of(lines.get(number - 1));
    }
    return new Refusal.Line(line.binaryName(), line.function(), line.file(), number, text);
  }

  private static int openingOf(String word, int line, List<String> lines) {
    Pattern opening = Pattern.compile("(?<![\\w.])" + Pattern.quote(word) + "\\s*[({]");
    for (int number = line; number > 0; number--) {
      if (opening.matcher(lines.get(number - 1)).find()) return number;
    }
    return line;
  }

  private List<String> fileOf(SourceLine line) {
    return files.computeIfAbsent(line.className(), unused -> read(line));
  }

  private List<String> read(SourceLine line) {
    String folder = line.className().substring(0, line.className().lastIndexOf('/') + 1);
    try {
      for (Path place : places) {
        Path file = Files.isDirectory(place) ? place.resolve(folder + line.file()) : place;
        if (file.endsWith(line.file()) && Files.isRegularFile(file)) {
          return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).lines().toList();
        }
      }
      return List.of();
    } catch (IOException | InvalidPathException e) {
      // The quotation is a courtesy; the refusal stands without it.
      return List.of();
    }
  }
}
