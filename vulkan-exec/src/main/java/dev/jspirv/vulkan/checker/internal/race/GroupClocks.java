package dev.jspirv.vulkan.checker.internal.race;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.program.ScopedSemantics;
import dev.jspirv.vulkan.checker.internal.program.Synchronization;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The logical time of a workgroup, and how its barriers order the accesses of all its subgroups.
 */
public final class GroupClocks {
  final Synchronization synchronization;
  final CommonClock[] bySpace = new CommonClock[MemorySpace.ALL.size()];
  private final SubgroupClocks[] subgroups;
  private @Nullable Epochs epochs;
  private long index;
  private int time;

  /** Clocks for subgroups of {@code width} lanes, given the mask of each one's invocations. */
  public GroupClocks(Synchronization synchronization, int width, long[] existing) {
    this.synchronization = synchronization;
    Arrays.setAll(bySpace, unused -> new CommonClock());
    subgroups = new SubgroupClocks[existing.length];
    Arrays.setAll(subgroups, number -> new SubgroupClocks(this, number, width, existing[number]));
  }

  public SubgroupClocks subgroup(int number) {
    return subgroups[number];
  }

  /** Starts afresh, as the workgroup with this index in a run. */
  public void start(Epochs ofRun, long number) {
    epochs = ofRun;
    index = number;
    time = 1;
    for (CommonClock clock : bySpace) clock.reset();
    for (SubgroupClocks subgroup : subgroups) {
      for (LaneClocks clocks : subgroup.bySpace) clocks.reset();
    }
  }

  /** A control barrier that the whole workgroup has reached. */
  public void barrier(ScopedSemantics semantics) {
    boolean bySubgroup = semantics.scope() == ScopedSemantics.SUBGROUP_SCOPE;
    if (bySubgroup) {
      for (SubgroupClocks subgroup : subgroups) subgroup.barrier(subgroup.existing, semantics);
    }
    tick();
    for (int space = 0; space < bySpace.length; space++) {
      if (bySubgroup || !semantics.names(MemorySpace.ALL.get(space))) {
        orderFenced(space);
        continue;
      }
      for (SubgroupClocks subgroup : subgroups) {
        subgroup.bySpace[space].acquireFence(subgroup.existing, semantics.isWide());
      }
      orderAll(space);
      if (SubgroupClocks.leavesGroup(semantics, space) && synchronization.throughAtomics()) {
        for (SubgroupClocks subgroup : subgroups) {
          subgroup.bySpace[space].releaseFence(subgroup.existing, true, time);
        }
      }
    }
  }

  /** GLSL's {@code memoryBarrierBuffer(); barrier();} orders a space that only the fence names. */
  private void orderFenced(int space) {
    boolean anyFence = false;
    boolean anyUnfenced = false;
    for (SubgroupClocks subgroup : subgroups) {
      anyFence |= subgroup.bySpace[space].hasFence(-1L);
      anyUnfenced |= subgroup.bySpace[space].hasUnfencedAccess(-1L);
    }
    if (!anyFence) return;
    if (anyUnfenced) {
      for (SubgroupClocks subgroup : subgroups) subgroup.bySpace[space].shareFenced();
    } else {
      orderAll(space);
    }
  }

  private void orderAll(int space) {
    for (SubgroupClocks subgroup : subgroups) subgroup.bySpace[space].shareAll();
    bySpace[space].time = time;
    bySpace[space].horizon = horizon(time);
  }

  Epochs epochs() {
    return Objects.requireNonNull(epochs);
  }

  long index() {
    return index;
  }

  /** The epoch of an access that an invocation makes now. */
  long epoch(int local, AccessInstruction access) {
    return epochs().of(index, time, local, Epochs.tag(access));
  }

  /** Starts a new time, which is later than that of every access so far, and returns it. */
  int tick() {
    if (time == epochs().maxTime) {
      throw new DeviceException(
          DeviceException.Reason.LIMIT,
          "in a dispatch of this size the checker follows at most "
              + time
              + " barriers and releases of one workgroup: dispatch fewer workgroups");
    }
    return ++time;
  }

  /** An epoch above those of this workgroup's accesses before a time, and below all later ones. */
  long horizon(int before) {
    return epochs().of(index, before, 0, 0);
  }
}
