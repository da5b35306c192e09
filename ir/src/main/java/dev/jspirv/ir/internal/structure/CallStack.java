package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.internal.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Routines of one graph that call each other, as they were built. {@link RecursionEliminator} makes
 * them a loop.
 */
public final class CallStack {
  /** How many routines may be active at once. */
  public final int depth;

  /** The variable that counts the frames on the stack. */
  public final Node level;

  /** The first block of each routine. */
  public final List<BasicBlock> routines = new ArrayList<>();

  /**
   * The blocks that end in a call, with their callees. The one edge of each leads to where it
   * resumes.
   */
  public final Map<BasicBlock, BasicBlock> calls = new HashMap<>();

  public final Set<BasicBlock> returns = new HashSet<>();

  /** The variables from outside of which each activation has its own copy. */
  public final List<Node> kept = new ArrayList<>();

  /**
   * The block that makes the outermost call. It has an edge to each routine, that call's first, and
   * a last to what follows.
   */
  public @Nullable BasicBlock start;

  public CallStack(int depth, Node level) {
    this.depth = depth;
    this.level = level;
  }
}
