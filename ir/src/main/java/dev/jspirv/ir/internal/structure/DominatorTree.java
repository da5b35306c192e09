package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.internal.refusal.Refusals;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The reachable blocks in reverse postorder, with their predecessors and dominators.
 *
 * <p>In a reducible graph back edges add nothing to dominance, so one pass over the forward edges
 * finds every dominator. The graph is reducible exactly if each back edge then goes to a dominator.
 */
public final class DominatorTree {
  private static final int NAMED_BLOCKS = 20;

  final List<BasicBlock> blocks = new ArrayList<>();

  private DominatorTree() {}

  public static DominatorTree of(BasicBlock entry) {
    DominatorTree dominance = new DominatorTree();
    dominance.search(entry);
    dominance.findDominators();
    return dominance;
  }

  BasicBlock entry() {
    return blocks.getFirst();
  }

  DominatorTree again() {
    return of(entry());
  }

  private void search(BasicBlock entry) {
    Deque<BasicBlock> path = new ArrayDeque<>();
    enter(entry, path);
    while (!path.isEmpty()) {
      BasicBlock block = path.getLast();
      if (block.nextEdge == 0) {
        blocks.add(path.removeLast());
        continue;
      }
      ControlEdge edge = block.edges.get(--block.nextEdge);
      if (edge.target.visit != this) enter(edge.target, path);
      edge.source = block;
      edge.target.incoming.add(edge);
    }
    Collections.reverse(blocks);
    for (int i = 0; i < blocks.size(); i++) blocks.get(i).order = i;
  }

  private void enter(BasicBlock block, Deque<BasicBlock> path) {
    if (block.edges.isEmpty() && !block.body.hasEnded()) {
      throw Refusals.expected(
          "block " + block, "a branch or a return at its end", "none", block.location);
    }
    block.visit = this;
    block.incoming = new ArrayList<>(2);
    block.nextEdge = block.edges.size();
    path.addLast(block);
  }

  private void findDominators() {
    for (BasicBlock block : blocks) {
      BasicBlock parent = null;
      for (ControlEdge edge : block.incoming) {
        if (!edge.isBackEdge()) {
          parent = parent == null ? edge.source() : meet(parent, edge.source());
        }
      }
      if (parent == null) continue;
      block.dominator = parent;
      block.depth = parent.depth + 1;
      boolean evenHops =
          parent.depth - parent.skip.depth == parent.skip.depth - parent.skip.skip.depth;
      block.skip = evenHops ? parent.skip.skip : parent;
      for (int i = 0; i < block.edges.size(); i++) {
        ControlEdge edge = block.edges.get(i);
        if (edge.isBackEdge() && !edge.target.dominates(block)) throw irreducible(edge);
      }
    }
  }

  private static BasicBlock meet(BasicBlock first, BasicBlock second) {
    BasicBlock a = first.ancestorAt(second.depth);
    BasicBlock b = second.ancestorAt(first.depth);
    while (a != b) {
      boolean far = a.skip != b.skip;
      a = far ? a.skip : a.dominator;
      b = far ? b.skip : b.dominator;
    }
    return a;
  }

  /** Names the blocks on the forward paths from the edge's target to its source. */
  private IrException irreducible(ControlEdge back) {
    Set<BasicBlock> ahead = new HashSet<>(List.of(back.target));
    List<BasicBlock> between = blocks.subList(back.target.order, back.source().order + 1);
    for (BasicBlock block : between) {
      if (block.incoming.stream().anyMatch(edge -> ahead.contains(edge.source()))) ahead.add(block);
    }
    Set<BasicBlock> cycle = new HashSet<>(List.of(back.source()));
    for (BasicBlock block : between.reversed()) {
      if (ahead.contains(block)
          && block.edges.stream().anyMatch(edge -> cycle.contains(edge.target))) {
        cycle.add(block);
      }
    }
    List<BasicBlock> members = between.stream().filter(cycle::contains).toList();
    List<BasicBlock> entrances =
        members.stream()
            .filter(
                block -> block.incoming.stream().anyMatch(edge -> !cycle.contains(edge.source())))
            .toList();
    String message =
        "irreducible control flow: the cycle through blocks "
            + names(members)
            + " can be entered at "
            + names(entrances)
            + ", but a loop has one way in";
    return Refusals.of(Diagnostic.Kind.IRREDUCIBLE, message, back.source().location);
  }

  private static String names(List<BasicBlock> blocks) {
    String shown =
        blocks.stream()
            .limit(NAMED_BLOCKS)
            .map(BasicBlock::toString)
            .collect(Collectors.joining(", "));
    return blocks.size() <= NAMED_BLOCKS
        ? shown
        : shown + " and " + (blocks.size() - NAMED_BLOCKS) + " more";
  }
}
