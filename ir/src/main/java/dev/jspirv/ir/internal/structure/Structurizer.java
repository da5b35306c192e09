package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.JumpTarget;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns a reducible graph into nested regions, each block once, by a walk of its dominator tree as
 * in Ramsey, "Beyond Relooper" (2022).
 *
 * <p>A block with one way in goes where that edge is. A join goes after a labelled block wrapped
 * around its dominator. A block outside a loop goes after the loop, whatever dominates it. So no
 * code moves under a condition, or into a loop, that it was not under in the source. The {@code
 * ControlFlowSimplifier} then turns most of the labelled blocks into plain ifs and breaks.
 */
public final class Structurizer {
  /** Simplifying removes at most every other level. */
  private static final int RAW_NESTING = 2 * Limits.NESTING;

  /**
   * Below this depth the lighter arm of a branch is the nested one, which keeps depth logarithmic.
   */
  private static final int ORDERED_DEPTH = 32;

  /** Where one block goes, and what follows it. */
  private static final class Placement {
    final List<BasicBlock> joins = new ArrayList<>(0);
    final List<BasicBlock> afterLoop = new ArrayList<>(0);

    /** Where edges to the block exit to; null if it goes at its one edge. */
    @Nullable JumpTarget entrance;

    /** For a header: its loop. */
    @Nullable Node loop;

    /** For a header: the block that becomes its loop's continuing region. */
    @Nullable BasicBlock latch;

    /** How many blocks it dominates. */
    int weight = 1;
  }

  private final FunctionTree function;
  private final Placement[] placements;

  private Structurizer(FunctionTree function, List<BasicBlock> blocks) {
    this.function = function;
    placements = new Placement[blocks.size()];
    Arrays.setAll(placements, i -> new Placement());
    blocks.forEach(this::place);
    for (BasicBlock block : blocks.reversed()) {
      placement(block.dominator).weight += block.order == 0 ? 0 : placement(block).weight;
    }
  }

  public static void structure(FunctionTree function, DominatorTree given, Region out) {
    DominatorTree graph = given;
    TrivialPhis.prune(graph.blocks);
    if (BlockMerger.merge(function, graph.blocks)) graph = graph.again();
    LoopSimplifier loops = new LoopSimplifier(function);
    if (loops.splitHeaders(graph.blocks)) {
      graph = graph.again();
      TrivialPhis.prune(graph.blocks);
    }
    if (NaturalLoop.find(graph.blocks) && loops.gatherLoopEdges(graph.blocks)) {
      graph = graph.again();
    }
    new Structurizer(function, graph.blocks).sequence(graph.entry(), out, 0);
  }

  private Placement placement(BasicBlock block) {
    return placements[block.order];
  }

  private void place(BasicBlock block) {
    for (Node parameter : block.parameters) {
      Node variable = function.variable(parameter.type(), parameter.name, parameter.location);
      variable.payload = Payload.Local.PHI;
      parameter.operator = Operator.LOAD;
      parameter.args = new Node[] {variable};
    }
    Placement placement = placement(block);
    List<ControlEdge> backEdges = block.backEdges();
    if (!backEdges.isEmpty()) {
      placement.loop =
          function.node(Operator.LOOP, Payload.Loop.fresh(block.unroll), null, block.location);
      BasicBlock latch = backEdges.getFirst().source();
      if (backEdges.size() == 1 && canContinue(latch, block)) {
        placement.latch = latch;
        placement(latch).entrance = placement.loop.nextPass();
      }
    }
    if (block.order == 0 || placement.entrance != null) return;
    NaturalLoop left = NaturalLoop.leftFor(block.dominator, block.level());
    if (left != null) {
      placement(left.header).afterLoop.add(block);
    } else if (block.incoming.size() - backEdges.size() > 1) {
      placement(block.dominator).joins.add(block);
    } else {
      return;
    }
    placement.entrance = new JumpTarget();
  }

  /**
   * Whether a block is a join that can be the loop's continuing region, which continue reaches with
   * no flag.
   */
  private static boolean canContinue(BasicBlock latch, BasicBlock header) {
    return latch != header
        && latch.loop == header.loop
        && latch.isJump()
        && latch.incoming.size() > 1
        && latch.body.nodes.stream().noneMatch(node -> node.operator.isControl());
  }

  /** Appends a block and all that is placed under it. Long runs iterate; only nesting recurses. */
  private void sequence(@Nullable BasicBlock first, Region out, int depth) {
    for (BasicBlock block = first; block != null; ) {
      Placement placement = placement(block);
      List<BasicBlock> followers = placement.loop == null ? placement.joins : placement.afterLoop;
      int inner = nested(depth, followers.size(), block);
      Region region = followers.isEmpty() ? out : new Region();
      BasicBlock next = null;
      if (placement.loop == null) next = contents(block, region, inner);
      else loop(block, placement.loop, region, nested(inner, 1, block));
      if (!followers.isEmpty()) {
        sequence(next, region, inner);
        next = follow(region, followers, out, inner);
      }
      block = next;
    }
  }

