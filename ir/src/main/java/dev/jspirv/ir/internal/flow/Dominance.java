package dev.jspirv.ir.internal.flow;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.internal.tree.Refusals;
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
public final class Dominance {
  private static final int NAMED_BLOCKS = 20;

  final List<BasicBlock> blocks = new ArrayList<>();

  private Dominance() {}

  public static Dominance of(BasicBlock entry) {
    Dominance dominance = new Dominance();
    dominance.search(entry);
    dominance.findDominators();
    return dominance;
  }

  BasicBlock entry() {
    return blocks.getFirst();
  }

  Dominance again() {
    return of(entry());
  }

  private void search(BasicBlock entry) {
    Deque<BasicBlock> path = new ArrayDeque<>();
    enter(entry, path);
    while (!path.isEmpty()) {
      BasicBlock block = path.getLast();
      if (block.nextLink == 0) {
        blocks.add(path.removeLast());
        continue;
      }
      Link link = block.links.get(--block.nextLink);
      if (link.target.visit != this) enter(link.target, path);
      link.source = block;
      link.target.incoming.add(link);
    }
    Collections.reverse(blocks);
    for (int i = 0; i < blocks.size(); i++) blocks.get(i).order = i;
  }

  private void enter(BasicBlock block, Deque<BasicBlock> path) {
    if (block.links.isEmpty() && !block.body.hasEnded()) {
      throw Refusals.expected(
          "block " + block, "a branch or a return at its end", "none", block.location);
    }
    block.visit = this;
    block.incoming = new ArrayList<>(2);
    block.nextLink = block.links.size();
    path.addLast(block);
  }

  private void findDominators() {
    for (BasicBlock block : blocks) {
      BasicBlock parent = null;
      for (Link link : block.incoming) {
        if (!link.isBackEdge()) {
          parent = parent == null ? link.source() : meet(parent, link.source());
        }
      }
      if (parent == null) continue;
      block.dominator = parent;
      block.depth = parent.depth + 1;
      boolean evenHops =
          parent.depth - parent.skip.depth == parent.skip.depth - parent.skip.skip.depth;
      block.skip = evenHops ? parent.skip.skip : parent;
      for (Link link : block.links) {
        if (link.isBackEdge() && !link.target.dominates(block)) throw irreducible(link);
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
  private IrException irreducible(Link edge) {
    Set<BasicBlock> ahead = new HashSet<>(List.of(edge.target));
    List<BasicBlock> between = blocks.subList(edge.target.order, edge.source().order + 1);
    for (BasicBlock block : between) {
      if (block.incoming.stream().anyMatch(link -> ahead.contains(link.source()))) ahead.add(block);
    }
    Set<BasicBlock> cycle = new HashSet<>(List.of(edge.source()));
    for (BasicBlock block : between.reversed()) {
      if (ahead.contains(block)
          && block.links.stream().anyMatch(link -> cycle.contains(link.target))) {
        cycle.add(block);
      }
    }
    List<BasicBlock> members = between.stream().filter(cycle::contains).toList();
    List<BasicBlock> entrances =
        members.stream()
            .filter(
                block -> block.incoming.stream().anyMatch(link -> !cycle.contains(link.source())))
            .toList();
    String message =
        "irreducible control flow: the cycle through blocks "
            + names(members)
            + " can be entered at "
            + names(entrances)
            + ", but a loop has one way in";
    return Refusals.of(Diagnostic.Kind.IRREDUCIBLE, message, edge.source().location);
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
