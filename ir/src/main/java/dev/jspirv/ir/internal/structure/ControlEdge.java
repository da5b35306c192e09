package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.internal.tree.Node;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An edge between basic blocks. */
public final class ControlEdge {
  public BasicBlock target;
  public Node[] args;

  /** The values of a switch that take this edge. */
  public List<Long> cases = List.of();

  @Nullable BasicBlock source;

  public ControlEdge(BasicBlock target, Node[] args) {
    this.target = target;
    this.args = args;
  }

  public boolean isLike(ControlEdge other) {
    return target == other.target && Node.same(args, other.args);
  }

  BasicBlock source() {
    return Objects.requireNonNull(source);
  }

  boolean isBackEdge() {
    return target.order <= source().order;
  }
}
