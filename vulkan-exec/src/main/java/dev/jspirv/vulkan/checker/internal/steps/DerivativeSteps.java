package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;

/** Differences between the pixels of a quad, whose lanes are in reading order. */
public final class DerivativeSteps {
  /** The bit in which the lanes of neighbouring pixels differ. */
  public static final int ALONG_X = 1;

  public static final int ALONG_Y = 2;

  private DerivativeSteps() {}

  /** Reports the invocations that are here without those that must come with them. */
  public static Step requireNeighbours(InstructionSite site, String what) {
    String apart =
        what + " needs all four pixels of a quad, but one has taken another path or was discarded";
    String partial =
        what
            + " is portable only where all pixels of the primitive take it, but some have taken another path or were discarded";
    return s -> {
      if (s.active == s.existing) return;
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        if ((s.group.derivativeGroup(lane) & ~s.active) == 0) continue;
        String summary = (LaneMasks.quad(lane) & ~s.active) != 0 ? apart : partial;
        s.faults().reached(Report.Kind.DIVERGENT_DERIVATIVE, s, lane, site, summary);
      }
    };
  }

  /**
   * The change of a float along an axis: in the lane's own row or column if {@code fine}, and
   * otherwise in the quad's first. In a split quad it is 0, which only in a helper is undefined,
   * since the others have been reported.
   */
  public static Step difference(
      int target, int value, IeeeFormat format, int axis, boolean fine, UndefinedOrigin split) {
    return s -> {
      Register out = s.registers[target];
      Register source = s.registers[value];
      for (long rest = s.active; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        if ((LaneMasks.quad(lane) & ~s.active) != 0) {
          out.set(lane, 0);
          out.undefine(rest & -rest & s.helpers, split);
          continue;
        }
        int from = lane & ~(fine ? axis : ALONG_X | ALONG_Y);
        int to = from | axis;
        out.set(
            lane,
            format.encode(format.decode(source.lanes[to]) - format.decode(source.lanes[from])));
        long undefined = source.undefined & (1L << from | 1L << to);
        if (undefined != 0) out.undefine(rest & -rest, source.origin(LaneMasks.first(undefined)));
      }
    };
  }
}
