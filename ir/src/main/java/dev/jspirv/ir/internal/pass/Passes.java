package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.internal.tree.Routine;
import dev.jspirv.ir.internal.tree.Unit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Runs one pass over a module. */
public final class Passes {
  private Passes() {}

  public static Unit run(Optimization pass, Unit unit) {
    Unit result = unit.withoutRoutines();
    Map<Routine, Routine> rewritten = new HashMap<>();
    Set<Routine> effectful = new HashSet<>();
    for (Routine routine : unit.routines) {
      Routine copy =
          switch (pass) {
            case INLINE -> routine.isEntryPoint() ? new Inliner(routine).rewrite() : routine;
            case FOLD_CONSTANTS -> new Folder(routine, rewritten).rewrite();
            case COMMON_SUBEXPRESSIONS -> new CommonSubexpressions(routine, rewritten).rewrite();
            case DEAD_CODE -> new DeadCode(routine, rewritten, effectful).rewrite();
          };
      rewritten.put(routine, copy);
      result.routines.add(copy);
    }
    if (pass == Optimization.INLINE || pass == Optimization.DEAD_CODE) {
      result.routines.retainAll(new HashSet<>(result.liveRoutines()));
    }
    return result;
  }
}
