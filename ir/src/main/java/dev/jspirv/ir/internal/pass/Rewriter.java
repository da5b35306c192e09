package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.internal.flow.Tidier;
import dev.jspirv.ir.internal.tree.Call;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import dev.jspirv.ir.internal.tree.Target;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies a routine node by node; a pass overrides what happens to each. */
abstract class Rewriter {
  final Routine source;
  final Routine result;
  private final Map<Routine, Routine> callees;
  private final @Nullable Node[] values;
  private final Map<Target, Target> targets = new HashMap<>();

  Rewriter(Routine source, Map<Routine, Routine> callees) {
    this(source, new Routine(source.name, source.result), callees);
  }

  Rewriter(Routine source, Routine result, Map<Routine, Routine> callees) {
    this.source = source;
    this.result = result;
    this.callees = callees;
    values = new Node[source.size];
  }

  /** Appends to {@code out} whatever stands for a node. */
  abstract void visit(Node node, Region out);

  final Routine rewrite() {
    result.workgroupSize = source.workgroupSize;
    result.label = source.label;
    result.hasBarrier = source.hasBarrier;
    result.usesWorkgroupSize = source.usesWorkgroupSize;
    for (Node parameter : source.parameters) {
      result.parameters.add(bind(parameter, copy(parameter, Node.NONE)));
    }
    visitAll(source.body, result.body);
    Tidier.tidy(result);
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
    if (old.kind != Kind.VARIABLE) {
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
    if (old.target != null) node.target = target(old.target);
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

  final Target target(Target old) {
    Target target = targets.computeIfAbsent(old, unused -> new Target());
    if (old.nextPass != null) target.nextPass = target(old.nextPass);
    return target;
  }

  private Node copy(Node old, Node[] args) {
    Node node = result.node(old.kind, old.result, old.location, args);
    node.detail =
        old.detail instanceof Call call
            ? new Call(callees.getOrDefault(call.callee(), call.callee()), call.spans())
            : old.detail;
    node.bits = old.bits;
    node.span = old.span;
    node.usage = old.usage;
    node.name = old.name;
    return node;
  }
}
