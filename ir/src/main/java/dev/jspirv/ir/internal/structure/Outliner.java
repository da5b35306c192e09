package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * Moves the procedures of a graph into functions of their own. The values and variables that they
 * take from the graph go through private variables, so no number of them can outgrow a list of
 * parameters.
 */
public final class Outliner {
  /** A function that is yet to get the blocks that an entry leads to. */
  public record Procedure(FunctionTree function, DominatorTree blocks) {}

  private final FunctionTree parent;
  private final BasicBlock entry;
  private final BiFunction<String, Type, Node> declare;
  private final Map<Node, Node> carriers = new LinkedHashMap<>();
  private final Set<Node> moved = new HashSet<>();

  private Outliner(FunctionTree parent, BasicBlock entry, BiFunction<String, Type, Node> declare) {
    this.parent = parent;
    this.entry = entry;
    this.declare = declare;
  }

  /** The procedures that a graph calls, each after those that it calls itself. */
  public static List<Procedure> calledFrom(
      DominatorTree graph, Map<FunctionTree, BasicBlock> entries) {
    List<Procedure> found = new ArrayList<>();
    if (!entries.isEmpty()) search(graph, new HashMap<>(entries), new HashSet<>(), found);
    return found;
  }

  private static void search(
      DominatorTree graph,
      Map<FunctionTree, BasicBlock> unseen,
      Set<FunctionTree> active,
      List<Procedure> found) {
    for (BasicBlock block : graph.blocks) {
      block.forEach(
          node -> {
            if (!(node.payload instanceof Payload.Call call)) return;
            if (active.contains(call.callee())) {
              throw Refusals.expected(
                  "call of " + call.callee().name,
                  "a procedure that does not call itself",
                  "one that does",
                  node.location);
            }
            BasicBlock first = unseen.remove(call.callee());
            if (first == null) return;
            DominatorTree blocks = DominatorTree.of(first);
            active.add(call.callee());
            search(blocks, unseen, active, found);
            active.remove(call.callee());
            found.add(new Procedure(call.callee(), blocks));
          });
    }
  }

  /** Gives the nodes of procedures to their functions; {@code declare} makes a private variable. */
  public static void outline(
      FunctionTree parent,
      DominatorTree graph,
      List<Procedure> procedures,
      BiFunction<String, Type, Node> declare) {
    if (procedures.isEmpty()) return;
    Outliner outliner = new Outliner(parent, graph.entry(), declare);
    procedures.forEach(outliner::move);
    parent.variables.removeIf(outliner.moved::contains);
    for (BasicBlock block : graph.blocks) {
      block.forEach(Outliner::requireUnshared);
      block.replaceOperands(node -> node);
    }
    outliner.fillCarriers();
  }

  private void move(Procedure procedure) {
    FunctionTree function = procedure.function();
    Set<Node> own = new HashSet<>();
    Set<Region> regions = new HashSet<>();
    Consumer<Node> adopt =
        node -> {
          if (node.operator == Operator.RETURN && node.args.length > 0) {
            throw Refusals.expected(
                "return from " + function.name, "no value", node.args[0].type(), node.location);
          }
          own.add(node);
          node.index = function.size++;
          Collections.addAll(regions, node.regions);
          if (parent.isDecorated(node)) function.decorate(node, parent.decorationsOf(node));
        };
    for (BasicBlock block : procedure.blocks().blocks) {
      regions.add(block.body);
      function.hasBarrier |= block.hasBarrier;
      block.parameters.forEach(adopt);
      block.forEach(adopt);
    }
    for (BasicBlock block : procedure.blocks().blocks) {
      Map<Node, Node> loads = new LinkedHashMap<>();
      block.forEach(
          node -> {
            for (Node arg : node.args) {
              if (arg.operator != Operator.VARIABLE || !moved.add(arg)) continue;
              if (arg.payload instanceof Payload.LocalArray && !regions.contains(arg.scope)) {
                throw unshareable(arg, node);
              }
              if (arg.scope == null || regions.contains(arg.scope)) {
                adopt.accept(arg);
                function.variables.add(arg);
              } else {
                arg.replacement = declare.apply(String.valueOf(arg.name), arg.type());
              }
            }
            requireUnshared(node);
          });
      block.replaceOperands(
          value ->
              value.index < 0 || own.contains(value)
                  ? value
                  : loads.computeIfAbsent(
                      value, unused -> function.load(carrierOf(value), value.location)));
      block.body.nodes.addAll(0, loads.values());
    }
    function.usesWorkgroupSize = parent.usesWorkgroupSize;
    function.stages = parent.stages;
  }

  /** A function that takes a pointer to a local variable cannot be given a private one. */
  private static void requireUnshared(Node node) {
    if (node.operator != Operator.CALL) return;
    for (Node arg : node.args) {
      if (arg.operator == Operator.VARIABLE && arg.replacement != null) {
        throw unshareable(arg, node);
      }
    }
  }

  private static IrException unshareable(Node root, Node user) {
    return Refusals.expected(
        "memory that a procedure shares with its graph",
        "a variable of fixed size that is passed to no function",
        root,
        user.location);
  }

  private Node carrierOf(Node value) {
    if (value.operator.isRoot()) throw unshareable(value, value);
    return carriers.computeIfAbsent(
        value,
        unused -> declare.apply(Objects.requireNonNullElse(value.name, "shared"), value.type()));
  }

  /** Stores each value as soon as the entry block has it. */
  private void fillCarriers() {
    List<Node> nodes = new ArrayList<>();
    for (Node node : entry.body.nodes) {
      nodes.add(node);
      Node carrier = carriers.remove(node);
      if (carrier != null) nodes.add(parent.store(carrier, node, node.location));
    }
    carriers.forEach(
        (earlier, carrier) -> nodes.addFirst(parent.store(carrier, earlier, earlier.location)));
    entry.body.nodes = nodes;
  }
}
