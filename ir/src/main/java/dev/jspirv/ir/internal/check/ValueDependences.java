package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The part of one function's dependence graph that its values and variables make. */
final class ValueDependences {
  /** The vertices that differ whatever else does. */
  final List<DependenceNode> sources = new ArrayList<>();

  private final Group group;
  private final Alignments alignments;
  private final SteadyLoads steadyLoads;
  private final @Nullable DependenceNode[] vertices;

  /** A second vertex, for the base of each integer that has an offset. */
  private final Map<Node, DependenceNode> bases = new HashMap<>();

  ValueDependences(
      FunctionTree function, Group group, Alignments alignments, SteadyLoads steadyLoads) {
    this.group = group;
    this.alignments = alignments;
    this.steadyLoads = steadyLoads;
    vertices = new DependenceNode[function.size];
  }

  DependenceNode vertex(Node node) {
    DependenceNode vertex = vertices[node.index];
    if (vertex == null) {
      vertex = newVertex(node);
      vertices[node.index] = vertex;
    }
    return vertex;
  }

  private static DependenceNode newVertex(Node node) {
    return node.name == null
        ? new DependenceNode(null)
        : DependenceNode.explained(node.location, () -> "'" + node.name + "' depends on that");
  }

  private DependenceNode base(Node node) {
    return bases.computeIfAbsent(node, ValueDependences::newVertex);
  }

  /** A result that follows its operands. */
  void compute(Node node) {
    if (alignments == Alignments.NONE && steadyLoads == SteadyLoads.NONE) {
      flow(node, 0, node.args.length, vertex(node));
    } else if (alignments.isId(node)) {
      // Along an axis of one invocation, the id is its own base.
      if (alignments.hasOffset(node)) flow(node, 0, 1, vertex(node));
    } else if (alignments.ignoresOffsets(node)) {
      flowBases(node, 0, vertex(node));
    } else {
      flow(node, steadyLoads.contains(node) ? 1 : 0, node.args.length, vertex(node));
      if (alignments.hasOffset(node)) flowBases(node, 0, base(node));
    }
  }

  /** A result that is each invocation's own. */
  void differ(Node node) {
    if (steadyLoads.contains(node)) {
      compute(node);
      return;
    }
    source(
            node.location,
            () ->
                node.operator.has(Effect.ATOMIC) && node.pathLength() > 0
                    ? "an atomic on '"
                        + node.args[0].name
                        + "' returns a different value to each invocation"
                    : "the result of this "
                        + Node.label(node.operator, node.payload)
                        + " differs between invocations")
        .affects(vertex(node));
  }

  /** The result of a subgroup operation. */
  void combine(Node node, DependenceNode control) {
    if (group.agreesOnResult(node)) {
      control.affects(vertex(node));
    } else if (group.followsOperands(node)) {
      compute(node);
    } else if (group == Group.SUBGROUP) {
      differ(node);
    } else {
      source(node.location, () -> "the result of a subgroup operation differs between subgroups")
          .affects(vertex(node));
    }
  }

  /** Any memory but a function's own counts as differing wherever it is read, if it is written. */
  void store(Node node, DependenceNode control) {
    Node root = node.args[0];
    if (!mayBeOwn(root)) return;
    control.affects(vertex(root));
    flow(node, 1, node.args.length, vertex(root));
    if (alignments == Alignments.NONE || !alignments.hasOffset(root)) return;
    control.affects(base(root));
    flowBases(node, 1, base(root));
  }

  /** A node that may put anything that it knows into each variable that it is given. */
  void writeAnywhere(Node node, DependenceNode control) {
    for (Node arg : node.args) {
      if (!arg.operator.isRoot() || !mayBeOwn(arg)) continue;
      control.affects(vertex(arg));
      vertex(node).affects(vertex(arg));
    }
  }

  /** Whether a root may be a variable of a function, whose vertex stands for what it holds. */
  static boolean mayBeOwn(Node root) {
    return root.storage() == Storage.FUNCTION || root.storage() == Storage.ANY;
  }

  private void flowBases(Node node, int from, DependenceNode affected) {
    for (int i = from; i < node.args.length; i++) {
      if (alignments.hasOffset(node.args[i])) base(node.args[i]).affects(affected);
      else flow(node, i, i + 1, affected);
    }
  }

  /** Makes some arguments of a node affect a vertex. A root stands for what it holds. */
  void flow(Node node, int from, int to, DependenceNode affected) {
    for (int i = from; i < to; i++) {
      Node arg = node.args[i];
      if (arg.index >= 0) {
        vertex(arg).affects(affected);
      } else if (arg.operator == Operator.UNDEFINED) {
        source(node.location, () -> "a variable that has not been set may hold anything")
            .affects(affected);
      } else if (arg.operator == Operator.GLOBAL && arg.storage() == Storage.INPUT) {
        if (group.agreesOnInput(arg)) continue;
        String kind = arg.payload instanceof Payload.Input ? "the built-in " : "the input ";
        source(node.location, () -> kind + arg.name + " differs between invocations")
            .affects(affected);
      } else if (arg.operator == Operator.GLOBAL && !arg.isImmutable()) {
        source(
                node.location,
                () ->
                    "'"
                        + arg.name
                        + "' is written by the kernel, so invocations may read different values from it")
            .affects(affected);
      }
    }
  }

  private DependenceNode source(Location location, Supplier<String> description) {
    DependenceNode source = DependenceNode.explained(location, description);
    sources.add(source);
    return source;
  }
}
