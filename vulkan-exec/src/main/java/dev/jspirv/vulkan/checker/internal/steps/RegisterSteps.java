package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;

/** Steps that move values between registers, which also hold Function and Private variables. */
public final class RegisterSteps {
  private RegisterSteps() {}

  public static Step move(int target, int source) {
    return s -> s.registers[target].copy(s.registers[source], s.active);
  }

  /** Makes a variable's scalar unwritten. Its bits are zeroed so that every replay is the same. */
  public static Step declare(int target, UndefinedOrigin origin) {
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
      long chosen = LaneMasks.whereTrue(slots[condition].lanes, s.active);
      if (chosen != s.active) out.copy(slots[ifFalse], s.active);
      if (chosen != 0) out.copy(slots[ifTrue], chosen);
      out.inherit(slots[condition], s.active);
    };
  }

  /** Loads from the slots that start at each lane's pointer. */
  public static Step load(int[] targets, int pointer, InstructionSite site) {
    return s -> {
      Register[] slots = s.registers;
      long valid = MemoryStep.usable(s, slots[pointer], site, "read");
      long[] starts = slots[pointer].lanes;
      for (int part = 0; part < targets.length; part++) {
        Register out = slots[targets[part]];
        out.fill(s.active & ~valid, 0);
        for (long rest = valid; rest != 0; rest &= rest - 1) {
          int lane = LaneMasks.first(rest);
          out.copyLane(lane, slots[(int) starts[lane] + part], lane);
        }
      }
    };
  }

  /** Stores to the slots that start at each lane's pointer. */
  public static Step store(int pointer, int[] sources, InstructionSite site) {
    return s -> {
      Register[] slots = s.registers;
      long valid = MemoryStep.usable(s, slots[pointer], site, "write");
      long[] starts = slots[pointer].lanes;
      for (int part = 0; part < sources.length; part++) {
        for (long rest = valid; rest != 0; rest &= rest - 1) {
          int lane = LaneMasks.first(rest);
          slots[(int) starts[lane] + part].copyLane(lane, slots[sources[part]], lane);
        }
      }
    };
  }

  /** Writes {@code mark} in the lanes where any of the values is undefined. */
  public static Step markUndefined(int target, int[] values, long mark) {
    return s -> {
      long undefined = 0;
      for (int value : values) undefined |= s.registers[value].undefined;
      s.registers[target].fill(undefined & s.active, mark);
    };
  }
}
