package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.structure.BasicBlock;
import dev.jspirv.ir.internal.structure.CallStack;
import dev.jspirv.ir.internal.structure.SsaBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the variables of a graph from crossing a call. They become values, which follow branches
 * alone: no caller sees what its callee has set, and a procedure sees nothing of its caller's.
 */
final class VariableScopes {
  private record Use(BasicBlock block, boolean sets, Location location) {}

  private final Map<SsaBuilder.Definitions, List<Use>> uses = new LinkedHashMap<>();

  void note(SsaBuilder.Definitions variable, BasicBlock block, boolean sets, Location location) {
    uses.computeIfAbsent(variable, unused -> new ArrayList<>()).add(new Use(block, sets, location));
  }

  /**
   * {@code owners} has the recursion, the procedure or the graph that each reachable block is in.
   */
  void require(Map<BasicBlock, Object> owners) {
    uses.forEach(
        (variable, all) -> {
          List<Use> reached = all.stream().filter(use -> owners.containsKey(use.block())).toList();
          Use set = reached.stream().filter(Use::sets).findFirst().orElse(null);
          if (set == null) return;
          Object home = owners.get(set.block());
          for (Use use : reached) {
            Object owner = owners.get(use.block());
            // A recursion can read what was set before its start.
            if (Objects.equals(owner, home)
                || (!use.sets()
                    && owner instanceof CallStack stack
                    && isStartedIn(stack, home, owners))) {
              continue;
            }
            throw Refusals.of(
                Diagnostic.Kind.MISUSE,
                "'%s' is set in block %s and used in block %s, but only a Code.variable carries a value into a procedure or out of a call"
                    .formatted(variable.name, set.block(), use.block()),
                use.location());
          }
        });
  }

  private static boolean isStartedIn(
      CallStack stack, @Nullable Object home, Map<BasicBlock, Object> owners) {
    Object outer = owners.get(stack.start);
    return Objects.equals(outer, home)
        || (outer instanceof CallStack around && isStartedIn(around, home, owners));
  }
}
