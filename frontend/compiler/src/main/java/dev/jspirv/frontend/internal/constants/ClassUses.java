package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The active uses (JVMS 5.5) that a kernel makes of classes with initialisers. The path that an
 * invocation takes decides which come first.
 */
public final class ClassUses {
  /** For each class, those that are initialised on every path to any use of it. */
  private final Map<ClassInfo, Set<ClassInfo>> earlier = new LinkedHashMap<>();

  private int version;

  /** Notes a use, at a point to which every path has used the {@code certain} classes. */
  public void add(ClassInfo type, List<ClassInfo> certain) {
    Set<ClassInfo> before = earlier.get(type);
    if (before == null) earlier.put(type, new HashSet<>(certain));
    if (before == null || before.retainAll(certain)) version++;
  }

  /** A number that changes whenever these allow more orders. */
  public int version() {
    return version;
  }

  /** The classes, in the order of the code. */
  List<ClassInfo> all() {
    return List.copyOf(earlier.keySet());
  }

  /**
   * Each order in which some classes may have been initialised, by this invocation or by others, at
   * a point that has used the {@code certain} ones. Empty if there are more than {@code limit}.
   */
  List<List<ClassInfo>> histories(List<ClassInfo> related, List<ClassInfo> certain, int limit) {
    List<List<ClassInfo>> complete = new ArrayList<>();
    Deque<List<ClassInfo>> pending = new ArrayDeque<>(List.of(List.of()));
    for (int visited = 0; !pending.isEmpty(); visited++) {
      if (complete.size() > limit || visited > limit * related.size()) return List.of();
      List<ClassInfo> history = pending.removeFirst();
      List<ClassInfo> left = related.stream().filter(type -> !history.contains(type)).toList();
      if (Collections.disjoint(left, certain)) complete.add(history);
      for (ClassInfo next : left) {
        if (Collections.disjoint(left, earlier.getOrDefault(next, Set.of()))) {
          pending.add(Stream.concat(history.stream(), Stream.of(next)).toList());
        }
      }
    }
    return complete;
  }
}
