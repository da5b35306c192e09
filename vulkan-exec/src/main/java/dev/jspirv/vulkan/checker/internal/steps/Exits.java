package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.machine.Exit;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Profiler;
import dev.jspirv.vulkan.checker.internal.machine.Register;
import dev.jspirv.vulkan.checker.internal.machine.Site;
import dev.jspirv.vulkan.checker.internal.machine.Subgroup;
import java.util.Arrays;
import java.util.SortedMap;

/** The ways in which a block ends. */
public final class Exits {
  /** A block's number, which may be set after the exits that lead to it are made. */
  public static final class Label {
    public int block = -1;
  }

  private static final String DECIDES = "decides a branch";

  private Exits() {}

  public static Exit jump(Label target) {
    return s -> s.jump(target.block);
  }

  /** A two-way branch; {@code number} is its place in the profile. */
  public static Exit branch(int condition, Label ifTrue, Label ifFalse, Site site, int number) {
    return s -> {
      Register value = s.registers[condition];
      s.observe(value, site, DECIDES);
      long taken = Lanes.whereTrue(value.lanes, s.active);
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

  public static Exit select(
      int selector, SortedMap<Long, Label> cases, Label otherwise, Site site, int number) {
    long[] keys = cases.keySet().stream().mapToLong(Long::longValue).toArray();
    Label[] targets = cases.values().toArray(Label[]::new);
    return s -> {
      Register value = s.registers[selector];
      s.observe(value, site, DECIDES);
      Label previous = null;
      boolean divergent = false;
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int found = Arrays.binarySearch(keys, value.lanes[Lanes.first(rest)]);
        Label target = found >= 0 ? targets[found] : otherwise;
        divergent |= previous != null && previous != target;
        previous = target;
        s.send(rest & -rest, target.block);
      }
      s.resume();
      count(s, number, divergent);
    };
  }

  public static Exit unreachable(Site site) {
    return s -> {
      s.faults().undefinedBehaviour(s, site, "code that is marked as unreachable is reached");
      s.resume();
    };
  }

  private static void count(Subgroup subgroup, int number, boolean divergent) {
    Profiler profiler = subgroup.workgroup.launch().profiler;
    if (profiler != null) profiler.branch(number, divergent);
  }
}
