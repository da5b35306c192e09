package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Unroll;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A basic block, and what the structurizer learns about it. */
public final class BasicBlock {
  public final String name;
  public final Region body;
  public List<Node> parameters = new ArrayList<>();

  /** None after a return; one for a jump; true and false for a branch; a switch's default last. */
  public List<ControlEdge> edges = List.of();

  public @Nullable Node selector;
  public Location location = Location.UNKNOWN;

  /** The place in source order; -1 until the block is begun. */
  public int position = -1;

  public Unroll unroll = Unroll.AUTO;
  public @Nullable BasicBlock loopEnd;
  public boolean endsLoop;
  public boolean hasBarrier;

  /** While building: the graph that made the block. */
  public @Nullable Object owner;

  /** While building: the last other block that used one of this block's values. */
  public @Nullable BasicBlock lastUser;

  /** While building: whether any edge goes here yet. */
  public boolean isTargeted;

  /** The place in reverse postorder; -1 if nothing reaches the block. */
  int order = -1;

  List<ControlEdge> incoming = List.of();

  /** The search that last reached the block. */
  @Nullable DominatorTree visit;

  int nextEdge;

  /** How many of the incoming edges have been joined with another. */
  int joinedEdges;

  BasicBlock dominator = this;

  /** A distant dominator, chosen so that any ancestor is a logarithmic number of hops away. */
  BasicBlock skip = this;

  int depth;

  /** The innermost loop that holds the block; its own, if it is a header. */
  @Nullable NaturalLoop loop;

  public BasicBlock(String name, Region body) {
    this.name = name;
    this.body = body;
  }

  /** Visits the nodes of the block, a construct before what is inside it. */
  void forEach(Consumer<Node> visitor) {
    visit(body, visitor);
  }

  private static void visit(Region region, Consumer<Node> visitor) {
    for (Node node : region.nodes) {
      visitor.accept(node);
      for (Region inner : node.regions) visit(inner, visitor);
    }
  }

  /** Changes every operand in the block, and those of its branch. */
  void replaceOperands(UnaryOperator<Node> change) {
    forEach(node -> node.args = changed(node.args, change));
    for (ControlEdge edge : edges) edge.args = changed(edge.args, change);
    if (selector != null) selector = change.apply(selector.resolve());
  }

  private static Node[] changed(Node[] args, UnaryOperator<Node> change) {
    Node[] result = args.clone();
    for (int i = 0; i < args.length; i++) result[i] = change.apply(args[i].resolve());
    return result;
  }

  public boolean isReached() {
    return order >= 0;
  }

  public boolean dominates(BasicBlock other) {
    return other.ancestorAt(depth) == this;
  }

  BasicBlock ancestorAt(int wanted) {
    BasicBlock block = this;
    while (block.depth > wanted) block = block.skip.depth >= wanted ? block.skip : block.dominator;
    return block;
  }

  boolean isHeader() {
    return loop != null && loop.header == this;
  }

  /** The loop in whose body this block, or the whole loop that it heads, is a statement. */
  @Nullable NaturalLoop level() {
    return loop != null && loop.header == this ? loop.outer : loop;
  }

  boolean isBranch() {
    return selector != null && selector.result == Type.BOOL;
  }

  boolean isJump() {
    return edges.size() == 1;
  }

  List<ControlEdge> backEdges() {
    List<ControlEdge> edges = List.of();
    for (ControlEdge edge : incoming) {
      if (!edge.isBackEdge()) continue;
      if (edges.isEmpty()) edges = new ArrayList<>();
      edges.add(edge);
    }
    return edges;
  }

  @Override
  public String toString() {
    return "'" + name + "'";
  }
}
