package dev.jspirv.ir.internal.flow;

import dev.jspirv.ir.internal.tree.Limits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A natural loop, with the blocks that leave it from within its stretch of the source. */
final class Loop {
  final BasicBlock header;
  @Nullable Loop outer;
  private int depth;
  private int start;
  private int end;

  /** While finding loops: the outermost loop found so far around this one. */
  private Loop root = this;

  private Loop(BasicBlock header) {
    this.header = header;
    start = header.position;
    end = Math.max(start, header.loopEnd == null ? 0 : header.loopEnd.position);
  }

  /** Sets the loop of every block; returns whether there is any loop. */
  static boolean find(List<BasicBlock> blocks) {
    boolean any = false;
    for (BasicBlock header : blocks.reversed()) {
      List<Link> backEdges = header.backEdges();
      if (!backEdges.isEmpty()) new Loop(header).gather(backEdges);
      any |= !backEdges.isEmpty();
    }
    if (any) blocks.forEach(Loop::adopt);
    return any;
  }

  private void gather(List<Link> backEdges) {
    header.loop = this;
    Deque<Link> pending = new ArrayDeque<>(backEdges);
    while (!pending.isEmpty()) {
      BasicBlock block = pending.removeLast().source();
      if (block.loop == null) {
        block.loop = this;
        cover(block.position, block.position);
        pending.addAll(block.incoming);
      } else if (block.loop.root() != this) {
        Loop inner = block.loop.root();
        inner.outer = this;
        inner.root = this;
        cover(inner.start, inner.end);
        pending.addAll(inner.header.incoming);
      }
    }
  }

  private Loop root() {
    Loop loop = this;
    while (loop.root != loop) {
      loop.root = loop.root.root;
      loop = loop.root;
    }
    return loop;
  }

  private void cover(int from, int to) {
    start = Math.min(start, from);
    end = Math.max(end, to);
  }

  /**
   * Moves a block into the deepest loop that holds all its predecessors and surrounds it in the
   * source.
   */
  private static void adopt(BasicBlock block) {
    Loop natural = block.level();
    Loop candidate = null;
    boolean first = true;
    for (Link link : block.incoming) {
      if (link.isBackEdge()) continue;
      candidate = first ? link.source().loop : common(candidate, link.source().loop);
      first = false;
    }
    while (candidate != null
        && candidate != natural
        && (block.position < candidate.start || block.position > candidate.end)) {
      candidate = candidate.outer;
    }
    if (block.loop != null && block.isHeader()) {
      block.loop.outer = candidate;
      block.loop.depth =
          Limits.require(
              depth(candidate) + 1L,
              Limits.NESTING,
              "levels of nested control flow",
              block.location);
    } else {
      block.loop = candidate;
    }
  }

  private static int depth(@Nullable Loop loop) {
    return loop == null ? 0 : loop.depth;
  }

  private static @Nullable Loop common(@Nullable Loop first, @Nullable Loop second) {
    Loop a = first;
    Loop b = second;
    while (a != null && b != null && a != b) {
      if (a.depth > b.depth) a = a.outer;
      else b = b.outer;
    }
    return a == b ? a : null;
  }

  /** The outermost loop left on the way from a block to {@code level}; null if none is. */
  static @Nullable Loop leftFor(BasicBlock from, @Nullable Loop level) {
    Loop left = null;
    for (Loop loop = from.loop; loop != null && loop != level; loop = loop.outer) left = loop;
    return left;
  }
}
