package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Launch;
import dev.jspirv.vulkan.checker.internal.machine.Origin;
import dev.jspirv.vulkan.checker.internal.machine.Register;
import dev.jspirv.vulkan.checker.internal.machine.Site;
import dev.jspirv.vulkan.checker.internal.machine.Step;
import dev.jspirv.vulkan.checker.internal.machine.Subgroup;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Steps that move values between registers, which also hold Function and Private variables. */
public final class RegisterSteps {
  private RegisterSteps() {}

  public static Step move(int target, int source) {
    return s -> s.registers[target].copy(s.registers[source], s.active);
  }

  /** Makes a variable's scalar unwritten. Its bits are zeroed so that every replay is the same. */
  public static Step declare(int target, Origin origin) {
    return s -> {
      s.registers[target].fill(s.active, 0);
      s.registers[target].undefine(s.active, origin);
    };
  }

  /** Only the chosen operand, and the condition, can make the result undefined. */
  public static Step select(int target, int condition, int ifTrue, int ifFalse) {
    return s -> {
      Register[] slots = s.registers;
      Register out = slots[target];
      long chosen = Lanes.whereTrue(slots[condition].lanes, s.active);
      if (chosen != s.active) out.copy(slots[ifFalse], s.active);
      if (chosen != 0) out.copy(slots[ifTrue], chosen);
      out.inherit(slots[condition], s.active);
    };
  }

  /** Loads from the slots that start at each lane's pointer. */
  public static Step load(int[] targets, int pointer, Site site) {
    return s -> {
      Register[] slots = s.registers;
      long valid = MemoryStep.usable(s, slots[pointer], site, "read");
      long[] starts = slots[pointer].lanes;
      for (int part = 0; part < targets.length; part++) {
        Register out = slots[targets[part]];
        out.fill(s.active & ~valid, 0);
        for (long rest = valid; rest != 0; rest &= rest - 1) {
          int lane = Lanes.first(rest);
          out.copyLane(lane, slots[(int) starts[lane] + part], lane);
        }
      }
    };
  }

  /** Stores to the slots that start at each lane's pointer. */
  public static Step store(int pointer, int[] sources, Site site) {
    return s -> {
      Register[] slots = s.registers;
      long valid = MemoryStep.usable(s, slots[pointer], site, "write");
      long[] starts = slots[pointer].lanes;
      for (int part = 0; part < sources.length; part++) {
        for (long rest = valid; rest != 0; rest &= rest - 1) {
          int lane = Lanes.first(rest);
          slots[(int) starts[lane] + part].copyLane(lane, slots[sources[part]], lane);
        }
      }
    };
  }

  /** One component of a built-in variable, or nothing if it is not one of the compute stage. */
  public static Optional<Step> builtIn(BuiltIn builtIn, int component, int target, Extent size) {
    PerLane value = builtInValue(builtIn, component, size);
    if (value == null) return Optional.empty();
    return Optional.of(
        s -> {
          Register out = s.registers[target];
          value.fill(s, out.lanes);
          out.undefined = 0;
        });
  }

  private interface PerLane {
    void fill(Subgroup subgroup, long[] lanes);
  }

  private static @Nullable PerLane builtInValue(BuiltIn builtIn, int axis, Extent size) {
    return switch (builtIn) {
      case LocalInvocationId -> localId(axis, size, 0);
      case GlobalInvocationId -> localId(axis, size, along(size, axis));
      case WorkgroupId -> (s, lanes) -> Arrays.fill(lanes, groupId(s, axis));
      case NumWorkgroups ->
          (s, lanes) -> Arrays.fill(lanes, along(s.workgroup.launch().groups, axis));
      case WorkgroupSize -> (s, lanes) -> Arrays.fill(lanes, along(size, axis));
      case LocalInvocationIndex ->
          (s, lanes) -> {
            for (int lane = 0; lane < lanes.length; lane++) {
              lanes[lane] = (long) s.firstLocal + lane;
            }
          };
      case SubgroupSize -> (s, lanes) -> Arrays.fill(lanes, s.width);
      case NumSubgroups -> (s, lanes) -> Arrays.fill(lanes, s.workgroup.program.subgroups());
      case SubgroupId -> (s, lanes) -> Arrays.fill(lanes, s.index);
      case DeviceIndex -> (s, lanes) -> Arrays.fill(lanes, 0);
      case SubgroupLocalInvocationId ->
          (s, lanes) -> {
            for (int lane = 0; lane < lanes.length; lane++) lanes[lane] = lane;
          };
      case SubgroupEqMask -> mask(axis, lane -> 1L << lane);
      case SubgroupGeMask -> mask(axis, lane -> -1L << lane);
      case SubgroupGtMask -> mask(axis, lane -> -2L << lane);
      case SubgroupLeMask -> mask(axis, lane -> ~(-2L << lane));
      case SubgroupLtMask -> mask(axis, lane -> ~(-1L << lane));
      default -> null;
    };
  }

  /** The local id, plus {@code scale} times the workgroup's. */
  private static PerLane localId(int axis, Extent size, long scale) {
    long[] ids = new long[(int) size.count() + Long.SIZE];
    Arrays.setAll(ids, index -> Launch.coordinate(size, index, axis));
    return (s, lanes) -> {
      long start = scale == 0 ? 0 : scale * groupId(s, axis);
      for (int lane = 0; lane < lanes.length; lane++) {
        lanes[lane] = (start + ids[s.firstLocal + lane]) & 0xFFFFFFFFL;
      }
    };
  }

  private static PerLane mask(int word, LongUnaryOperator ofLane) {
    return (s, lanes) -> {
      for (int lane = 0; lane < lanes.length; lane++) {
        long mask = ofLane.applyAsLong(lane) & Lanes.below(s.width);
        lanes[lane] = word < 2 ? mask >>> (32 * word) & 0xFFFFFFFFL : 0;
      }
    };
  }

  private static long groupId(Subgroup subgroup, int axis) {
    return Launch.coordinate(subgroup.workgroup.launch().groups, subgroup.workgroup.index(), axis);
  }

  private static long along(Extent extent, int axis) {
    return axis == 0 ? extent.x() : axis == 1 ? extent.y() : extent.z();
  }
}
