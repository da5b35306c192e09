package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.internal.tree.Call;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Routine;
import dev.jspirv.ir.internal.tree.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the rules that no single builder call can. */
public final class Verifier {
  private Verifier() {}

  public static List<Diagnostic> check(Unit unit) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    List<Routine> live = unit.liveRoutines();
    if (live.isEmpty()) {
      diagnostics.add(
          misuse("module: expected at least one entry point, given none", Location.UNKNOWN));
    }
    if (unit.globals.stream().filter(Verifier::isPushConstants).count() > 1) {
      checkPushConstants(live, diagnostics);
    }
    if (live.stream().anyMatch(routine -> routine.hasBarrier)) Uniformity.check(live, diagnostics);
    return List.copyOf(diagnostics);
  }

  private static void checkPushConstants(List<Routine> routines, List<Diagnostic> diagnostics) {
    Map<Routine, Set<Node>> blocks = new HashMap<>();
    for (Routine routine : routines) {
      Set<Node> used = new LinkedHashSet<>();
      routine.forEach(
          node -> {
            if (node.detail instanceof Call call) {
              used.addAll(blocks.getOrDefault(call.callee(), Set.of()));
            }
            for (Node arg : node.args) {
              if (isPushConstants(arg)) used.add(arg);
            }
          });
      blocks.put(routine, used);
      if (routine.isEntryPoint() && used.size() > 1) {
        diagnostics.add(
            misuse(
                "entry point "
                    + routine.name
                    + ": expected at most one push-constant block, given "
                    + used,
                Location.UNKNOWN));
      }
    }
  }

  private static boolean isPushConstants(Node node) {
    return node.kind == Kind.GLOBAL && node.storage() == Storage.PUSH_CONSTANT;
  }

  private static Diagnostic misuse(String message, Location location) {
    return new Diagnostic(Diagnostic.Kind.MISUSE, message, location, List.of());
  }
}
