package dev.jspirv.vulkan.checker.internal.emit;

import dev.jspirv.vulkan.checker.internal.execute.BlockExit;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.Tangles;

/**
 * Adds the steps by which {@link Tangles} follows control flow. Until it is switched on it adds
 * none, and lanes rejoin at every merge block.
 */
public final class TangleTracker {
  private final StepEmitter emitter;
  private boolean on;
  private boolean bySubgroup;
  private int depth;

  public TangleTracker(StepEmitter emitter) {
    this.emitter = emitter;
  }

  /**
   * Lanes will rejoin only in control flow that is uniform in the group, or else in the subgroup.
   */
  public void switchOn(boolean subgroupUniform) {
    on = true;
    bySubgroup = subgroupUniform;
  }

  public boolean isOn() {
    return on;
  }

  /** A step in which lanes communicate. */
  public Step tangled(Step step) {
    return on ? subgroup -> subgroup.tangles.runEach(step) : step;
  }

  public BlockExit branch(BlockExit exit) {
    int at = depth;
    return on ? subgroup -> subgroup.tangles.branch(exit, at, bySubgroup) : exit;
  }

  /** Enters a selection, a loop or a call, and returns its depth. */
  public int enter() {
    return ++depth;
  }

  /** Leaves the innermost construct. If lanes can arrive, the open block is its merge block. */
  public void leave(boolean reached) {
    int at = depth--;
    if (on && reached) emitter.endBlock(subgroup -> subgroup.tangles.merge(at, bySubgroup));
  }

  /** The open block is the continue target of the loop at this depth. */
  public void continueLoop(int loopDepth) {
    if (on) emitter.emit(subgroup -> subgroup.tangles.continueLoop(loopDepth));
  }
}
