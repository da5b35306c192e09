package dev.jspirv.vulkan.internal.backend;

import java.util.Optional;

/** One submission. Any thread may call it, even after its recording or backend has closed. */
public interface Completion {
  /** Waits for the end for at most {@code nanos}, which may be 0, and says whether it came. */
  boolean await(long nanos);

  /**
   * After the end of a timed submission: for each command, barriers included, the nanoseconds from
   * the start to its end. Under {@code TOTAL} only the last is read.
   */
  long[] endTimes();

  /** After the end: what a kernel was kept from doing, on a backend that finds out only then. */
  default Optional<RuntimeException> fault() {
    return Optional.empty();
  }
}
