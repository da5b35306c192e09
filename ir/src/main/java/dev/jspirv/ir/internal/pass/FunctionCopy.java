package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import java.util.Map;

/** Copies a function, for a pass that changes it in place. */
final class FunctionCopy extends FunctionRewriter {
  FunctionCopy(FunctionTree source, Map<FunctionTree, FunctionTree> callees) {
    super(source, callees);
  }

  @Override
  void visit(Node node, Region out) {
    keep(node, args(node), out);
  }
}
