package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.internal.table.BuiltInRow;
import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds workgroup barriers that only some invocations may reach, by the method of "Uniformity
 * Analysis" in the WGSL specification.
 *
 * <p>Each function becomes a graph of what affects what. A variable is one vertex, which the values
 * and conditions of all its stores affect. Control is uniform again after a construct, unless an
 * exit under a condition jumps past its end. A function is summarised by what each of its inputs
 * reaches, so that a helper can serve uniform and divergent callers alike.
 */
final class UniformityAnalysis {
  /** What one input of a function, or the divergence inside it, leads to; each with its chain. */
  private record Reach(
      @Nullable List<Diagnostic.Step> result,
      Map<Integer, List<Diagnostic.Step>> pointers,
      @Nullable List<Diagnostic.Step> barrier) {}

  private record Summary(Reach inside, Reach control, List<Reach> parameters) {}

  private record Site(Node node, DependenceNode vertex) {}

  /** A construct being walked: the control of a loop's later passes, and of the code after it. */
  private static final class Frame {
    final Node node;
    final @Nullable Frame outer;
    @Nullable DependenceNode passes;
    @Nullable DependenceNode after;

    Frame(Node node, @Nullable Frame outer) {
      this.node = node;
      this.outer = outer;
    }
  }

  private final FunctionTree function;
  private final Map<FunctionTree, Summary> summaries;
  private final @Nullable DependenceNode[] vertices;
  private final List<DependenceNode> sources = new ArrayList<>();
  private final List<Site> barriers = new ArrayList<>();
  private final DependenceNode result = new DependenceNode(null);

  private UniformityAnalysis(FunctionTree function, Map<FunctionTree, Summary> summaries) {
    this.function = function;
    this.summaries = summaries;
    vertices = new DependenceNode[function.size];
  }

  static void check(List<FunctionTree> calleesFirst, List<Diagnostic> diagnostics) {
    Map<FunctionTree, Summary> summaries = new HashMap<>();
    for (FunctionTree function : calleesFirst) {
      summaries.put(function, new UniformityAnalysis(function, summaries).summarise(diagnostics));
    }
  }

  private Summary summarise(List<Diagnostic> diagnostics) {
    DependenceNode entry = new DependenceNode(null);
    walk(function.body, entry, null);
    DependenceNode.Search search = DependenceNode.spread(sources);
    Node reported = null;
    for (Site site : barriers) {
      if (site.node() == reported || !site.vertex().isReached(search)) continue;
      reported = site.node();
      List<Diagnostic.Step> chain = site.vertex().chain();
      String message =
          "only some invocations of a workgroup may reach this barrier; move it out of the condition, or use assumeUniform if the condition cannot differ";
      diagnostics.add(
          new Diagnostic(
              Diagnostic.Kind.DIVERGENT_BARRIER, message, chain.getLast().location(), chain));
    }
    Reach inside = reach(search);
    if (function.isEntryPoint()) return new Summary(inside, inside, List.of());
    List<Reach> parameters =
        function.parameters.stream()
            .map(parameter -> reach(DependenceNode.spread(List.of(vertex(parameter)))))
            .toList();
    return new Summary(inside, reach(DependenceNode.spread(List.of(entry))), parameters);
  }

  private Reach reach(DependenceNode.Search search) {
    Map<Integer, List<Diagnostic.Step>> pointers = new TreeMap<>();
    for (int i = 0; i < function.parameters.size(); i++) {
      Node parameter = function.parameters.get(i);
      if (parameter.written && vertex(parameter).isReached(search)) {
        pointers.put(i, vertex(parameter).chain());
      }
    }
    List<Diagnostic.Step> barrier =
        barriers.stream()
            .map(Site::vertex)
            .filter(site -> site.isReached(search))
            .findFirst()
            .map(DependenceNode::chain)
            .orElse(null);
    return new Reach(result.isReached(search) ? result.chain() : null, pointers, barrier);
  }

  private DependenceNode vertex(Node node) {
    DependenceNode vertex = vertices[node.index];
    if (vertex == null) {
      vertex =
          node.name == null
              ? new DependenceNode(null)
              : DependenceNode.explained(
                  node.location, () -> "'" + node.name + "' depends on that");
      vertices[node.index] = vertex;
    }
    return vertex;
  }

