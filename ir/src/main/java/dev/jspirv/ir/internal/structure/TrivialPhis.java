package dev.jspirv.ir.internal.structure;

import dev.jspirv.ir.internal.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Removes the block parameters that can hold only one value: the trivial phis of Braun et al.,
 * "Simple and Efficient Construction of Static Single Assignment Form" (2013). Besides saving
 * variables, this keeps a uniform value uniform when it merely passes through a divergent branch.
 */
final class TrivialPhis {
  private TrivialPhis() {}

  static void prune(List<BasicBlock> blocks) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (BasicBlock block : blocks) {
        for (int i = 0; i < block.parameters.size(); i++) {
          Node parameter = block.parameters.get(i);
          if (parameter.replacement != null) continue;
          parameter.replacement = soleValue(block.incoming, i, parameter);
          changed |= parameter.replacement != null;
        }
      }
    }
    for (BasicBlock block : blocks) {
      if (!block.parameters.isEmpty()) compact(block);
    }
  }

  /** The one value, other than {@code ignored}, that the edges pass at a position; else null. */
  static @Nullable Node soleValue(List<ControlEdge> edges, int position, @Nullable Node ignored) {
    Node sole = null;
    for (ControlEdge edge : edges) {
      Node value = edge.args[position].resolve();
      if (value == ignored) continue;
      if (sole != null && !Node.same(sole, value)) return null;
      sole = value;
    }
    return sole;
  }

  private static void compact(BasicBlock block) {
    List<Node> all = block.parameters;
    List<Node> kept = new ArrayList<>();
    for (Node parameter : all) {
      if (parameter.replacement == null) kept.add(parameter);
    }
    if (kept.size() == all.size()) return;
    for (ControlEdge edge : block.incoming) {
      Node[] args = new Node[kept.size()];
      int count = 0;
      for (int i = 0; i < all.size(); i++) {
        if (all.get(i).replacement == null) args[count++] = edge.args[i];
      }
      edge.args = args;
    }
    block.parameters = kept;
  }
}
