package dev.jspirv.conformance.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tree of decisions behind a generated value. Any tape replays to a well-formed value, so a
 * value shrinks by editing its tape, with no knowledge of what was generated.
 *
 * @param menu what was being decided
 * @param option the option taken; empty for the menu's first
 * @param numbers the numbers that the option drew; a missing one reads as zero
 * @param parts the decisions nested in this one
 */
record Tape(String menu, String option, List<Long> numbers, List<Tape> parts) {
  static final String LIST = "list";
  static final Tape BLANK = new Tape("", "", List.of(), List.of());

  int size() {
    return 1 + parts.stream().mapToInt(Tape::size).sum();
  }

  /** This tape and every tape inside it, outermost first. */
  List<Tape> all() {
    List<Tape> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) all.addAll(all.get(i).parts);
    return all;
  }

  /** Tapes that differ from this one by one cut, the deepest cuts last. */
  List<Tape> smaller() {
    List<Tape> smaller = new ArrayList<>();
    for (int depth = 0; depth <= height(); depth++) smaller.addAll(cutsAt(depth));
    return smaller;
  }

  private int height() {
    return parts.stream().mapToInt(part -> 1 + part.height()).max().orElse(0);
  }

  private List<Tape> cutsAt(int depth) {
    if (depth == 0) return cutsHere();
    List<Tape> cuts = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      for (Tape cut : parts.get(i).cutsAt(depth - 1)) cuts.add(replacing(i, List.of(cut)));
    }
    return cuts;
  }

  private List<Tape> cutsHere() {
    if (menu.equals(LIST)) {
      return IntStream.range(0, parts.size()).mapToObj(i -> replacing(i, List.of())).toList();
    }
    if (parts.isEmpty()) return List.of();
    return Stream.concat(Stream.of(BLANK), nearest(menu)).toList();
  }

  private Stream<Tape> nearest(String wanted) {
    return parts.stream()
        .flatMap(part -> part.menu.equals(wanted) ? Stream.of(part) : part.nearest(wanted));
  }

  private Tape replacing(int index, List<Tape> replacement) {
    List<Tape> edited = new ArrayList<>(parts);
    edited.remove(index);
    edited.addAll(index, replacement);
    return new Tape(menu, option, numbers, edited);
  }
}
