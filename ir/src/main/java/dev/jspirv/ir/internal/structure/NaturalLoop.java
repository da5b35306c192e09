package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.internal.refusal.Limits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A natural loop, with the blocks that leave it from within its stretch of the source. */
final class NaturalLoop {
  final BasicBlock header;
  @Nullable NaturalLoop outer;
  private int depth;
  private int start;
  private int end;

  /** While finding loops: the outermost loop found so far around this one. */
  private NaturalLoop root = this;

  private NaturalLoop(BasicBlock header) {
    this.header = header;
    start = header.position;
    end = Math.max(start, header.loopEnd == null ? 0 : header.loopEnd.position);
  }

  /** Sets the loop of every block; returns whether there is any loop. */
  static boolean find(List<BasicBlock> blocks) {
    boolean any = false;
    for (BasicBlock header : blocks.reversed()) {
      List<ControlEdge> backEdges = header.backEdges();
      if (!backEdges.isEmpty()) new NaturalLoop(header).gather(backEdges);
      any |= !backEdges.isEmpty();
    }
    if (any) blocks.forEach(NaturalLoop::adopt);
    return any;
  }

  private void gather(List<ControlEdge> backEdges) {
    header.loop = this;
    Deque<ControlEdge> pending = new ArrayDeque<>(backEdges);
    while (!pending.isEmpty()) {
      BasicBlock block = pending.removeLast().source();
      if (block.loop == null) {
        block.loop = this;
        cover(block.position, block.position);
        pending.addAll(block.incoming);
      } else if (block.loop.root() != this) {
        NaturalLoop inner = block.loop.root();
        inner.outer = this;
        inner.root = this;
        cover(inner.start, inner.end);
        pending.addAll(inner.header.incoming);
      }
    }
  }

  private NaturalLoop root() {
    NaturalLoop loop = this;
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
    NaturalLoop natural = block.level();
    NaturalLoop candidate = null;
    boolean first = true;
    for (ControlEdge edge : block.incoming) {
      if (edge.isBackEdge()) continue;
      candidate = first ? edge.source().loop : common(candidate, edge.source().loop);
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

  private static int depth(@Nullable NaturalLoop loop) {
    return loop == null ? 0 : loop.depth;
  }

  private static @Nullable NaturalLoop common(
      @Nullable NaturalLoop first, @Nullable NaturalLoop second) {
    NaturalLoop a = first;
    NaturalLoop b = second;
    while (a != null && b != null && a != b) {
      if (a.depth > b.depth) a = a.outer;
      else b = b.outer;
    }
    return a == b ? a : null;
  }

  /** The outermost loop left on the way from a block to {@code level}; null if none is. */
  static @Nullable NaturalLoop leftFor(BasicBlock from, @Nullable NaturalLoop level) {
    NaturalLoop left = null;
    for (NaturalLoop loop = from.loop; loop != null && loop != level; loop = loop.outer) {
      left = loop;
    }
    return left;
  }
}
