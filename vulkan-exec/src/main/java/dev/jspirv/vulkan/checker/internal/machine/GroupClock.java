package dev.jspirv.vulkan.checker.internal.machine;

import org.jspecify.annotations.Nullable;

/** What all invocations of a workgroup know to have happened in one space. */
final class GroupClock {
  /** The workgroup's own accesses before this time. */
  int time;

  /** The same as a stamp. */
  long horizon;

  /** Other accesses, learned before a barrier. */
  @Nullable Knowledge known;

  void reset() {
    time = 0;
    horizon = 0;
    known = null;
  }
}
