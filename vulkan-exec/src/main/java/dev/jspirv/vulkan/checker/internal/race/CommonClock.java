package dev.jspirv.vulkan.checker.internal.race;

import org.jspecify.annotations.Nullable;

/**
 * The accesses to one memory space that happen before whatever any invocation of a workgroup does
 * next.
 */
final class CommonClock {
  /** They include the workgroup's own accesses before this time. */
  int time;

  /** That time as an epoch, which makes the usual test one comparison. */
  long horizon;

  /** They also include what some invocation had acquired before a barrier. */
  @Nullable VectorClock known;

  void reset() {
    time = 0;
    horizon = 0;
    known = null;
  }
}
