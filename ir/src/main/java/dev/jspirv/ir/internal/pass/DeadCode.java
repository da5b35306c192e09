package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.internal.tree.Call;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps only what an effect needs: its operands, the stores to the variables that those read, and
 * the constructs around them.
 */
final class DeadCode extends Rewriter {
  private final Set<Routine> effectful;
  private final boolean[] live;
  private final @Nullable Node[] parents;

  /** For a variable its latest store, and for a store the one before it. */
  private final @Nullable Node[] stores;

  private final Deque<Node> pending = new ArrayDeque<>();

  DeadCode(Routine source, Map<Routine, Routine> callees, Set<Routine> effectful) {
    super(source, callees);
    this.effectful = effectful;
    live = new boolean[source.size];
    parents = new Node[source.size];
    stores = new Node[source.size];
    seed(source.body, null);
    while (!pending.isEmpty()) {
      Node node = pending.removeLast();
      for (Node arg : node.args) mark(arg);
      mark(parents[node.index]);
      mark(stores[node.index]);
    }
  }

  private void seed(Region region, @Nullable Node parent) {
    for (Node node : region.nodes) {
      parents[node.index] = parent;
      if (node.kind == Kind.STORE && node.args[0].kind == Kind.VARIABLE) {
        stores[node.index] = stores[node.args[0].index];
        stores[node.args[0].index] = node;
      } else if (node.kind.isTerminator() || node.kind == Kind.LOOP) {
        mark(node);
      } else if (node.detail instanceof Call call
          ? effectful.contains(call.callee())
          : !node.kind.isControl() && !node.kind.isRemovable()) {
        effectful.add(source);
        mark(node);
      }
      for (Region inner : node.regions) seed(inner, node);
    }
  }

  private void mark(@Nullable Node node) {
    if (node == null || node.index < 0 || live[node.index]) return;
    live[node.index] = true;
    pending.addLast(node);
  }

  @Override
  void visit(Node node, Region out) {
    if (live[node.index]) keep(node, args(node), out);
  }
}
