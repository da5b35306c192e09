package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps only what an effect needs: its operands, the stores to the variables that those read, and
 * the constructs around them. All else is assumed dead, as in Cytron et al., "Efficiently Computing
 * Static Single Assignment Form and the Control Dependence Graph" (1991).
 */
final class DeadCodeEliminator extends FunctionRewriter {
  private final Set<FunctionTree> effectful;
  private final boolean[] live;
  private final @Nullable Node[] parents;

  /** For a variable its latest store, and for a store the one before it. */
  private final @Nullable Node[] stores;

  private final Deque<Node> pending = new ArrayDeque<>();

  DeadCodeEliminator(
      FunctionTree source, Map<FunctionTree, FunctionTree> callees, Set<FunctionTree> effectful) {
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
      if (node.operator == Operator.STORE && node.args[0].operator == Operator.VARIABLE) {
        stores[node.index] = stores[node.args[0].index];
        stores[node.args[0].index] = node;
      } else if (node.operator.isTerminator() || node.operator.has(Effect.REPEATS)) {
        if (node.operator.endsInvocation()) effectful.add(source);
        mark(node);
      } else if (node.payload instanceof Payload.Call call
          ? effectful.contains(call.callee())
          : !node.operator.isRemovable()) {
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
