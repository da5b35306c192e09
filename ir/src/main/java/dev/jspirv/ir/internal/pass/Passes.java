package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.ModuleTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Runs one pass over a module. */
public final class Passes {
  private Passes() {}

  public static ModuleTree run(Optimization pass, ModuleTree tree) {
    ModuleTree result = tree.withoutFunctions();
    Map<FunctionTree, FunctionTree> rewritten = new HashMap<>();
    Set<FunctionTree> effectful = new HashSet<>();
    for (FunctionTree function : tree.functions) {
      FunctionTree copy =
          switch (pass) {
            case INLINE -> function.isEntryPoint() ? new Inliner(function).rewrite() : function;
            case FOLD_CONSTANTS -> new ConstantFolder(function, rewritten).rewrite();
            case COMMON_SUBEXPRESSIONS -> new ValueNumbering(function, rewritten).rewrite();
            case DEAD_CODE -> new DeadCodeEliminator(function, rewritten, effectful).rewrite();
          };
      rewritten.put(function, copy);
      result.functions.add(copy);
    }
    if (pass == Optimization.INLINE || pass == Optimization.DEAD_CODE) {
      result.functions.retainAll(new HashSet<>(result.liveFunctions()));
    }
    return result;
  }
}
