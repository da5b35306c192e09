package dev.jspirv.conformance.mutation;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A kernel's source with one change, which is told by the line that it leaves. */
record Mutant(Subject subject, Fault fault, String change, String source) {
  /** The kinds of planted fault, each as pairs of a pattern and what replaces it. */
  enum Fault {
    NONE(),
    DROP_A_BARRIER("at\\.barrier\\(\\);", ";"),
    SWAP_AN_ID(
        "globalId", "localId",
        "globalId", "workgroupId",
        "localId", "globalId",
        "workgroupId", "globalId",
        "workgroupId", "localId"),
    MAKE_AN_ATOMIC_PLAIN("Atomics\\.", "Plain."),
    SHIFT_A_BOUND(
        " < ",
        " <= ",
        " < ",
        " + 1 < ",
        " > ",
        " >= ",
        " > ",
        " - 1 > ",
        " >= ",
        " > ",
        " >= ",
        " + 1 >= ");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> rewrites;

    Fault(String... rewrites) {
      this.rewrites = List.of(rewrites);
    }
  }

  /** Each original, followed by every mutant of it. */
  static List<Mutant> all() {
    String[] originals = originals().split("\n\n", -1);
    List<Mutant> all = new ArrayList<>();
    for (Subject subject : Subject.values()) {
      String original =
          Stream.of(originals)
              .filter(text -> text.contains(" " + subject.method + "("))
              .findFirst()
              .orElseThrow();
      all.add(new Mutant(subject, Fault.NONE, "the original", original));
      for (Fault fault : Fault.values()) {
        for (int i = 0; i < fault.rewrites.size(); i += 2) {
          for (MatchResult site :
              Pattern.compile(fault.rewrites.get(i)).matcher(original).results().toList()) {
            all.add(rewrite(subject, fault, original, site, fault.rewrites.get(i + 1)));
          }
        }
      }
    }
    return all;
  }

  private static Mutant rewrite(
      Subject subject, Fault fault, String original, MatchResult site, String replacement) {
    String before = original.substring(0, site.start());
    String source = before + replacement + original.substring(site.end());
    long line = before.lines().count();
    String text = source.lines().skip(line - 1).findFirst().orElseThrow().strip();
    return new Mutant(subject, fault, "line " + line + " is `" + text + "`", source);
  }

  private static String originals() {
    try (InputStream text =
        Objects.requireNonNull(Mutant.class.getResourceAsStream("originals.txt"))) {
      return new String(text.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return subject.method + ": " + change;
  }
}
