package dev.jspirv.ir.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Nodes that run in order. Their values are visible in this region and in those inside it. */
public final class Region {
  public List<Node> nodes = new ArrayList<>();

  /** While building: whether the region is still being filled. */
  public boolean open;

  /**
   * While building a basic block: decides, in place of {@link #open}, whether a value can be used.
   */
  public @Nullable Predicate<Node> visibility;

  /** While building: the function that holds this region. */
  public @Nullable FunctionTree function;

  /** After simplifying: whether control can run off the end. */
  public boolean completes = true;

  /** After simplifying: how many levels of constructs are inside. */
  public int height;

  /** After simplifying: the targets outside the region that exits inside it go to. */
  public List<JumpTarget> escapes = List.of();

  public Node last() {
    return nodes.get(nodes.size() - 1);
  }

  public boolean hasEnded() {
    int size = nodes.size();
    return size > 0 && nodes.get(size - 1).operator.isTerminator();
  }
}
