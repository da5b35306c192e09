package dev.jspirv.kernels.internal;

import dev.jspirv.kernel.Subgroup;

/**
 * How a workgroup shares out its tile. It is bound when compiling, so all of it folds away.
 *
 * @param lanes the subgroup size
 * @param subgroups the subgroups of a workgroup
 * @param items what one invocation takes: vectors, keys or rows, by kernel
 */
public record Shape(int lanes, int subgroups, int items) {
  /** Returns the size of the workgroup. */
  public int threads() {
    return lanes * subgroups;
  }

  /** Returns the items of a whole workgroup. */
  public int tile() {
    return threads() * items;
  }

  /** Numbers invocations by subgroup, since Vulkan does not say how local indices fall in them. */
  int thread() {
    return Subgroup.id() * lanes + Subgroup.lane();
  }

  /** A subgroup takes {@code items} adjacent rows of one item a lane. Returns this lane's first. */
  int firstItem() {
    return Subgroup.id() * lanes * items + Subgroup.lane();
  }
}
