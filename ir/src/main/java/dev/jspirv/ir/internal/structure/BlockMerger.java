package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Trait;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Merges blocks that are neighbours in the source: straight runs, and the tests of {@code &&} and
 * {@code ||}, which decompilers call compound conditions. Left apart, those tests would need a flag
 * to reach the branch that they share.
 */
final class BlockMerger {
  /** The most operations that are run needlessly to save a branch. */
  private static final int SPECULATED = 4;

  private final FunctionTree function;
  private final List<BasicBlock> inOrder = new ArrayList<>();

  /** For each block, by its order, the one before it in the source. */
  private final BasicBlock[] previous;

  private BlockMerger(FunctionTree function, List<BasicBlock> blocks) {
    this.function = function;
    previous = new BasicBlock[blocks.size()];
    for (BasicBlock block : blocks) {
      if (!bypass(block)) inOrder.add(block);
    }
    inOrder.sort(Comparator.comparingInt(block -> block.position));
    for (int i = 0; i < inOrder.size(); i++) {
      previous[inOrder.get(i).order] = inOrder.get(Math.max(0, i - 1));
    }
  }

  /** Returns whether the graph changed. */
  static boolean merge(FunctionTree function, List<BasicBlock> blocks) {
    BlockMerger merger = new BlockMerger(function, blocks);
    List<BasicBlock> kept = new ArrayList<>();
    for (BasicBlock block : merger.inOrder) {
      kept.add(block);
      while (kept.size() > 1 && merger.absorb(kept.get(kept.size() - 2), kept.getLast())) {
        kept.removeLast();
      }
    }
    return kept.size() != blocks.size();
  }

  /** Skips an empty block, unless it marks how far a loop reaches. */
  private static boolean bypass(BasicBlock block) {
    if (!block.isJump() || block.incoming.size() != 1 || !block.body.nodes.isEmpty()) return false;
    ControlEdge onward = block.edges.getFirst();
    if (onward.isBackEdge() || onward.target.position < block.position) return false;
    ControlEdge edge = block.incoming.getFirst();
    edge.target = onward.target;
    edge.args = onward.args;
    if (onward.target.incoming.size() == 1) onward.target.incoming.set(0, edge);
    return true;
  }

  private boolean absorb(BasicBlock first, BasicBlock second) {
    if (first.endsLoop
        || !second.parameters.isEmpty()
        || second.incoming.size() - second.joinedEdges != 1) {
      return false;
    }
    if (first.isJump() && first.edges.getFirst().target == second) {
      first.body.nodes.addAll(second.body.nodes);
      first.selector = second.selector;
    } else if (!shortCircuit(first, second)) {
      return false;
    }
    first.edges = second.edges;
    first.location = second.location;
    first.hasBarrier |= second.hasBarrier;
    first.endsLoop = second.endsLoop;
    return true;
  }

  private boolean shortCircuit(BasicBlock first, BasicBlock second) {
    if (!first.isBranch() || !second.isBranch() || second.hasBarrier) return false;
    int onward = first.edges.get(0).target == second ? 0 : 1;
    if (first.edges.get(onward).target != second) return false;
    ControlEdge shortcut = first.edges.get(1 - onward);
    int shared = second.edges.get(0).isLike(shortcut) ? 0 : 1;
    if (!second.edges.get(shared).isLike(shortcut)
        || !isJumpedOver(shortcut.target, second, second.edges.get(1 - shared).target)) {
      return false;
    }
    // The joined condition is the second one, or else the constant that takes the shared edge.
    Node entered = Objects.requireNonNull(first.selector);
    Node decided = Objects.requireNonNull(second.selector);
    List<Node> nodes = first.body.nodes;
    if (second.body.nodes.size() <= SPECULATED
        && second.body.nodes.stream().allMatch(node -> node.operator.is(Trait.SPECULATABLE))) {
      nodes.addAll(second.body.nodes);
      if (onward == shared) entered = logical(first, Operator.NOT, entered);
      first.selector = logical(first, shared == 0 ? Operator.OR : Operator.AND, entered, decided);
    } else {
      Node outcome = function.variable(Type.BOOL, null, first.location);
      nodes.add(function.store(outcome, ConstantNodes.bool(shared == 0), first.location));
      second.body.nodes.add(function.store(outcome, decided, second.location));
      Region skipped = new Region();
      nodes.add(
          function.branch(
              entered,
              onward == 0 ? second.body : skipped,
              onward == 0 ? skipped : second.body,
              first.location));
      first.selector = function.load(outcome, second.location);
      nodes.add(first.selector);
    }
    shortcut.target.joinedEdges++;
    return true;
  }

  /**
   * Whether some path from the tests passes the shared block by. If none does, nested ifs serve.
   */
  private boolean isJumpedOver(BasicBlock shared, BasicBlock second, BasicBlock other) {
    if (shared.position <= second.position) return false;
    if (other.position > shared.position || other.position <= second.position) return true;
    for (ControlEdge edge : previous[shared.order].edges) {
      if (edge.target.position > shared.position) return true;
    }
    return false;
  }

  private Node logical(BasicBlock block, Operator operator, Node... operands) {
    Node node =
        function.node(operator, Payload.Contraction.ALLOWED, Type.BOOL, block.location, operands);
    block.body.nodes.add(node);
    return node;
  }
}
