package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.execute.BlockExit;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.report.Profiler;
import java.util.Arrays;
import java.util.SortedMap;

/** The ways in which a block ends. */
public final class BranchExits {
  /** A block's number, which may be set after the exits that lead to it are made. */
  public static final class Label {
    public int block = -1;
  }

  private static final String DECIDES = "decides a branch";

  private BranchExits() {}

  public static BlockExit jump(Label target) {
    return s -> s.jump(target.block);
  }

  /** A two-way branch; {@code number} is its place in the profile. */
  public static BlockExit branch(
      int condition, Label ifTrue, Label ifFalse, InstructionSite site, int number) {
    return s -> {
      Register value = s.registers[condition];
      s.observe(value, site, DECIDES);
      long taken = LaneMasks.whereTrue(value.lanes, s.active);
      boolean divergent = taken != 0 && taken != s.active;
      if (divergent) {
        s.send(taken, ifTrue.block);
        s.send(s.active & ~taken, ifFalse.block);
        s.resume();
      } else {
        s.jump((taken != 0 ? ifTrue : ifFalse).block);
      }
      count(s, number, divergent);
    };
  }

  public static BlockExit select(
      int selector,
      SortedMap<Long, Label> cases,
      Label otherwise,
      InstructionSite site,
      int number) {
    long[] keys = cases.keySet().stream().mapToLong(Long::longValue).toArray();
    Label[] targets = cases.values().toArray(Label[]::new);
    return s -> {
      Register value = s.registers[selector];
      s.observe(value, site, DECIDES);
      Label previous = null;
      boolean divergent = false;
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int found = Arrays.binarySearch(keys, value.lanes[LaneMasks.first(rest)]);
        Label target = found >= 0 ? targets[found] : otherwise;
        divergent |= previous != null && previous != target;
        previous = target;
        s.send(rest & -rest, target.block);
      }
      s.resume();
      count(s, number, divergent);
    };
  }

  /** Ends the active invocations of a fragment shader, which then write nothing more. */
  public static BlockExit kill() {
    return s -> {
      s.helpers |= s.active;
      s.resume();
    };
  }

  public static BlockExit unreachable(InstructionSite site) {
    return s -> {
      long real = s.active & ~s.helpers;
      s.faults()
          .undefinedBehaviour(
              s,
              LaneMasks.first(real == 0 ? s.active : real),
              site,
              "code that is marked as unreachable is reached");
      s.resume();
    };
  }

  private static void count(Subgroup subgroup, int number, boolean divergent) {
    Profiler profiler = subgroup.execution().profiler;
    if (profiler != null) profiler.branch(number, divergent);
  }
}
