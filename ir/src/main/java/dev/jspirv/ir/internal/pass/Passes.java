package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.ModuleTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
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
            case INLINE ->
                function.isEntryPoint() ? new Inliner(function, false).rewrite() : function;
            case SPLIT_VARIABLES -> new ScalarReplacement(function, rewritten).rewrite();
            case PROMOTE_VARIABLES ->
                VariablePromotion.promote(new FunctionCopy(function, rewritten).rewrite());
            case FOLD_CONSTANTS -> new ConstantFolder(function, rewritten).rewrite();
            case COMMON_SUBEXPRESSIONS -> new ValueNumbering(function, rewritten).rewrite();
            case DEAD_CODE -> new DeadCodeEliminator(function, rewritten, effectful).rewrite();
          };
      rewritten.put(function, copy);
      result.functions.add(copy);
    }
    if (pass == Optimization.INLINE || pass == Optimization.DEAD_CODE) {
      List<FunctionTree> live = result.liveFunctions();
      if (live.size() < result.functions.size()) result.functions.retainAll(new HashSet<>(live));
    }
    return result;
  }

  /**
   * The functions that entry points reach, inlined and in SSA form, for an analysis. An inlined
   * call stays a block with the callee's name.
   */
  public static List<FunctionTree> inSsaForm(ModuleTree tree) {
    ModuleTree inlined = tree.withoutFunctions();
    for (FunctionTree function : tree.functions) {
      inlined.functions.add(
          function.isEntryPoint() ? new Inliner(function, true).rewrite() : function);
    }
    Map<FunctionTree, FunctionTree> rewritten = new HashMap<>();
    List<FunctionTree> functions = new ArrayList<>();
    for (FunctionTree function : inlined.liveFunctions()) {
      FunctionTree promoted =
          VariablePromotion.promote(new ScalarReplacement(function, rewritten).rewrite());
      rewritten.put(function, promoted);
      functions.add(promoted);
    }
    return functions;
  }
}
