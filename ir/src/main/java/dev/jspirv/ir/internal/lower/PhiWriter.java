package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the variables that stand for phis out of memory, in a function whose variables were
 * promoted. It follows what each holds along the branches as they are written, and writes OpPhi
 * where they meet.
 */
final class PhiWriter {
  /** A branch out of a block, and what the variables hold there. */
  private record Edge(Id from, Map<Node, Id> held) {}

  private final FunctionWriter function;
  private final ModuleBuilder out;
  private final boolean isActive;
  private final Map<Id, List<Edge>> arriving = new HashMap<>();

  /** For each variable, its loads that are yet to be written and the open loops that carry it. */
  private final Map<Node, Integer> readers = new HashMap<>();

  private Map<Node, Id> held = new LinkedHashMap<>();

  PhiWriter(FunctionWriter function, FunctionTree tree) {
    this.function = function;
    out = function.out;
    isActive = tree.isPromoted;
    if (!isActive) return;
    tree.forEach(
        node -> {
          if (node.operator == Operator.LOAD && keeps(node.args[0])) {
            readers.merge(node.args[0], 1, Integer::sum);
          }
        });
  }

  boolean keeps(Node root) {
    return isActive && (root.payload == Payload.Local.PHI || root.payload == Payload.Local.CARRIER);
  }

  void store(Node variable, Id value) {
    if (readers.containsKey(variable)) held.put(variable, value);
  }

  Id load(Node variable) {
    Id value = valueOf(variable, held);
    release(variable);
    return value;
  }

  /** Only a path that is never taken, such as one behind an exit flag, has no value. */
  private Id valueOf(Node variable, Map<Node, Id> values) {
    Id value = values.get(variable);
    return value == null ? out.constantNull(type(variable)) : value;
  }

  private Id type(Node variable) {
    function.types.computeWith(variable.type());
    return function.type(variable);
  }

  private void release(Node variable) {
    if (readers.merge(variable, -1, Integer::sum) > 0) return;
    readers.remove(variable);
    held.remove(variable);
  }

  /** Notes that the open block is about to branch to a label. */
  void leaveFor(Id label) {
    if (isActive) {
      arriving
          .computeIfAbsent(label, unused -> new ArrayList<>())
          .add(new Edge(function.block(), new LinkedHashMap<>(held)));
    }
  }

  /** Writes the phis of a block that has just been opened, and that no back edge goes to. */
  void enter(Id label) {
    if (!isActive) return;
    List<Edge> edges = Objects.requireNonNullElse(arriving.remove(label), List.of());
    held = new LinkedHashMap<>();
    for (Edge edge : edges) held.putAll(edge.held());
    held.keySet().retainAll(readers.keySet());
    held.replaceAll(
        (variable, value) -> {
          if (edges.stream().allMatch(edge -> value.equals(edge.held().get(variable)))) {
            return value;
          }
          List<Operand> operands = new ArrayList<>();
          for (Edge edge : edges) {
            Collections.addAll(operands, valueOf(variable, edge.held()), edge.from());
          }
          return phi(variable, operands);
        });
  }

  /** A loop that is being written: the ids by which its header's phis refer to its back edge. */
  record BackEdge(Id from, Map<Node, Id> values) {}

  /**
   * Writes the phis of a loop's header, which has just been opened; {@code from} branched to it.
   */
  @Nullable BackEdge enterLoop(Node loop, Id from) {
    if (!isActive) return null;
    Set<Node> stored = new HashSet<>();
    findStores(loop, stored);
    Map<Node, Id> values = new LinkedHashMap<>();
    for (Node variable : held.keySet()) {
      if (stored.contains(variable)) values.put(variable, out.newId());
    }
    if (values.isEmpty()) return null;
    BackEdge back = new BackEdge(out.newId(), values);
    values.forEach(
        (variable, next) -> {
          readers.merge(variable, 1, Integer::sum);
          held.put(
              variable, phi(variable, List.of(valueOf(variable, held), from, next, back.from())));
        });
    return back;
  }

  private static void findStores(Node node, Set<Node> stored) {
    if (node.operator == Operator.STORE) stored.add(node.args[0]);
    for (Region region : node.regions) {
      for (Node inner : region.nodes) findStores(inner, stored);
    }
  }

  /** Says what the header's phis take from the open block, which is about to branch back. */
  void leaveLoop(@Nullable BackEdge back) {
    if (back == null) return;
    function.module.placeholders.resolve(back.from(), function.block());
    back.values()
        .forEach((variable, next) -> function.module.placeholders.resolve(next, load(variable)));
  }

  private Id phi(Node variable, List<? extends Operand> operands) {
    Id phi = out.emitValue(Op.Phi, type(variable), operands);
    if (function.module.debug && variable.name != null) out.name(phi, variable.name);
    return phi;
  }
}
