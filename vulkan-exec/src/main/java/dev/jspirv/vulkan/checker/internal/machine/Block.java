package dev.jspirv.vulkan.checker.internal.machine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Steps that run with one set of active lanes. Blocks are numbered so that a construct comes before
 * its merge block, and a loop's body before its continue target.
 */
public final class Block {
  final Step[] steps;
  final Exit exit;
  final Site site;
  final @Nullable Loop loop;
  final boolean startsLoop;

  /** A block that ends at {@code site}, in {@code loop} and in none that is further in. */
  public Block(List<Step> steps, Exit exit, Site site, @Nullable Loop loop, boolean startsLoop) {
    this.steps = steps.toArray(Step[]::new);
    this.exit = exit;
    this.site = site;
    this.loop = loop;
    this.startsLoop = startsLoop;
  }
}
