package dev.jspirv.frontend.internal.report;

import dev.jspirv.frontend.Refusal;
import dev.jspirv.frontend.internal.classes.ClassInfo;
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

/** Finds source files, for refusals to quote and for debug information. */
public final class SourceFiles {
  private static final List<String> USUAL_ROOTS = List.of("", "src/main/java", "src/test/java");

  private final List<Path> places;
  private final Map<ClassInfo, List<String>> files = new HashMap<>();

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
        .map(site -> site.inUserCode().method().owner())
        .distinct()
        .forEach(
            owner ->
                found
                    .computeIfAbsent(owner.sourceFile(), unused -> new HashSet<>())
                    .add(files.computeIfAbsent(owner, this::read)));
    Map<String, String> texts = new HashMap<>();
    // Locations name no folder, so two files of one name get no text rather than a wrong one.
    found.forEach(
        (name, versions) -> {
          List<String> lines = versions.iterator().next();
          if (versions.size() == 1 && !lines.isEmpty()) texts.put(name, String.join("\n", lines));
        });
    return texts;
  }

  Refusal.Line lineOf(Site site) {
    ClassInfo owner = site.method().owner();
    List<String> lines = files.computeIfAbsent(owner, this::read);
    int number = site.line();
    Optional<String> text = Optional.empty();
    if (number > 0 && number <= lines.size()) {
      number = openingOf(site, lines);
      text = Optional.of(lines.get(number - 1));
    }
    return new Refusal.Line(
        owner.binaryName(), site.method().name(), owner.sourceFile(), number, text);
  }

  private static int openingOf(Site site, List<String> lines) {
    String word = site.opening();
    if (word == null) return site.line();
    Pattern opening = Pattern.compile("(?<![\\w.])" + Pattern.quote(word) + "\\s*[({]");
    for (int number = site.line(); number > 0; number--) {
      if (opening.matcher(lines.get(number - 1)).find()) return number;
    }
    return site.line();
  }

  private List<String> read(ClassInfo owner) {
    String folder = owner.name().substring(0, owner.name().lastIndexOf('/') + 1);
    try {
      for (Path place : places) {
        Path file = Files.isDirectory(place) ? place.resolve(folder + owner.sourceFile()) : place;
        if (file.endsWith(owner.sourceFile()) && Files.isRegularFile(file)) {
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
