package dev.jspirv.ir.internal.flow;

import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Limits;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import dev.jspirv.ir.internal.tree.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns a reducible graph into nested regions, each block once.
 *
 * <p>A block with one way in goes where that edge is. A join goes after a labelled block wrapped
 * around its dominator. A block outside a loop goes after the loop, whatever dominates it. So no
 * code moves under a condition, or into a loop, that it was not under in the source. The {@link
 * Tidier} then turns most of the labelled blocks into plain ifs and breaks.
 */
public final class Structurer {
  /** Tidying removes at most every other level. */
  private static final int RAW_NESTING = 2 * Limits.NESTING;

  /**
   * Below this depth the lighter arm of a branch is the nested one, which keeps depth logarithmic.
   */
  private static final int ORDERED_DEPTH = 32;

  /** Where one block goes, and what follows it. */
  private static final class Slot {
    final List<BasicBlock> joins = new ArrayList<>(0);
    final List<BasicBlock> afterLoop = new ArrayList<>(0);

    /** Where edges to the block exit to; null if it goes at its one edge. */
    @Nullable Target entrance;

    /** For a header: the end of the loop's body, the loop itself, and its continuing block. */
    @Nullable Node loop;

    @Nullable BasicBlock latch;
    int weight = 1;
  }

  private final Routine routine;
  private final Slot[] slots;

  private Structurer(Routine routine, List<BasicBlock> blocks) {
    this.routine = routine;
    slots = new Slot[blocks.size()];
    Arrays.setAll(slots, i -> new Slot());
    blocks.forEach(this::place);
    for (BasicBlock block : blocks.reversed()) {
      slot(block.dominator).weight += block.order == 0 ? 0 : slot(block).weight;
    }
  }

  public static void structure(Routine routine, Dominance given, Region out) {
    Dominance graph = given;
    Parameters.prune(graph.blocks);
    if (Chains.join(routine, graph.blocks)) graph = graph.again();
    Funnels funnels = new Funnels(routine);
    if (funnels.splitHeaders(graph.blocks)) {
      graph = graph.again();
      Parameters.prune(graph.blocks);
    }
    if (Loop.find(graph.blocks) && funnels.gatherLoopEdges(graph.blocks)) graph = graph.again();
    new Structurer(routine, graph.blocks).sequence(graph.entry(), out, 0);
  }

  private Slot slot(BasicBlock block) {
    return slots[block.order];
  }

  private void place(BasicBlock block) {
    for (Node parameter : block.parameters) {
      Node variable = routine.variable(parameter.type(), parameter.name, parameter.location);
      variable.bits = 1;
      parameter.kind = Kind.LOAD;
      parameter.args = new Node[] {variable};
      parameter.span = 1;
    }
    Slot slot = slot(block);
    List<Link> backEdges = block.backEdges();
    if (!backEdges.isEmpty()) {
      slot.loop = routine.construct(Kind.LOOP, block.location);
      slot.loop.detail = block.unroll;
      BasicBlock latch = backEdges.getFirst().source();
      if (backEdges.size() == 1 && canContinue(latch, block)) {
        slot.latch = latch;
        slot(latch).entrance = slot.loop.nextPass();
      }
    }
    if (block.order == 0 || slot.entrance != null) return;
    Loop left = Loop.leftFor(block.dominator, block.level());
    if (left != null) {
      slot(left.header).afterLoop.add(block);
    } else if (block.incoming.size() - backEdges.size() > 1) {
      slot(block.dominator).joins.add(block);
    } else {
      return;
    }
    slot.entrance = new Target();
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
        && latch.body.nodes.stream().noneMatch(node -> node.kind.isControl());
  }

  /** Appends a block and all that is placed under it. Long runs iterate; only nesting recurses. */
  private void sequence(@Nullable BasicBlock first, Region out, int depth) {
    for (BasicBlock block = first; block != null; ) {
      Slot slot = slot(block);
      List<BasicBlock> followers = slot.loop == null ? slot.joins : slot.afterLoop;
      int inner = nested(depth, followers.size(), block);
      Region region = followers.isEmpty() ? out : new Region();
      BasicBlock next = null;
      if (slot.loop == null) next = contents(block, region, inner);
      else loop(block, slot.loop, region, nested(inner, 1, block));
      if (!followers.isEmpty()) {
        sequence(next, region, inner);
        next = follow(region, followers, out, inner);
      }
      block = next;
    }
  }

  private void loop(BasicBlock header, Node loop, Region out, int depth) {
    Slot slot = slot(header);
    Region body = new Region();
    int inner = nested(depth, slot.joins.size(), header);
    Region region = slot.joins.isEmpty() ? body : new Region();
    sequence(contents(header, region, inner), region, inner);
    if (!slot.joins.isEmpty()) sequence(follow(region, slot.joins, body, inner), body, depth);
    Region continuing = new Region();
    if (slot.latch != null) {
      continuing.nodes.addAll(slot.latch.parameters);
      continuing.nodes.addAll(slot.latch.body.nodes);
      pass(slot.latch.links.getFirst(), continuing);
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
      Node wrapper = routine.node(Kind.BLOCK, null, follower.location);
      wrapper.target = slot(follower).entrance;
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
    List<Link> links = block.links;
    if (block.selector == null) return links.isEmpty() ? null : take(links.getFirst(), out);
    if (block.isBranch()) {
      int inner = nestsFirst(links.get(0), links.get(1), depth) ? 0 : 1;
      Region arm = arm(links.get(inner), depth);
      Region empty = new Region();
      out.nodes.add(
          routine.branch(
              block.selector, inner == 0 ? arm : empty, inner == 0 ? empty : arm, block.location));
      return take(links.get(1 - inner), out);
    }
    Node choice = routine.construct(Kind.SWITCH, block.location, block.selector);
    choice.regions = new Region[links.size()];
    long[][] values = new long[links.size() - 1][];
    for (int i = 0; i < links.size(); i++) choice.regions[i] = arm(links.get(i), depth);
    Arrays.setAll(values, i -> links.get(i).cases.stream().mapToLong(Long::longValue).toArray());
    choice.detail = values;
    out.nodes.add(choice);
    return null;
  }

  private boolean nestsFirst(Link first, Link second, int depth) {
    int difference = weight(first) - weight(second);
    if (weight(first) > 0 && weight(second) > 0 && depth < ORDERED_DEPTH) {
      return first.target.position < second.target.position;
    }
    // Of two exits the forward one is nested, so that a loop's test reads "if done, break".
    return difference == 0 ? second.isBackEdge() || !first.isBackEdge() : difference < 0;
  }

  private int weight(Link link) {
    return link.isBackEdge() || slot(link.target).entrance != null ? 0 : slot(link.target).weight;
  }

  private Region arm(Link link, int depth) {
    Region arm = new Region();
    sequence(take(link, arm), arm, nested(depth, 1, link.source()));
    return arm;
  }

  private @Nullable BasicBlock take(Link link, Region out) {
    pass(link, out);
    Slot slot = slot(link.target);
    Target target =
        link.isBackEdge() ? Objects.requireNonNull(slot.loop).nextPass() : slot.entrance;
    if (target == null) return link.target;
    out.nodes.add(routine.exit(target, link.source().location));
    return null;
  }

  /** Parameters are loaded as their block begins, so these stores cannot disturb each other. */
  private void pass(Link link, Region out) {
    for (int i = 0; i < link.args.length; i++) {
      Node parameter = link.target.parameters.get(i);
      if (link.args[i].resolve() != parameter) {
        out.nodes.add(routine.store(parameter.args[0], link.args[i], link.source().location));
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
