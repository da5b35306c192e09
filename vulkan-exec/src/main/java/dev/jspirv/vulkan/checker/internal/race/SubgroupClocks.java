package dev.jspirv.vulkan.checker.internal.race;

import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.program.ScopedSemantics;
import java.util.Arrays;

/**
 * How the fences, barriers and atomics of one subgroup order its accesses (Vulkan, "Memory Model",
 * "Synchronizes-With"). Each memory space is ordered on its own.
 */
public final class SubgroupClocks {
  final GroupClocks group;
  final int index;
  final int firstPosition;
  final long existing;
  final LaneClocks[] bySpace = new LaneClocks[MemorySpace.ALL.size()];

  /** For each lane that has just raced, the epoch of the other access. */
  final long[] rivals;

  SubgroupClocks(GroupClocks group, int index, int width, long existing) {
    this.group = group;
    this.index = index;
    this.existing = existing;
    firstPosition = index * width;
    rivals = new long[width];
    Arrays.setAll(bySpace, space -> new LaneClocks(this, group.bySpace[space], width));
  }

  /** The epoch of the access that a lane raced with, in the last {@link ShadowMemory#check}. */
  public long rival(int lane) {
    return rivals[lane];
  }

  /** A memory barrier by the lanes of {@code mask}. */
  public void fence(long mask, ScopedSemantics semantics) {
    int time = group.tick();
    for (int i = 0; i < bySpace.length; i++) {
      if (!semantics.names(MemorySpace.ALL.get(i))) continue;
      if (semantics.acquires()) bySpace[i].acquireFence(mask, semantics.isWide());
      if (semantics.releases()) bySpace[i].releaseFence(mask, leavesGroup(semantics, i), time);
    }
  }

  /** A control barrier among the lanes of {@code mask}. */
  public void barrier(long mask, ScopedSemantics semantics) {
    int time = group.tick();
    for (int i = 0; i < bySpace.length; i++) {
      LaneClocks clocks = bySpace[i];
      if (semantics.names(MemorySpace.ALL.get(i))) {
        boolean isAlsoFence = semantics.scope() != ScopedSemantics.SUBGROUP_SCOPE;
        if (isAlsoFence) clocks.acquireFence(mask, semantics.isWide());
        clocks.barrier(mask, time);
        if (isAlsoFence) clocks.releaseFence(mask, leavesGroup(semantics, i), time);
      } else if (clocks.hasFence(mask) && !clocks.hasUnfencedAccess(mask)) {
        clocks.barrier(mask, time);
      }
    }
  }

  /** One lane's atomic has read a location. */
  public void atomicRead(int lane, ReleaseTable releases, long address, ScopedSemantics semantics) {
    ReleaseSequence sequence = releases.find(address);
    if (sequence == null) return;
    for (int i = 0; i < bySpace.length; i++) {
      MemorySpace space = MemorySpace.ALL.get(i);
      VectorClock near = sequence.near(space, group.index());
      VectorClock wide = semantics.isWide() ? sequence.wide(space) : null;
      if (semantics.acquires() && semantics.names(space)) {
        bySpace[i].learn(lane, wide);
        bySpace[i].learn(lane, near);
      } else if (group.synchronization.hasAcquireFence()) {
        bySpace[i].see(lane, near, wide);
      }
    }
  }

  /**
   * One lane's atomic has written a location. An update continues the location's release sequence,
   * and a store starts a new one.
   */
  public void atomicWrite(
      int lane, ReleaseTable table, long address, AccessInstruction access, ScopedSemantics order) {
    if (access.kind() == AccessInstruction.Kind.ATOMIC_WRITE) table.end(address);
    boolean leavesGroup = leavesGroup(order, access.space().index);
    boolean nearMatters = !leavesGroup || group.synchronization.hasNearAcquire();
    int time = order.releases() ? group.tick() : 0;
    for (int i = 0; i < bySpace.length; i++) {
      MemorySpace space = MemorySpace.ALL.get(i);
      LaneClocks clocks = bySpace[i];
      boolean releases = order.releases() && order.names(space);
      VectorClock wide = null;
      VectorClock near = null;
      if (leavesGroup && space != MemorySpace.WORKGROUP) {
        wide = releases ? clocks.released(lane, time) : clocks.fenced(lane, true);
      }
      if (nearMatters || space == MemorySpace.WORKGROUP || !releases) {
        near = releases ? clocks.released(lane, time) : clocks.fenced(lane, false);
      }
      if (wide != null || near != null) {
        table.findOrStart(address).add(space, group.index(), wide, near);
      }
    }
  }

  /** Whether other workgroups can see what these semantics order in a space. */
  static boolean leavesGroup(ScopedSemantics semantics, int space) {
    return semantics.isWide() && space != MemorySpace.WORKGROUP.index;
  }
}
