package dev.jspirv.conformance.architecture;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Bounds how much a reader must hold in mind. A nested class counts as part of its outer class. */
class SizesTest {
  private static final int LARGEST_PACKAGE = 30;
  private static final int LARGEST_CYCLE = 12;

  @Test
  void noInternalPackageIsLarge() {
    Map<String, Long> sizes =
        Product.CLASSES.stream()
            .filter(type -> Product.isInternal(type) && type.isTopLevelClass())
            .collect(groupingBy(JavaClass::getPackageName, counting()));
    assertThat(sizes.entrySet())
        .isNotEmpty()
        .filteredOn(size -> size.getValue() > LARGEST_PACKAGE)
        .isEmpty();
  }

  @Test
  void noCycleAmongInternalClassesIsLarge() {
    assertThat(stronglyConnected(internalUses()))
        .isNotEmpty()
        .filteredOn(cycle -> cycle.size() > LARGEST_CYCLE)
        .isEmpty();
  }

  private static Map<String, Set<String>> internalUses() {
    Map<String, Set<String>> uses = new HashMap<>();
    for (JavaClass type : Product.CLASSES) {
      if (!Product.isInternal(type)) continue;
      Set<String> used =
          uses.computeIfAbsent(Product.topLevel(type).getName(), name -> new HashSet<>());
      for (Dependency dependency : type.getDirectDependenciesFromSelf()) {
        JavaClass target = Product.topLevel(dependency.getTargetClass());
        if (Product.isInternal(target)) used.add(target.getName());
      }
    }
    return uses;
  }

  /** The groups of classes that all reach each other. */
  private static Set<List<String>> stronglyConnected(Map<String, Set<String>> uses) {
    Map<String, Set<String>> reaches = new HashMap<>();
    uses.keySet().forEach(name -> reaches.put(name, reachedFrom(name, uses)));
    Set<List<String>> groups = new HashSet<>();
    reaches.forEach(
        (name, reached) ->
            groups.add(
                reached.stream()
                    .filter(other -> reaches.get(other).contains(name))
                    .sorted()
                    .toList()));
    return groups;
  }

  private static Set<String> reachedFrom(String start, Map<String, Set<String>> uses) {
    Set<String> reached = new HashSet<>();
    Deque<String> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      String next = pending.pop();
      if (reached.add(next)) pending.addAll(uses.get(next));
    }
    return reached;
  }
}