  private void walk(Region region, DependenceNode entered, @Nullable Frame frame) {
    DependenceNode control = entered;
    for (Node node : region.nodes) {
      switch (node.operator.uniformity()) {
        case FOLLOWS_OPERANDS -> flow(node, 0, node.args.length, vertex(node));
        case UNIFORM -> {}
        case PER_INVOCATION ->
            source(
                    node.location,
                    () ->
                        "an atomic on '"
                            + node.args[0].name
                            + "' returns a different value to each invocation")
                .affects(vertex(node));
        case PER_SUBGROUP ->
            source(
                    node.location,
                    () -> "the result of a subgroup operation differs between subgroups")
                .affects(vertex(node));
        case NEEDS_UNIFORM_CONTROL ->
            control.affects(
                barrier(
                    node,
                    DependenceNode.explained(
                        node.location,
                        () -> "the " + node.operator.label() + " runs under that condition")));
        case TAINTS_MEMORY -> {
          // Any other memory that is written counts as differing wherever it is read.
          if (node.args[0].storage() == Storage.FUNCTION) {
            control.affects(vertex(node.args[0]));
            flow(node, 1, node.args.length, vertex(node.args[0]));
          }
        }
        case FOLLOWS_CALLEE -> call(node, control);
        case BRANCHES -> control = construct(new Frame(node, frame), control);
        case SKIPS_CODE -> leave(node, control, frame);
      }
    }
  }

  private DependenceNode barrier(Node node, DependenceNode vertex) {
    barriers.add(new Site(node, vertex));
    return vertex;
  }

  private DependenceNode source(Location location, Supplier<String> description) {
    DependenceNode source = DependenceNode.explained(location, description);
    sources.add(source);
    return source;
  }

  /** Makes some arguments of a node affect a vertex. A root stands for what it holds. */
  private void flow(Node node, int from, int to, DependenceNode affected) {
    for (int i = from; i < to; i++) {
      Node arg = node.args[i];
      if (arg.index >= 0) {
        vertex(arg).affects(affected);
      } else if (arg.operator == Operator.GLOBAL) {
        if (arg.payload instanceof Payload.Input input
            && !BuiltInRow.of(input.builtIn()).uniform()) {
          source(node.location, () -> "the built-in " + arg.name + " differs between invocations")
              .affects(affected);
        } else if (!arg.isImmutable()) {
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
  }

  private DependenceNode construct(Frame frame, DependenceNode control) {
    Node node = frame.node;
    DependenceNode inside = new DependenceNode(null);
    control.affects(inside);
    if (node.args.length > 0) {
      DependenceNode condition =
          DependenceNode.explained(node.location, () -> "this condition depends on that");
      flow(node, 0, 1, condition);
      condition.affects(inside);
    }
    if (node.operator.has(Effect.REPEATS)) {
      frame.passes =
          DependenceNode.explained(
              node.location, () -> "so this loop may run a different number of times");
      frame.passes.affects(inside);
    }
    for (Region region : node.regions) walk(region, inside, frame);
    if (frame.after == null) return control;
    control.affects(frame.after);
    return frame.after;
  }

  private void leave(Node node, DependenceNode control, @Nullable Frame innermost) {
    DependenceNode exit =
        DependenceNode.explained(
            node.location,
            () ->
                node.operator == Operator.RETURN
                    ? "some invocations return here"
                    : "some invocations jump ahead here");
    control.affects(exit);
    if (node.operator == Operator.RETURN && node.args.length > 0) {
      exit.affects(result);
      flow(node, 0, 1, result);
    }
    for (Frame frame = innermost; frame != null; frame = frame.outer) {
      if (node.exitsTo(frame.node.nextPass())) return;
      if (frame.passes != null) exit.affects(frame.passes);
      if (node.exitsTo(frame.node.end())) return;
      if (frame.after == null) frame.after = new DependenceNode(null);
      exit.affects(frame.after);
    }
  }

  private void call(Node node, DependenceNode control) {
    Payload.Call call = node.payload(Payload.Call.class);
    Summary summary = Objects.requireNonNull(summaries.get(call.callee()));
    int[] starts = new int[call.spans().size() + 1];
    for (int i = 1; i < starts.length; i++) starts[i] = starts[i - 1] + call.spans().get(i - 1);
    DependenceNode inside = new DependenceNode(null);
    sources.add(inside);
    // Barriers that diverge inside the callee were reported there.
    connect(
        node,
        starts,
        inside,
        new Reach(summary.inside().result(), summary.inside().pointers(), null));
    DependenceNode called =
        DependenceNode.explained(
            node.location, () -> call.callee().name + " is called under that condition");
    control.affects(called);
    connect(node, starts, called, summary.control());
    for (int i = 0; i < call.spans().size(); i++) {
      DependenceNode passed =
          DependenceNode.explained(node.location, () -> "that is passed to " + call.callee().name);
      flow(node, starts[i], starts[i + 1], passed);
      connect(node, starts, passed, summary.parameters().get(i));
    }
  }

  private void connect(Node call, int[] starts, DependenceNode input, Reach reach) {
    if (reach.result() != null) through(input, reach.result()).affects(vertex(call));
    if (reach.barrier() != null) barrier(call, through(input, reach.barrier()));
    reach
        .pointers()
        .forEach(
            (position, chain) -> {
              Node root = call.args[starts[position]];
              if (root.storage() == Storage.FUNCTION) through(input, chain).affects(vertex(root));
            });
  }

  private static DependenceNode through(DependenceNode input, List<Diagnostic.Step> chain) {
    DependenceNode vertex = new DependenceNode(() -> chain);
    input.affects(vertex);
    return vertex;
  }
}
