package dev.jspirv.ir.internal.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The contents of a module. */
public final class Unit {
  public final List<Node> globals = new ArrayList<>();
  public final List<Node> specConstants = new ArrayList<>();
  public final List<String> strings = new ArrayList<>();

  /** Callees come before their callers. */
  public final List<Routine> routines = new ArrayList<>();

  public boolean preservesSpecialFloats;

  /** The same module with no routines, for a pass to fill. */
  public Unit withoutRoutines() {
    Unit copy = new Unit();
    copy.globals.addAll(globals);
    copy.specConstants.addAll(specConstants);
    copy.strings.addAll(strings);
    copy.preservesSpecialFloats = preservesSpecialFloats;
    return copy;
  }

  /** The routines that entry points reach, callees first. */
  public List<Routine> liveRoutines() {
    if (routines.stream().allMatch(Routine::isEntryPoint)) return routines;
    Set<Routine> live = new HashSet<>();
    for (Routine routine : routines.reversed()) {
      if (routine.isEntryPoint()) live.add(routine);
      if (!live.contains(routine)) continue;
      routine.forEach(
          node -> {
            if (node.detail instanceof Call call) live.add(call.callee());
          });
    }
    return routines.stream().filter(live::contains).toList();
  }
}
