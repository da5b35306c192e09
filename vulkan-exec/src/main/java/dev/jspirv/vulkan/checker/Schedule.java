package dev.jspirv.vulkan.checker;

/** The order in which the checker runs workgroups, subgroups and the lanes of an atomic. */
public enum Schedule {
  /** One workgroup at a time, and everything in ascending order. The seed has no effect. */
  SEQUENTIAL,
  /** One workgroup at a time, and everything in descending order. The seed has no effect. */
  REVERSED,
  /**
   * As on most GPUs: workgroups start in ascending order, several are in flight, and each one that
   * has started makes progress. The seed interleaves them.
   */
  INTERLEAVED,
  /** Like {@link #INTERLEAVED}, but the seed also chooses the order in which workgroups start. */
  SHUFFLED,
  /**
   * No forward progress between workgroups. Workgroups are suspended at their atomics while later
   * ones start, and the latest then runs alone until it ends. A kernel that waits for another
   * workgroup, with no fallback, reaches the step limit.
   */
  HOSTILE
}
