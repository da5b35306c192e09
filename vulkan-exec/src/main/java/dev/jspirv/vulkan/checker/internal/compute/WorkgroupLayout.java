package dev.jspirv.vulkan.checker.internal.compute;

import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.Arrays;

/** How the invocations of a workgroup fall into subgroups of {@code width} lanes. */
public record WorkgroupLayout(Extent size, int width) {
  int invocations() {
    return (int) size.count();
  }

  int subgroups() {
    return Math.ceilDiv(invocations(), width);
  }

  /** For each subgroup, the lanes that hold invocations: all, except in the last. */
  long[] existingLanes() {
    long[] masks = new long[subgroups()];
    Arrays.setAll(masks, i -> LaneMasks.below(Math.min(width, invocations() - i * width)));
    return masks;
  }

  /** The ids of an invocation, given its workgroup's index in a grid and its own local index. */
  Report.Invocation invocation(Extent grid, long groupIndex, int localIndex) {
    Report.Id3 group = id(grid, groupIndex);
    Report.Id3 local = id(size, localIndex);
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