  private void loop(BasicBlock header, Node loop, Region out, int depth) {
    Placement placement = placement(header);
    Region body = new Region();
    int inner = nested(depth, placement.joins.size(), header);
    Region region = placement.joins.isEmpty() ? body : new Region();
    sequence(contents(header, region, inner), region, inner);
    if (!placement.joins.isEmpty()) {
      sequence(follow(region, placement.joins, body, inner), body, depth);
    }
    Region continuing = new Region();
    if (placement.latch != null) {
      continuing.nodes.addAll(placement.latch.parameters);
      continuing.nodes.addAll(placement.latch.body.nodes);
      pass(placement.latch.edges.getFirst(), continuing);
    }
    loop.regions = new Region[] {body, continuing};
    out.nodes.add(loop);
  }

  /**
   * Wraps a region in a labelled block for each follower, and returns the last, which is yet to be
   * appended.
   */
  private BasicBlock follow(Region innermost, List<BasicBlock> followers, Region out, int depth) {
    Region region = innermost;
    for (int i = 0; i < followers.size(); i++) {
      BasicBlock follower = followers.get(i);
      Node wrapper =
          function.block(Objects.requireNonNull(placement(follower).entrance), follower.location);
      wrapper.regions = new Region[] {region};
      region = i == followers.size() - 1 ? out : new Region();
      region.nodes.add(wrapper);
      if (region != out) sequence(follower, region, depth - i - 1);
    }
    return followers.getLast();
  }

  /** Appends a block's own code and branch; returns the block that goes next in the same region. */
  private @Nullable BasicBlock contents(BasicBlock block, Region out, int depth) {
    out.nodes.addAll(block.parameters);
    out.nodes.addAll(block.body.nodes);
    List<ControlEdge> edges = block.edges;
    if (block.selector == null) return edges.isEmpty() ? null : take(edges.getFirst(), out);
    if (block.isBranch()) {
      int inner = nestsFirst(edges.get(0), edges.get(1), depth) ? 0 : 1;
      Region arm = arm(edges.get(inner), depth);
      Region empty = new Region();
      out.nodes.add(
          function.branch(
              block.selector, inner == 0 ? arm : empty, inner == 0 ? empty : arm, block.location));
      return take(edges.get(1 - inner), out);
    }
    List<List<Long>> cases =
        edges.stream().limit(edges.size() - 1L).map(edge -> edge.cases).toList();
    Node choice =
        function.node(
            Operator.SWITCH,
            new Payload.Switch(new JumpTarget(), cases),
            null,
            block.location,
            block.selector);
    choice.regions = new Region[edges.size()];

    for (int i = 0; i < edges.size(); i++) choice.regions[i] = arm(edges.get(i), depth);

    out.nodes.add(choice);
    return null;
  }

  private boolean nestsFirst(ControlEdge first, ControlEdge second, int depth) {
    int difference = weight(first) - weight(second);
    if (weight(first) > 0 && weight(second) > 0 && depth < ORDERED_DEPTH) {
      return first.target.position < second.target.position;
    }
    // Of two exits the forward one is nested, so that a loop's test reads "if done, break".
    return difference == 0 ? second.isBackEdge() || !first.isBackEdge() : difference < 0;
  }

  private int weight(ControlEdge edge) {
    return edge.isBackEdge() || placement(edge.target).entrance != null
        ? 0
        : placement(edge.target).weight;
  }

  private Region arm(ControlEdge edge, int depth) {
    Region arm = new Region();
    sequence(take(edge, arm), arm, nested(depth, 1, edge.source()));
    return arm;
  }

  private @Nullable BasicBlock take(ControlEdge edge, Region out) {
    pass(edge, out);
    Placement placement = placement(edge.target);
    JumpTarget target =
        edge.isBackEdge() ? Objects.requireNonNull(placement.loop).nextPass() : placement.entrance;
    if (target == null) return edge.target;
    out.nodes.add(function.exit(target, edge.source().location));
    return null;
  }

  /** Parameters are loaded as their block begins, so these stores cannot disturb each other. */
  private void pass(ControlEdge edge, Region out) {
    for (int i = 0; i < edge.args.length; i++) {
      Node parameter = edge.target.parameters.get(i);
      if (edge.args[i].resolve() != parameter) {
        out.nodes.add(function.store(parameter.args[0], edge.args[i], edge.source().location));
      }
    }
  }

  private static int nested(int depth, int levels, BasicBlock block) {
    if (depth + levels > RAW_NESTING) {
      Limits.require(
          depth + levels, Limits.NESTING, "levels of nested control flow", block.location);
    }
    return depth + levels;
  }
}
