package dev.jspirv.vulkan.checker.internal.steps;

import dev.jspirv.vulkan.checker.internal.arithmetic.BitDefinedness;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.execute.Step;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import org.jspecify.annotations.Nullable;

/** Applies an operation to every active lane, and carries undefined values along. */
public final class LanewiseStep implements Step {
  private final LaneOperation.Body body;
  private final @Nullable BitDefinedness definedness;
  private final @Nullable UndefinedOrigin origin;
  private final int target;
  private final int first;
  private final int second;
  private final int third;

  /** An operand that the operation does not take repeats another. */
  public LanewiseStep(
      LaneOperation operation,
      @Nullable UndefinedOrigin origin,
      int target,
      int first,
      int second,
      int third) {
    body = operation.body();
    definedness = operation.definedness();
    this.origin = origin;
    this.target = target;
    this.first = first;
    this.second = second;
    this.third = third;
  }

  @Override
  public void run(Subgroup subgroup) {
    Register[] slots = subgroup.registers;
    apply(
        slots[target],
        slots[first],
        slots[second],
        slots[third],
        subgroup.active,
        subgroup.scratch);
  }

  /** The step on registers of the caller's choice; {@code out} is none of the operands. */
  public void apply(Register out, Register a, Register b, Register c, long mask, long[] scratch) {
    // The body also writes the inactive lanes between active ones, whose values may still be
    // needed.
    boolean direct = LaneMasks.isRun(mask);
    long[] results = direct ? out.lanes : scratch;
    long own =
        body.apply(results, a.lanes, b.lanes, c.lanes, LaneMasks.first(mask), LaneMasks.end(mask));
    if (!direct) LaneMasks.copy(scratch, out.lanes, mask);
    out.undefined &= ~mask;
    if (((own | a.undefined | b.undefined | c.undefined) & mask) != 0) {
      if (origin != null) out.undefine(own & mask, origin);
      if (definedness == null) {
        out.inherit(c, mask);
        out.inherit(b, mask);
        out.inherit(a, mask);
      } else {
        inheritBits(definedness, out, a, b, c, mask);
      }
    }
  }

  private static void inheritBits(
      BitDefinedness rule, Register out, Register a, Register b, Register c, long mask) {
    for (long rest = (a.undefined | b.undefined | c.undefined) & mask;
        rest != 0;
        rest &= rest - 1) {
      int lane = LaneMasks.first(rest);
      long ua = a.undefinedBits(lane);
      long ub = b.undefinedBits(lane);
      long uc = c.undefinedBits(lane);
      long bits = rule.undefinedBits(a.lanes[lane], b.lanes[lane], c.lanes[lane], ua, ub, uc);
      if (bits == 0) continue;
      Register source = ua != 0 ? a : ub != 0 ? b : c;
      out.undefineBits(lane, bits | out.undefinedBits(lane), source.origin(lane));
    }
  }
}
