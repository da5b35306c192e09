package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What earlier translations of a kernel found out about its calls. */
final class CallHistory {
  /** For each method that recurses, those that share its stack. */
  private final Map<MethodInfo, Set<MethodInfo>> groups = new HashMap<>();

  private final Set<MethodInfo> alwaysInlined = new HashSet<>();
  final Unrolling unrolling = new Unrolling();
  private boolean outlines = true;
  private boolean hasOutlined;

  /** Empty for a method that is not known to recurse. */
  Set<MethodInfo> groupOf(MethodInfo method) {
    return groups.getOrDefault(method, Set.of());
  }

  /** Notes methods that call each other, and so need one stack. */
  void join(Collection<MethodInfo> methods) {
    Set<MethodInfo> group = new HashSet<>(methods);
    for (MethodInfo method : methods) group.addAll(groupOf(method));
    for (MethodInfo method : group) groups.put(method, group);
  }

  boolean mayOutline(MethodInfo method) {
    return outlines && !alwaysInlined.contains(method);
  }

  void alwaysInline(MethodInfo method) {
    alwaysInlined.add(method);
  }

  void noteOutlined() {
    hasOutlined = true;
  }

  boolean stopOutlining() {
    boolean changes = outlines && hasOutlined;
    outlines = false;
    return changes;
  }
}
