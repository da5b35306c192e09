package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values and variables of some routines that are still needed when a call comes back, by
 * backward data flow.
 */
final class LiveAcrossCalls {
  private final List<Node> tracked = new ArrayList<>();
  private final Map<Node, Integer> numbers = new HashMap<>();
  private final Map<Node, BasicBlock> definers = new HashMap<>();
  private final Map<BasicBlock, BitSet> live = new HashMap<>();

  /** The kept variables that a called function can read too. */
  private final BitSet shared = new BitSet();

  LiveAcrossCalls(List<BasicBlock> blocks, List<Node> kept) {
    for (Node variable : kept) {
      Node root = variable.resolve();
      shared.set(track(root), root.operator == Operator.GLOBAL);
    }
    for (BasicBlock block : blocks) {
      for (Node parameter : block.parameters) define(parameter, block);
      for (Node node : block.body.nodes) {
        define(node, block);
        if (node.operator == Operator.STORE
            && node.args[0].scope == block.body
            && node.args[0].operator == Operator.VARIABLE) {
          track(node.args[0]);
        }
      }
      live.put(block, new BitSet());
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (BasicBlock block : blocks.reversed()) {
        BitSet needed = neededBy(block);
        changed |= !needed.equals(live.put(block, needed));
      }
    }
  }

  private void define(Node value, BasicBlock block) {
    if (value.result == null) return;
    track(value);
    definers.put(value, block);
  }

  private int track(Node node) {
    if (numbers.putIfAbsent(node, tracked.size()) == null) tracked.add(node);
    return Objects.requireNonNull(numbers.get(node));
  }

  private BitSet neededBy(BasicBlock block) {
    BitSet needed = new BitSet();
    for (ControlEdge edge : block.edges) {
      needed.or(Objects.requireNonNull(live.get(edge.target)));
      for (Node arg : edge.args) mark(needed, arg, true);
    }
    if (block.selector != null) mark(needed, block.selector, true);
    for (Node node : block.body.nodes.reversed()) {
      boolean replacesWhole = node.operator == Operator.STORE && node.args.length == 2;
      mark(needed, replacesWhole ? node.args[0] : node, false);
      markUses(needed, node);
    }
    for (Node parameter : block.parameters) mark(needed, parameter, false);
    return needed;
  }

  private void markUses(BitSet needed, Node node) {
    if (node.operator == Operator.CALL) needed.or(shared);
    for (int i = node.operator == Operator.STORE ? 1 : 0; i < node.args.length; i++) {
      mark(needed, node.args[i], true);
    }
    for (Region region : node.regions) {
      for (Node inner : region.nodes) markUses(needed, inner);
    }
  }

  private void mark(BitSet needed, Node node, boolean isNeeded) {
    Integer number = numbers.get(node.resolve());
    if (number != null) needed.set(number, isNeeded);
  }

  /** What is needed at the start of a block, in the order of definition. */
  List<Node> at(BasicBlock block) {
    return Objects.requireNonNull(live.get(block)).stream().mapToObj(tracked::get).toList();
  }

  /** The block that defines a value; null for a variable. */
  @Nullable BasicBlock definerOf(Node node) {
    return definers.get(node);
  }
}
