package dev.jspirv.ir.internal.flow;

import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Constants;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Joins blocks that are neighbours in the source: straight runs, and the tests of {@code &&} and
 * {@code ||}, which would otherwise need a flag to reach a branch that they share.
 */
final class Chains {
  /** The most operations that are run needlessly to save a branch. */
  private static final int SPECULATED = 4;

  private final Routine routine;
  private final List<BasicBlock> inOrder = new ArrayList<>();

  /** For each block, by its order, the one before it in the source. */
  private final BasicBlock[] previous;

  private Chains(Routine routine, List<BasicBlock> blocks) {
    this.routine = routine;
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
  static boolean join(Routine routine, List<BasicBlock> blocks) {
    Chains chains = new Chains(routine, blocks);
    List<BasicBlock> kept = new ArrayList<>();
    for (BasicBlock block : chains.inOrder) {
      kept.add(block);
      while (kept.size() > 1 && chains.absorb(kept.get(kept.size() - 2), kept.getLast())) {
        kept.removeLast();
      }
    }
    return kept.size() != blocks.size();
  }

  /** Skips an empty block, unless it marks how far a loop reaches. */
  private static boolean bypass(BasicBlock block) {
    if (!block.isJump() || block.incoming.size() != 1 || !block.body.nodes.isEmpty()) return false;
    Link onward = block.links.getFirst();
    if (onward.isBackEdge() || onward.target.position < block.position) return false;
    Link link = block.incoming.getFirst();
    link.target = onward.target;
    link.args = onward.args;
    if (onward.target.incoming.size() == 1) onward.target.incoming.set(0, link);
    return true;
  }

  private boolean absorb(BasicBlock first, BasicBlock second) {
    if (first.endsLoop
        || !second.parameters.isEmpty()
        || second.incoming.size() - second.joinedLinks != 1) {
      return false;
    }
    if (first.isJump() && first.links.getFirst().target == second) {
      first.body.nodes.addAll(second.body.nodes);
      first.selector = second.selector;
    } else if (!shortCircuit(first, second)) {
      return false;
    }
    first.links = second.links;
    first.location = second.location;
    first.hasBarrier |= second.hasBarrier;
    first.endsLoop = second.endsLoop;
    return true;
  }

  private boolean shortCircuit(BasicBlock first, BasicBlock second) {
    if (!first.isBranch() || !second.isBranch() || second.hasBarrier) return false;
    int onward = first.links.get(0).target == second ? 0 : 1;
    if (first.links.get(onward).target != second) return false;
    Link shortcut = first.links.get(1 - onward);
    int shared = second.links.get(0).isLike(shortcut) ? 0 : 1;
    if (!second.links.get(shared).isLike(shortcut)
        || !isJumpedOver(shortcut.target, second, second.links.get(1 - shared).target)) {
      return false;
    }
    // The joined condition is the second one, or else the constant that takes the shared edge.
    Node entered = Objects.requireNonNull(first.selector);
    Node decided = Objects.requireNonNull(second.selector);
    List<Node> nodes = first.body.nodes;
    if (second.body.nodes.size() <= SPECULATED
        && second.body.nodes.stream().allMatch(Chains::isHarmless)) {
      nodes.addAll(second.body.nodes);
      if (onward == shared) entered = logical(first, Operation.NOT, entered);
      first.selector = logical(first, shared == 0 ? Operation.OR : Operation.AND, entered, decided);
    } else {
      Node outcome = routine.variable(Type.BOOL, null, first.location);
      nodes.add(routine.store(outcome, Constants.bool(shared == 0), first.location));
      second.body.nodes.add(routine.store(outcome, decided, second.location));
      Region skipped = new Region();
      nodes.add(
          routine.branch(
              entered,
              onward == 0 ? second.body : skipped,
              onward == 0 ? skipped : second.body,
              first.location));
      first.selector = routine.load(outcome, second.location);
      nodes.add(first.selector);
    }
    shortcut.target.joinedLinks++;
    return true;
  }

  /**
   * Whether some path from the tests passes the shared block by. If none does, nested ifs serve.
   */
  private boolean isJumpedOver(BasicBlock shared, BasicBlock second, BasicBlock other) {
    if (shared.position <= second.position) return false;
    if (other.position > shared.position || other.position <= second.position) return true;
    for (Link link : previous[shared.order].links) {
      if (link.target.position > shared.position) return true;
    }
    return false;
  }

  private Node logical(BasicBlock block, Operation operation, Node... operands) {
    Node node = routine.node(Kind.OPERATION, Type.BOOL, block.location, operands);
    node.detail = operation;
    block.body.nodes.add(node);
    return node;
  }

  private static boolean isHarmless(Node node) {
    if (node.kind == Kind.BITCAST || node.kind == Kind.ARRAY_LENGTH) return true;
    return node.detail instanceof Operation operation
        && switch (operation) {
          case ADD,
              SUB,
              MUL,
              NEG,
              AND,
              OR,
              XOR,
              NOT,
              SELECT,
              EQ,
              NE,
              LT,
              LE,
              GT,
              GE,
              EQ_UNORDERED,
              NE_ORDERED,
              LT_UNORDERED,
              LE_UNORDERED,
              GT_UNORDERED,
              GE_UNORDERED,
              IS_NAN ->
              true;
          default -> false;
        };
  }
}
