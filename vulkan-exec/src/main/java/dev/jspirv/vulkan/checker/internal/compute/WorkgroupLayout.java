package dev.jspirv.vulkan.checker.internal.compute;

import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.Arrays;

/**
 * How the invocations of a workgroup fall into subgroups.
 *
 * @param width the lanes of a subgroup
 * @param filled how many of them hold invocations, except in the last subgroup
 */
public record WorkgroupLayout(Extent size, int width, int filled) {
  /** Full subgroups, or else ones that are three quarters full. */
  public static WorkgroupLayout of(Extent size, int width, boolean full) {
    return new WorkgroupLayout(size, width, full ? width : Math.max(1, 3 * width / 4));
  }

  /** The lanes of all its subgroups, with or without an invocation. */
  int lanes() {
    return subgroups() * width;
  }

  /** The local index of the invocation in a subgroup's first lane. */
  int firstLocalIndex(int subgroup) {
    return subgroup * filled;
  }

  int invocations() {
    return (int) size.count();
  }

  int subgroups() {
    return Math.ceilDiv(invocations(), filled);
  }

  /** For each subgroup, the lanes that hold invocations. */
  long[] existingLanes() {
    long[] masks = new long[subgroups()];
    Arrays.setAll(
        masks, i -> LaneMasks.below(Math.min(filled, invocations() - firstLocalIndex(i))));
    return masks;
  }

  /**
   * The ids of an invocation, given its workgroup's index in a grid and its position among the
   * lanes.
   */
  Report.Invocation invocation(Extent grid, long groupIndex, int position) {
    Report.Id3 group = id(grid, groupIndex);
    Report.Id3 local = id(size, firstLocalIndex(position / width) + position % width);
    Report.Id3 global =
        new Report.Id3(
            group.x() * size.x() + local.x(),
            group.y() * size.y() + local.y(),
            group.z() * size.z() + local.z());
    return new Report.Invocation(global, local, group);
  }

  private static Report.Id3 id(Extent grid, long index) {
    return new Report.Id3(
        coordinate(grid, index, 0), coordinate(grid, index, 1), coordinate(grid, index, 2));
  }

  /** One component of the id of the {@code index}th element of a grid, counted with x fastest. */
  static long coordinate(Extent grid, long index, int axis) {
    return switch (axis) {
      case 0 -> index % grid.x();
      case 1 -> index / grid.x() % grid.y();
      default -> index / grid.x() / grid.y();
    };
  }
}
