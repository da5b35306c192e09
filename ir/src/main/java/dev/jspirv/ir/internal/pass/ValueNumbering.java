package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.Storage;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reuses an equal result that is in scope. Regions nest as dominators do, so this is the
 * dominator-based method of Briggs, Cooper and Simpson, "Value Numbering" (1997).
 */
final class ValueNumbering extends FunctionRewriter {
  private final Map<Expression, Node> available = HashMap.newHashMap(64);
  private final List<Expression> added = new ArrayList<>();

  ValueNumbering(FunctionTree source, Map<FunctionTree, FunctionTree> callees) {
    super(source, callees);
  }

  @Override
  void visitAll(Region region, Region out) {
    int outer = added.size();
    super.visitAll(region, out);
    while (added.size() > outer) available.remove(added.removeLast());
  }

  @Override
  void visit(Node node, Region out) {
    Node[] args = args(node);
    if ((!node.operator.isPure() && !isSteadyLoad(node)) || source.isDecorated(node)) {
      keep(node, args, out);
      return;
    }
    Expression expression = new Expression(node, args);
    Node earlier = available.get(expression);
    if (earlier == null) {
      available.put(expression, keep(node, args, out));
      added.add(expression);
    } else {
      bind(node, earlier);
    }
  }

  /** A storage buffer is never steady: the host may bind its memory a second time, writable. */
  private static boolean isSteadyLoad(Node node) {
    return node.operator == Operator.LOAD
        && node.args[0].isImmutable()
        && node.args[0].storage() != Storage.STORAGE_BUFFER
        && node.args[0].storage() != Storage.PHYSICAL;
  }

  private static final class Expression {
    private final Node node;
    private final Node[] args;
    private final int hash;

    Expression(Node node, Node[] args) {
      this.node = node;
      this.args = args;
      int mixed = node.operator.hashCode();
      for (Node arg : args) mixed = mixed * 0x01000193 + hash(arg);
      hash = mixed;
    }

    private static int hash(Node arg) {
      if (arg.index >= 0) return arg.index;
      if (!arg.isConstant()) return arg.hashCode();
      int mixed = Long.hashCode(arg.bits() * 0x9E3779B97F4A7C15L);
      for (int i = 0; i < Math.min(arg.args.length, 4); i++) {
        mixed = 31 * mixed + Long.hashCode(arg.args[i].bits());
      }
      return mixed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Expression that
          && node.operator == that.node.operator
          && node.payload.equals(that.node.payload)
          && node.type().equals(that.node.type())
          && Node.same(args, that.args);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
