package dev.jspirv.conformance.javaobjects;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The outcomes of a run, by status and by reason. It prints as the run's report. */
final class Tally {
  private static final int LISTED = 8;

  private final Map<Integer, Outcome> outcomes;
  private final Map<String, List<Integer>> byKind = new TreeMap<>();

  /** The outcomes are by the number of their program. */
  Tally(Map<Integer, Outcome> outcomes) {
    this.outcomes = outcomes;
    outcomes.forEach(
        (index, outcome) ->
            byKind.computeIfAbsent(outcome.kind(), kind -> new ArrayList<>()).add(index));
  }

  /** The first few programs of each kind that is wanted. */
  List<Integer> examples(int each, Predicate<Outcome> wanted) {
    return byKind.values().stream()
        .filter(alike -> wanted.test(outcomeOf(alike)))
        .flatMap(alike -> alike.stream().limit(each))
        .toList();
  }

  private Outcome outcomeOf(List<Integer> alike) {
    return Objects.requireNonNull(outcomes.get(alike.getFirst()));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Outcome.Status status : Outcome.Status.values()) {
      List<List<Integer>> kinds =
          byKind.values().stream()
              .filter(alike -> outcomeOf(alike).status() == status)
              .sorted(Comparator.comparingInt(alike -> -alike.size()))
              .toList();
      int total = kinds.stream().mapToInt(List::size).sum();
      text.append(
          String.format(
              Locale.ROOT, "%,7d %5.1f%%  %s%n", total, 100.0 * total / outcomes.size(), status));
      if (status == Outcome.Status.RIGHT) continue;
      for (List<Integer> alike : kinds) {
        text.append(
            String.format(
                Locale.ROOT,
                "%,14d    %s %s%n",
                alike.size(),
                outcomeOf(alike).reason(),
                alike.subList(0, Math.min(LISTED, alike.size()))));
      }
    }
    return text.toString();
  }
}
