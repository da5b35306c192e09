package dev.jspirv.conformance.javaobjects;

import dev.jspirv.conformance.javaobjects.grammar.Syntax;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Cuts a program down, one piece at a time, for as long as it keeps failing in the same way. */
final class Shrinker {
  private Shrinker() {}

  /** The smallest failing program found in so many attempts. */
  static Syntax minimise(Syntax program, Predicate<String> fails, int attempts) {
    Set<String> tried = new HashSet<>();
    Syntax best = program;
    int length = best.toString().length();
    List<Supplier<Syntax>> cuts = best.cuts();
    // The search resumes where it last succeeded, since the earlier cuts have just been tried.
    for (int at = 0, sinceGain = 0;
        sinceGain < cuts.size() && tried.size() < attempts;
        sinceGain++) {
      at %= cuts.size();
      Syntax candidate = cuts.get(at).get();
      String source = candidate.toString();
      if (source.length() < length && tried.add(source) && fails.test(source)) {
        best = candidate;
        length = source.length();
        cuts = best.cuts();
        sinceGain = -1;
      } else {
        at++;
      }
    }
    return best;
  }
}
