package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.JumpTarget;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies a function node by node; a pass overrides what happens to each. */
abstract class FunctionRewriter {
  final FunctionTree source;
  final FunctionTree result;
  private final Map<FunctionTree, FunctionTree> callees;
  private final @Nullable Node[] values;
  private final Map<JumpTarget, JumpTarget> targets = new HashMap<>();

  FunctionRewriter(FunctionTree source, Map<FunctionTree, FunctionTree> callees) {
    this(source, source.emptyCopy(), callees);
  }

  FunctionRewriter(
      FunctionTree source, FunctionTree result, Map<FunctionTree, FunctionTree> callees) {
    this.source = source;
    this.result = result;
    this.callees = callees;
    values = new Node[source.size];
  }

  /** Appends to {@code out} whatever stands for a node. */
  abstract void visit(Node node, Region out);

  final FunctionTree rewrite() {

    for (Node parameter : source.parameters) {
      result.parameters.add(bind(parameter, copy(parameter, Node.NONE)));
    }
    visitAll(source.body, result.body);
    ControlFlowSimplifier.simplify(result);
    return result;
  }

  void visitAll(Region region, Region out) {
    for (Node node : region.nodes) visit(node, out);
  }

  final Node bind(Node old, Node value) {
    values[old.index] = value;
    return value;
  }

  /** What stands for a value. A variable is declared when it is first used. */
  final Node value(Node old) {
    if (old.index < 0) return old;
    Node value = values[old.index];
    if (value != null) return value;
    if (old.operator != Operator.VARIABLE) {
      throw new IllegalStateException(old + " is used before it is defined");
    }
    Node variable = bind(old, copy(old, Node.NONE));
    result.variables.add(variable);
    return variable;
  }

  final Node[] args(Node old) {
    Node[] args = new Node[old.args.length];
    for (int i = 0; i < args.length; i++) args[i] = value(old.args[i]);
    return args;
  }

  /** Appends a node like the old one, with these arguments, and visits its regions. */
  final Node keep(Node old, Node[] args, Region out) {
    Node node = bind(old, copy(old, args));

    if (old.regions.length > 0) {
      node.regions = new Region[old.regions.length];
      for (int i = 0; i < node.regions.length; i++) {
        node.regions[i] = new Region();
        visitAll(old.regions[i], node.regions[i]);
      }
    }
    out.nodes.add(node);
    return node;
  }

  final JumpTarget target(JumpTarget old) {
    return targets.computeIfAbsent(old, unused -> new JumpTarget());
  }

  Location locationOf(Node old) {
    return old.location;
  }

  private Node copy(Node old, Node[] args) {
    Node node = result.node(old.operator, relinked(old), old.result, locationOf(old), args);
    node.written = old.written;
    node.name = old.name;
    if (source.isDecorated(old)) result.decorate(node, source.decorationsOf(old));
    return node;
  }

  /** A node's payload, with the targets and the callee that stand for its own. */
  private Payload relinked(Node old) {
    if (!old.operator.isControl() && !old.operator.has(Effect.CALLS)) return old.payload;
    return switch (old.payload) {
      case Payload.Exit exit -> new Payload.Exit(target(exit.target()));
      case Payload.Block block -> new Payload.Block(target(block.end()));
      case Payload.Loop loop ->
          new Payload.Loop(target(loop.end()), target(loop.nextPass()), loop.unroll());
      case Payload.Switch choice -> new Payload.Switch(target(choice.end()), choice.cases());
      case Payload.Call call ->
          new Payload.Call(callees.getOrDefault(call.callee(), call.callee()), call.spans());
      default -> old.payload;
    };
  }
}
