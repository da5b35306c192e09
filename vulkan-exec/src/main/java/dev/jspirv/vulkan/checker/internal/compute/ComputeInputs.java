package dev.jspirv.vulkan.checker.internal.compute;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.internal.execute.LaneInput;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import java.util.Arrays;
import java.util.Optional;

/** The built-in inputs that only the compute stage has. */
public final class ComputeInputs {
  private ComputeInputs() {}

  /** One component of a built-in, or nothing if it is not of this stage. */
  public static Optional<LaneInput> of(BuiltIn builtIn, int axis, WorkgroupLayout layout) {
    Extent size = layout.size();
    return Optional.ofNullable(
        switch (builtIn) {
          case LocalInvocationId -> localId(axis, layout, 0);
          case GlobalInvocationId -> localId(axis, layout, along(size, axis));
          case WorkgroupId -> (s, lanes) -> Arrays.fill(lanes, groupId(s, axis));
          case NumWorkgroups -> (s, lanes) -> Arrays.fill(lanes, along(grid(s), axis));
          case WorkgroupSize -> (s, lanes) -> Arrays.fill(lanes, along(size, axis));
          case LocalInvocationIndex ->
              (s, lanes) -> {
                for (int lane = 0; lane < lanes.length; lane++) {
                  lanes[lane] = (long) layout.firstLocalIndex(s.index) + lane;
                }
              };
          case NumSubgroups -> (s, lanes) -> Arrays.fill(lanes, layout.subgroups());
          case SubgroupId -> (s, lanes) -> Arrays.fill(lanes, s.index);
          default -> null;
        });
  }

  /** The local id, plus {@code scale} times the workgroup's. */
  private static LaneInput localId(int axis, WorkgroupLayout layout, long scale) {
    Extent size = layout.size();
    long[] ids = new long[(int) size.count() + Long.SIZE];
    Arrays.setAll(ids, index -> WorkgroupLayout.coordinate(size, index, axis));
    return (s, lanes) -> {
      int first = layout.firstLocalIndex(s.index);
      long start = scale == 0 ? 0 : scale * groupId(s, axis);
      for (int lane = 0; lane < lanes.length; lane++) {
        lanes[lane] = (start + ids[first + lane]) & 0xFFFFFFFFL;
      }
    };
  }

  private static long groupId(Subgroup subgroup, int axis) {
    return WorkgroupLayout.coordinate(grid(subgroup), subgroup.group.index(), axis);
  }

  private static Extent grid(Subgroup subgroup) {
    return ((Workgroup) subgroup.group).grid();
  }

  private static long along(Extent extent, int axis) {
    return axis == 0 ? extent.x() : axis == 1 ? extent.y() : extent.z();
  }
}
