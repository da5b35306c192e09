package dev.jspirv.vulkan.checker.internal.machine;

import dev.jspirv.vulkan.Extent;
import java.util.List;

/**
 * An entry point, specialized, inlined and decoded for one subgroup size.
 *
 * @param variables those in memory, by the number that pointers to them hold
 * @param synchronizes whether an atomic can carry a release to an acquire
 * @param hasAcquireFence whether a barrier can acquire what a relaxed atomic has read
 * @param hasNearAcquire whether an atomic acquires or reads within the workgroup only
 * @param hasGlobalAtomics whether workgroups can rightly affect each other
 */
public record Code(
    List<Block> blocks,
    RegisterPlan registers,
    int loops,
    List<Variable> variables,
    List<Access> accesses,
    List<Site> branches,
    Extent workgroupSize,
    int subgroupSize,
    long sharedBytes,
    boolean synchronizes,
    boolean hasAcquireFence,
    boolean hasNearAcquire,
    boolean hasGlobalAtomics) {

  public int invocations() {
    return (int) workgroupSize.count();
  }

  public int subgroups() {
    return Math.ceilDiv(invocations(), subgroupSize);
  }

  /** The heap that one workgroup's registers take, roughly. */
  public long workgroupBytes() {
    return subgroups() * registers.bytes(subgroupSize);
  }
}
