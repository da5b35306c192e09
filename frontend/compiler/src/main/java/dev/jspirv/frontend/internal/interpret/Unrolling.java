package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.NaturalLoop;
import dev.jspirv.frontend.internal.report.Site;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The loops that fill a new array of references, as Kotlin's {@code Array(3) { IntArray(4) }} does.
 * Only the compiler holds such an array, so each pass is translated by itself.
 */
final class Unrolling {
  private record Loop(@Nullable Site caller, NaturalLoop loop) {}

  /** How often each loop's header may be reached; 0 once that has proved too few. */
  private final Map<Loop, Integer> limits = new HashMap<>();

  /** 0 for a loop that stays one. */
  int limitOf(@Nullable Site caller, NaturalLoop loop) {
    return limits.isEmpty() ? 0 : limits.getOrDefault(new Loop(caller, loop), 0);
  }

  /** Starts again with a loop unrolled, unless that has been tried. */
  void ask(@Nullable Site caller, NaturalLoop loop, int elements) {
    if (limits.putIfAbsent(new Loop(caller, loop), elements + 1) == null) {
      throw new Widenings.Restart();
    }
  }

  /** Starts again, since a loop does not end when the array is full. */
  Widenings.Restart abandon(@Nullable Site caller, NaturalLoop loop) {
    limits.put(new Loop(caller, loop), 0);
    return new Widenings.Restart();
  }
}
