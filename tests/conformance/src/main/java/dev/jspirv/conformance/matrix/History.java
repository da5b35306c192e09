package dev.jspirv.conformance.matrix;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The steps of one cell from an old value to a new one, in an order that nobody recorded. */
final class History {
  private final Map<Long, List<Long>> steps = new HashMap<>();
  private final Map<Long, Integer> surplus = new HashMap<>();

  void add(long before, long after) {
    steps.computeIfAbsent(before, value -> new ArrayList<>()).add(after);
    surplus.merge(before, 1, Integer::sum);
    surplus.merge(after, -1, Integer::sum);
  }

  /** Whether some order of all the steps leads from one value to the other: an Euler path. */
  boolean leads(long first, long last) {
    Map<Long, Integer> balance = new HashMap<>(surplus);
    balance.merge(first, -1, Integer::sum);
    balance.merge(last, 1, Integer::sum);
    Set<Long> reached = new HashSet<>(Set.of(first));
    Deque<Long> pending = new ArrayDeque<>(reached);
    while (!pending.isEmpty()) {
      steps.getOrDefault(pending.remove(), List.of()).stream()
          .filter(reached::add)
          .forEach(pending::add);
    }
    return reached.containsAll(steps.keySet()) && balance.values().stream().allMatch(n -> n == 0);
  }
}
