package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.arithmetic.Combiner;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;

/** Steps in which the active lanes see each other's values. */
public final class SubgroupSteps {
  private SubgroupSteps() {}

  /** The first active lane's number. */
  public static Step firstLane(int target) {
    return s -> s.registers[target].fill(s.active, LaneMasks.first(s.active));
  }

  /** The active lanes in which a bool is true, as 64 bits. */
  public static Step ballot(int target, int predicate) {
    return s -> {
      Register votes = s.registers[predicate];
      s.registers[target].fill(s.active, LaneMasks.whereTrue(votes.lanes, s.active));
      spread(s.registers[target], s.active, votes, s.active);
    };
  }

  /** Each lane takes the value of the lane that it names, which must be active. */
  public static Step shuffle(int target, int value, int sourceLane, UndefinedOrigin inactive) {
    return s -> {
      Register out = s.registers[target];
      Register sources = s.registers[sourceLane];
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        long source = sources.lanes[lane];
        boolean exists = source >= 0 && source < s.width && (s.active >>> source & 1) != 0;
        out.copyLane(lane, s.registers[value], exists ? (int) source : lane);
        if (!exists) out.undefine(rest & -rest, inactive);
      }
      out.inherit(sources, s.active);
    };
  }

  /** Copies a value that must be the same in all active lanes, and is undefined if it is not. */
  public static Step requireUniform(int target, int value, UndefinedOrigin differs) {
    return s -> {
      Register source = s.registers[value];
      s.registers[target].copy(source, s.active);
      long first = source.lanes[LaneMasks.first(s.active)];
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        if (source.lanes[LaneMasks.first(rest)] != first) {
          s.registers[target].undefine(s.active, differs);
          return;
        }
      }
    };
  }

  /** Combines the active lanes of each cluster of {@code cluster} lanes. */
  public static Step reduce(int target, int value, Combiner combiner, int cluster) {
    return s -> {
      Register out = s.registers[target];
      Register source = s.registers[value];
      for (int start = 0; start < s.width; start += cluster) {
        long mask = s.active & LaneMasks.below(cluster) << start;
        if (mask == 0) continue;
        long total = source.lanes[LaneMasks.first(mask)];
        for (long rest = mask & (mask - 1); rest != 0; rest &= rest - 1) {
          total = combiner.combine().applyAsLong(total, source.lanes[LaneMasks.first(rest)]);
        }
        out.fill(mask, total);
        spread(out, mask, source, mask);
      }
    };
  }

  public static Step scan(int target, int value, Combiner combiner, boolean inclusive) {
    return s -> {
      Register out = s.registers[target];
      Register source = s.registers[value];
      long total = combiner.identity();
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        long own = source.lanes[lane];
        long next = rest == s.active ? own : combiner.combine().applyAsLong(total, own);
        out.set(lane, inclusive ? next : total);
        total = next;
      }
      long later = (inclusive ? -1L : -2L) << LaneMasks.first(source.undefined & s.active);
      spread(out, s.active & later, source, s.active);
    };
  }

  /** Makes results undefined if any of the inputs that they depend on is. */
  private static void spread(Register out, long results, Register source, long inputs) {
    long undefined = source.undefined & inputs;
    if (undefined != 0) out.undefine(results, source.origin(LaneMasks.first(undefined)));
  }
}
