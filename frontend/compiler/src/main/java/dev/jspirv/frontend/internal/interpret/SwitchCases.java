package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.BytecodeBlock;
import dev.jspirv.frontend.internal.classes.FlowGraph;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The cases of a switch that its selector can reach. */
final class SwitchCases {
  private final Map<Integer, BytecodeBlock> cases = new LinkedHashMap<>();
  private BytecodeBlock otherwise;

  SwitchCases(Bytecode.Cases all, Range selector, FlowGraph graph) {
    for (int i = 0; i < all.keys().size(); i++) {
      int key = all.keys().get(i);
      if (selector.contains(key)) cases.put(key, graph.blockAt(all.targets().get(i)));
    }
    boolean covered = selector.high() - selector.low() + 1 == cases.size();
    otherwise = covered ? List.copyOf(cases.values()).getLast() : graph.blockAt(all.otherwise());
    cases.values().removeIf(target -> target == otherwise);
  }

  /** Each target once, the default first. */
  List<BytecodeBlock> targets() {
    Set<BytecodeBlock> targets = new LinkedHashSet<>(List.of(otherwise));
    targets.addAll(cases.values());
    return List.copyOf(targets);
  }

  /** For each key, the index of its target among {@link #targets}. */
  Map<Integer, Integer> exitsByKey() {
    Map<BytecodeBlock, Integer> indices = new HashMap<>();
    for (BytecodeBlock target : targets()) indices.put(target, indices.size());
    Map<Integer, Integer> exits = new HashMap<>();
    cases.forEach((key, target) -> exits.put(key, Objects.requireNonNull(indices.get(target))));
    return exits;
  }

  /** The condition under which the switch goes to a target. */
  Condition leadTo(BytecodeBlock target, Scalar selector, Comparisons comparisons) {
    Condition listed = comparisons.known(false);
    for (Map.Entry<Integer, BytecodeBlock> entry : cases.entrySet()) {
      if (target != otherwise && entry.getValue() != target) continue;
      listed =
          comparisons.either(listed, comparisons.compare(Relation.EQUAL, selector, entry.getKey()));
    }
    return target == otherwise ? listed.negated() : listed;
  }

  /** Forgets the targets that only throw, once they have been dealt with. */
  void dropDoomed(BytecodeBlock from) {
    cases.values().removeIf(BytecodeBlock::isDoomed);
    if (otherwise.isDoomed()) {
      otherwise =
          Stream.concat(cases.values().stream(), from.successors().stream())
              .filter(target -> !target.isDoomed())
              .findFirst()
              .orElseThrow();
      cases.values().removeIf(target -> target == otherwise);
    }
  }
}
