package dev.jspirv.vulkan.checker.internal.report;

import dev.jspirv.vulkan.checker.Profile.Counts;

/** The one {@link Counts}. It is not exported, so that it can gain components. */
public record CountsRecord(
    long sharedAccesses,
    long bankConflicts,
    long branches,
    long divergentBranches,
    long bufferAccesses,
    long segments)
    implements Counts {
  @Override
  public Counts plus(Counts other) {
    return new CountsRecord(
        sharedAccesses + other.sharedAccesses(),
        bankConflicts + other.bankConflicts(),
        branches + other.branches(),
        divergentBranches + other.divergentBranches(),
        bufferAccesses + other.bufferAccesses(),
        segments + other.segments());
  }
}
