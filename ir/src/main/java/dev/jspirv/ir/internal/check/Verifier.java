package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.ModuleTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the rules that no single builder call can. */
public final class Verifier {
  private Verifier() {}

  public static List<Diagnostic> check(ModuleTree tree) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    List<FunctionTree> live = tree.liveFunctions();
    if (live.isEmpty()) {
      diagnostics.add(
          misuse("module: expected at least one entry point, given none", Location.UNKNOWN));
    }
    int blocks = 0;
    for (Node global : tree.globals) blocks += isPushConstants(global) ? 1 : 0;
    if (blocks > 1) checkPushConstants(live, diagnostics);
    boolean hasBarrier = false;
    for (FunctionTree function : live) hasBarrier |= function.hasBarrier;
    if (hasBarrier) {
      diagnostics.addAll(UniformityAnalysis.check(tree, live));
    }
    return List.copyOf(diagnostics);
  }

  private static void checkPushConstants(
      List<FunctionTree> functions, List<Diagnostic> diagnostics) {
    Map<FunctionTree, Set<Node>> blocks = new HashMap<>();
    for (FunctionTree function : functions) {
      Set<Node> used = new LinkedHashSet<>();
      function.forEach(
          node -> {
            if (node.payload instanceof Payload.Call call) {
              used.addAll(blocks.getOrDefault(call.callee(), Set.of()));
            }
            for (Node arg : node.args) {
              if (isPushConstants(arg)) used.add(arg);
            }
          });
      blocks.put(function, used);
      if (function.isEntryPoint() && used.size() > 1) {
        diagnostics.add(
            misuse(
                "entry point "
                    + function.name
                    + ": expected at most one push-constant block, given "
                    + used,
                Location.UNKNOWN));
      }
    }
  }

  private static boolean isPushConstants(Node node) {
    return node.operator == Operator.GLOBAL && node.storage() == Storage.PUSH_CONSTANT;
  }

  private static Diagnostic misuse(String message, Location location) {
    return new Diagnostic(Diagnostic.Kind.MISUSE, message, location, List.of());
  }
}
