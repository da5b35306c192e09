package dev.jspirv.conformance.advice;

import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A kernel that is refused, and the same after following each fix that the refusal suggests. The
 * files of tests/conformance/refusals hold them in this form:
 *
 * <pre>
 * ==== NAME_OF_THE_REMEDY
 * problem: a part of the refusal's message
 * from: a class path (optional; otherwise the classes are loaded)
 * damage: optional; the {@link Damage} that is done to the class files
 * with: a member that the refused class and all the fixed ones share (any number of these)
 * the members of a class with shaders or a kernel "run", or just the body of run(int[] v);
 * the comment "// refused" marks the line at fault
 * ---- the words of the first fix
 * the members after following it
 * </pre>
 *
 * <p>A fix must leave in the array {@code v} what the refused kernel leaves there on the JVM,
 * unless either has a comment that starts with "// No comparison:" and gives the reason.
 */
record RefusalCase(
    Remedy remedy,
    String problem,
    boolean isLoaded,
    Optional<Damage> damage,
    Example refused,
    List<Fix> fixes) {
  record Fix(String advice, Example followed) {}

  static List<RefusalCase> all() throws IOException {
    List<RefusalCase> cases = new ArrayList<>();
    Path folder = Prerequisites.projectRoot().resolve("tests/conformance/refusals");
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        for (String text : Files.readString(file).split("(?m)^==== ")) {
          if (!text.isEmpty()) cases.add(parse(text, "case" + cases.size()));
        }
      }
    }
    return cases;
  }

  private static RefusalCase parse(String text, String id) {
    String[] sections = text.split("(?m)^---- ");
    List<String> head = new ArrayList<>(sections[0].lines().toList());
    Remedy remedy = Remedy.valueOf(head.removeFirst());
    String problem = take(head, "problem: ").orElseThrow();
    boolean isLoaded = take(head, "from: a class path").isEmpty();
    Optional<Damage> damage = take(head, "damage: ").map(Damage::valueOf);
    String shared =
        Stream.generate(() -> take(head, "with: "))
            .takeWhile(Optional::isPresent)
            .map(Optional::orElseThrow)
            .collect(Collectors.joining("\n"));
    List<Fix> fixes = new ArrayList<>();
    for (int i = 1; i < sections.length; i++) {
      String[] fix = sections[i].split("\n", 2);
      fixes.add(new Fix(fix[0], Example.of(id + "fix" + i, fix[1], shared)));
    }
    return new RefusalCase(
        remedy, problem, isLoaded, damage, Example.of(id, String.join("\n", head), shared), fixes);
  }

  private static Optional<String> take(List<String> lines, String label) {
    return lines.getFirst().startsWith(label)
        ? Optional.of(lines.removeFirst().substring(label.length()))
        : Optional.empty();
  }

  Stream<Example> examples() {
    return Stream.concat(Stream.of(refused), fixes.stream().map(Fix::followed));
  }

  @Override
  public String toString() {
    return remedy + ": " + problem;
  }
}
