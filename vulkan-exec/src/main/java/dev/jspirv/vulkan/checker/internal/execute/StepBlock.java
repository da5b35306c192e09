package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.vulkan.checker.internal.program.InlinedLoop;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Steps that run with one set of active lanes. Blocks are numbered so that a construct comes before
 * its merge block, and a loop's body before its continue target.
 */
public final class StepBlock {
  final Step[] steps;
  final BlockExit exit;
  public final InstructionSite site;
  final @Nullable InlinedLoop loop;
  final boolean startsLoop;

  /** A block that ends at {@code site}, and whose innermost loop is {@code loop}. */
  public StepBlock(
      List<Step> steps,
      BlockExit exit,
      InstructionSite site,
      @Nullable InlinedLoop loop,
      boolean startsLoop) {
    this.steps = steps.toArray(Step[]::new);
    this.exit = exit;
    this.site = site;
    this.loop = loop;
    this.startsLoop = startsLoop;
  }
}
