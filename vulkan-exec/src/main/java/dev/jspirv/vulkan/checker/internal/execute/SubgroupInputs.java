package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** The built-in inputs that describe a lane's place in its subgroup, in any stage. */
public final class SubgroupInputs {
  private SubgroupInputs() {}

  /** One component of a built-in, or nothing if it belongs to some stages only. */
  public static Optional<LaneInput> of(BuiltIn builtIn, int component) {
    return Optional.ofNullable(
        switch (builtIn) {
          case SubgroupSize -> (s, lanes) -> Arrays.fill(lanes, s.width);
          case DeviceIndex -> (s, lanes) -> Arrays.fill(lanes, 0);
          case SubgroupLocalInvocationId -> SubgroupInputs::laneNumbers;
          case SubgroupEqMask -> mask(component, lane -> 1L << lane);
          case SubgroupGeMask -> mask(component, lane -> -1L << lane);
          case SubgroupGtMask -> mask(component, lane -> -2L << lane);
          case SubgroupLeMask -> mask(component, lane -> ~(-2L << lane));
          case SubgroupLtMask -> mask(component, lane -> ~(-1L << lane));
          default -> null;
        });
  }

  private static void laneNumbers(Subgroup subgroup, long[] lanes) {
    for (int lane = 0; lane < subgroup.width; lane++) lanes[lane] = lane;
  }

  private static LaneInput mask(int word, LongUnaryOperator ofLane) {
    return (s, lanes) -> {
      for (int lane = 0; lane < lanes.length; lane++) {
        long mask = ofLane.applyAsLong(lane) & LaneMasks.below(s.width);
        lanes[lane] = word < 2 ? mask >>> (32 * word) & 0xFFFFFFFFL : 0;
      }
    };
  }
}
