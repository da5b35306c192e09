package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.link.Linker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps the footprints of one set of classes, and tells which initialisers bear on each other. */
final class Footprints {
  /**
   * All that initialising a class could come to, through any others.
   *
   * @param stateful the classes among those that have an initialiser or a field in use
   */
  record Reach(Set<ClassInfo> stateful, Set<FieldInfo> fields, boolean usesReflection) {
    boolean overlaps(Reach other) {
      return usesReflection
          || other.usesReflection
          || !Collections.disjoint(stateful, other.stateful);
    }
  }

  private final Map<ClassInfo, Reach> reaches = new HashMap<>();
  private final ClassRepository classes;
  private final Linker linker;
  private final Map<ClassInfo, Footprint> ofInitialising = new HashMap<>();
  private final Map<Object, Footprint> ofCalling = new HashMap<>();

  Footprints(ClassRepository classes, Linker linker) {
    this.classes = classes;
    this.linker = linker;
  }

  Footprint ofInitialising(ClassInfo type) {
    return ofInitialising.computeIfAbsent(
        type, unused -> Footprint.ofInitialising(type, classes, linker));
  }

  Reach reachOf(ClassInfo type) {
    Reach known = reaches.get(type);
    if (known != null) return known;
    Set<ClassInfo> stateful = new HashSet<>();
    Set<FieldInfo> fields = new LinkedHashSet<>();
    boolean usesReflection = false;
    Set<ClassInfo> seen = new HashSet<>(List.of(type));
    for (Deque<ClassInfo> pending = new ArrayDeque<>(seen); !pending.isEmpty(); ) {
      ClassInfo next = pending.removeLast();
      Footprint footprint = ofInitialising(next);
      if (next.initialiser() != null) stateful.add(next);
      fields.addAll(footprint.fields());
      usesReflection |= footprint.usesReflection();
      footprint.initialised().stream().filter(seen::add).forEach(pending::add);
    }
    fields.forEach(field -> stateful.add(field.owner()));
    Reach reach = new Reach(stateful, fields, usesReflection);
    reaches.put(type, reach);
    return reach;
  }

  Footprint ofEnum(ClassInfo type) {
    return ofCalling.computeIfAbsent(type, unused -> Footprint.ofEnum(type, classes, linker));
  }

  /** That of a lambda or an object. */
  Footprint ofCalling(Known receiver) {
    Object type =
        receiver instanceof Known.Lambda lambda
            ? lambda.type()
            : ((Known.Instance) receiver).layout();
    return ofCalling.computeIfAbsent(
        type, unused -> Footprint.ofCalling(receiver, classes, linker));
  }

  /**
   * Those of some classes whose initialisation may bear, through any others, on one class's fields.
   */
  List<ClassInfo> relatedTo(ClassInfo owner, List<ClassInfo> candidates) {
    List<ClassInfo> related = new ArrayList<>(List.of(owner));
    Set<ClassInfo> unrelated = new LinkedHashSet<>(candidates);
    unrelated.remove(owner);
    for (int i = 0; i < related.size(); i++) {
      Reach reach = reachOf(related.get(i));
      unrelated.removeIf(other -> reachOf(other).overlaps(reach) && related.add(other));
    }
    return candidates.stream().filter(type -> !unrelated.contains(type)).toList();
  }
}
