package dev.jspirv.ir;

import dev.jspirv.ir.internal.lower.ModuleWriter;
import dev.jspirv.ir.internal.pass.Passes;
import dev.jspirv.ir.internal.tree.ModuleTree;
import dev.jspirv.ir.internal.tree.TreePrinter;
import dev.jspirv.ir.internal.tree.WalkStack;
import dev.jspirv.spirv.TargetEnv;
import java.util.Objects;

/**
 * A module that has passed every check. It is immutable, and any thread can lower it, many times.
 */
public final class Verified {
  private final ModuleTree tree;
  private final WalkStack stack;

  Verified(ModuleTree tree, WalkStack stack) {
    this.tree = tree;
    this.stack = stack;
  }

  /** A new module: this one after the passes, in order. */
  public Verified run(Optimization... passes) {
    return stack.run(
        () -> {
          ModuleTree result = tree;
          for (Optimization pass : passes) result = Passes.run(pass, result);
          return new Verified(result, stack);
        });
  }

  /** A new module, with constants folded and common subexpressions and dead code removed. */
  public Verified optimize() {
    return run(
        Optimization.FOLD_CONSTANTS, Optimization.COMMON_SUBEXPRESSIONS, Optimization.DEAD_CODE);
  }

  /**
   * Writes SPIR-V for Vulkan 1.1 or later. Resources, fields, functions and specialization
   * constants keep their names.
   *
   * @throws IrException for another target, or if the result would pass one of SPIR-V's limits
   */
  public Lowered lower(TargetEnv target) {
    return lower(target, DebugLevel.NONE);
  }

  /** Like {@link #lower}, adding an OpLine for each location and the names of locals. */
  public Lowered lowerWithDebugInfo(TargetEnv target) {
    return lower(target, DebugLevel.LINES);
  }

  /** Like {@link #lower(TargetEnv)}, with as much debug information as is asked for. */
  public Lowered lower(TargetEnv target, DebugLevel debug) {
    return stack.run(
        () -> {
          ModuleWriter writer =
              new ModuleWriter(tree, target, Objects.requireNonNull(debug, "debug"));
          return new Lowered(writer.write(), writer.requirements());
        });
  }

  /** The module as text, for people to read. */
  public String dump() {
    return stack.run(() -> TreePrinter.of(tree));
  }
}
