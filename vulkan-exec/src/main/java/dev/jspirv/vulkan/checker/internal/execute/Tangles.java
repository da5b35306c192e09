package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.Arrays;

/**
 * Follows which lanes of a subgroup are certain to run together. SPIR-V calls such a set a tangle
 * (section 2.2.5, "Control Flow"). Lanes still run in lock step, but a subgroup operation then acts
 * on each tangle apart.
 *
 * <p>A branch splits tangles. They rejoin only at the merge block of a construct that the whole
 * group entered together, and that all of it leaves by that block. To learn whether that is so, the
 * subgroups meet at each branch while control flow is uniform, and at the merge blocks around the
 * branch that ended it. A meeting orders no memory.
 *
 * <p>A construct is known by its depth: 1 for the outermost, with an inlined call counting as one.
 */
public final class Tangles {
  private static final int NOWHERE = -1;

  private final Subgroup subgroup;
  private final long[] ofLane;
  private boolean uniform;

  /** While control flow is not uniform: the innermost construct whose end can make it so. */
  private int rejoinDepth;

  /** At a meeting: the block that all its lanes run next, if there is one. */
  private int destination;

  Tangles(Subgroup subgroup, int width) {
    this.subgroup = subgroup;
    ofLane = new long[width];
  }

  /** Makes one tangle of all lanes, in uniform control flow. */
  void rejoin() {
    if (!uniform) Arrays.fill(ofLane, subgroup.existing);
    uniform = true;
  }

  /** Makes the next {@link #rejoin} look at the lanes afresh. */
  void forget() {
    uniform = false;
  }

  /** Runs a step that lets lanes communicate, once for each tangle of the active lanes. */
  public void runEach(Step step) {
    long active = subgroup.active;
    for (long rest = active; rest != 0; rest &= ~subgroup.active) {
      subgroup.active = ofLane[LaneMasks.first(rest)] & active;
      step.run(subgroup);
    }
    subgroup.active = active;
  }

  /**
   * Takes a conditional branch.
   *
   * @param alone whether the subgroup is a group of its own, as under SubgroupUniformControlFlowKHR
   */
  public void branch(BlockExit exit, int depth, boolean alone) {
    long branching = subgroup.active;
    exit.take(subgroup);
    for (long rest = branching; rest != 0; rest &= rest - 1) {
      int lane = LaneMasks.first(rest);
      ofLane[lane] &= subgroup.lanesAtBlockOf(lane);
    }
    if (!uniform) return;
    uniform = false;
    rejoinDepth = depth;
    meet(alone);
  }

  /** Passes the start of a construct's merge block, and falls into the next block. */
  public void merge(int depth, boolean alone) {
    subgroup.fallThrough();
    if (uniform || depth > rejoinDepth) return;
    rejoinDepth = depth - 1;
    if (subgroup.active == subgroup.existing) meet(alone);
  }

  /** Passes a loop's continue target, which leaves the constructs inside the loop. */
  public void continueLoop(int depth) {
    rejoinDepth = Math.min(rejoinDepth, depth);
  }

  private void meet(boolean alone) {
    destination = subgroup.active == subgroup.existing ? subgroup.nextBlock() : NOWHERE;
    if (!alone) {
      subgroup.awaitMeeting();
    } else if (destination != NOWHERE) {
      rejoin();
    }
  }

  /**
   * Once no subgroup of a group can run: ends the innermost meeting, and returns whether there was
   * one. Control flow is uniform after it if every subgroup came, bound for one block.
   */
  static boolean endMeeting(Subgroup[] group) {
    int innermost = -1;
    int destination = group[0].tangles.destination;
    boolean together = destination != NOWHERE;
    for (Subgroup each : group) {
      boolean came = each.state() == Subgroup.State.AT_MEETING;
      if (came) innermost = Math.max(innermost, each.tangles.rejoinDepth);
      together &= came && each.tangles.destination == destination;
    }
    for (Subgroup each : group) {
      if (each.state() == Subgroup.State.AT_MEETING && each.tangles.rejoinDepth == innermost) {
        if (together) each.tangles.rejoin();
        each.wake();
      }
    }
    return innermost >= 0;
  }
}
