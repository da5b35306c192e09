package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;

/** The instructions that only a fragment shader has. */
public final class FragmentSteps {
  /** Where in its pixel an input is interpolated again. */
  public sealed interface Point {}

  /** At a place that the primitive covers. */
  public record Centroid() implements Point {}

  /** At the sample whose number is in a slot. */
  public record Sample(int slot) implements Point {}

  /** At a distance from the centre, given by the slots of two floats. */
  public record Offset(int x, int y) implements Point {}

  private FragmentSteps() {}

  public static Step demote() {
    return s -> s.helpers |= s.active;
  }

  public static Step isHelper(int target) {
    return s -> {
      s.registers[target].fill(s.active, 0);
      s.registers[target].fill(s.active & s.helpers, 1);
    };
  }

  /** Interpolates the inputs whose slots start at each lane's pointer. */
  public static Step interpolate(
      int[] targets, int pointer, Point point, UndefinedOrigin noSuchSample) {
    return s -> {
      FragmentBatch batch = (FragmentBatch) s.group;
      Register pointers = s.registers[pointer];
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        boolean exists = weigh(batch, lane, point);
        for (int part = 0; part < targets.length; part++) {
          Register out = s.registers[targets[part]];
          batch.inputs.interpolate(
              (int) pointers.lanes[lane] + part, batch.fragment(lane).primitive(), out, lane);
          if (!exists) out.undefine(rest & -rest, noSuchSample);
        }
      }
      for (int target : targets) {
        s.registers[target].inherit(pointers, s.active);
        if (point instanceof Sample sample) {
          s.registers[target].inherit(s.registers[sample.slot()], s.active);
        }
        if (point instanceof Offset offset) {
          s.registers[target].inherit(s.registers[offset.x()], s.active);
          s.registers[target].inherit(s.registers[offset.y()], s.active);
        }
      }
    };
  }

  /** Chooses a lane's point, and says whether the pixel has it. */
  private static boolean weigh(FragmentBatch batch, int lane, Point point) {
    Fragment fragment = batch.fragment(lane);
    Register[] slots = batch.lanes.registers;
    switch (point) {
      case Centroid unused -> batch.inputs.weighAt(fragment, batch.inputs.centroid(fragment));
      case Offset offset ->
          batch.inputs.weighAt(
              fragment,
              0.5 + IeeeFormat.SINGLE.decode(slots[offset.x()].lanes[lane]),
              0.5 + IeeeFormat.SINGLE.decode(slots[offset.y()].lanes[lane]));
      case Sample sample -> {
        long number = slots[sample.slot()].lanes[lane];
        int count = batch.targets.samples().count();
        batch.inputs.weighAt(fragment, number < count ? (int) number : 0);
        return number < count || count == 1;
      }
    }
    return true;
  }
}
