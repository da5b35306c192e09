package dev.jspirv.conformance.matrix;

import dev.jspirv.cli.amber.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The checks of one trial. */
final class Findings {
  private static final int MAX_MESSAGES = 10;

  private final List<String> failures = new ArrayList<>();
  private int checks;

  void check(boolean holds, Supplier<String> otherwise) {
    checks++;
    if (!holds && failures.size() < MAX_MESSAGES) failures.add(otherwise.get());
  }

  void equal(long actual, long expected, Supplier<String> what) {
    check(actual == expected, () -> "%s is %#x, not %#x".formatted(what.get(), actual, expected));
  }

  Verdict verdict() {
    return failures.isEmpty() ? new Verdict.Passed(checks) : new Verdict.Failed(failures);
  }
}
