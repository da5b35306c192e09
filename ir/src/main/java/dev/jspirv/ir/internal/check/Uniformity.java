package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.internal.tree.Barrier;
import dev.jspirv.ir.internal.tree.Call;
import dev.jspirv.ir.internal.tree.Global;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.tree.Routine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds workgroup barriers that only some invocations may reach.
 *
 * <p>Each routine becomes a graph of what affects what. A variable is one vertex, which the values
 * and conditions of all its stores affect. Control is uniform again after a construct, unless an
 * exit under a condition jumps past its end. A routine is summarised by what each of its inputs
 * reaches, so that a helper can serve uniform and divergent callers alike.
 */
final class Uniformity {
  /** What one input of a routine, or the divergence inside it, leads to; each with its chain. */
  private record Reach(
      @Nullable List<Diagnostic.Step> result,
      Map<Integer, List<Diagnostic.Step>> pointers,
      @Nullable List<Diagnostic.Step> barrier) {}

  private record Summary(Reach inside, Reach control, List<Reach> parameters) {}

  private record Site(Node node, Vertex vertex) {}

  /** A construct being walked: the control of a loop's later passes, and of the code after it. */
  private static final class Frame {
    final Node node;
    final @Nullable Frame outer;
    @Nullable Vertex passes;
    @Nullable Vertex after;

    Frame(Node node, @Nullable Frame outer) {
      this.node = node;
      this.outer = outer;
    }
  }

  private final Routine routine;
  private final Map<Routine, Summary> summaries;
  private final @Nullable Vertex[] vertices;
  private final List<Vertex> sources = new ArrayList<>();
  private final List<Site> barriers = new ArrayList<>();
  private final Vertex result = new Vertex(null);

  private Uniformity(Routine routine, Map<Routine, Summary> summaries) {
    this.routine = routine;
    this.summaries = summaries;
    vertices = new Vertex[routine.size];
  }

  static void check(List<Routine> calleesFirst, List<Diagnostic> diagnostics) {
    Map<Routine, Summary> summaries = new HashMap<>();
    for (Routine routine : calleesFirst) {
      summaries.put(routine, new Uniformity(routine, summaries).summarise(diagnostics));
    }
  }

  private Summary summarise(List<Diagnostic> diagnostics) {
    Vertex entry = new Vertex(null);
    walk(routine.body, entry, null);
    Object search = Vertex.spread(sources);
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
    if (routine.isEntryPoint()) return new Summary(inside, inside, List.of());
    List<Reach> parameters =
        routine.parameters.stream()
            .map(parameter -> reach(Vertex.spread(List.of(vertex(parameter)))))
            .toList();
    return new Summary(inside, reach(Vertex.spread(List.of(entry))), parameters);
  }

  private Reach reach(Object search) {
    Map<Integer, List<Diagnostic.Step>> pointers = new TreeMap<>();
    for (int i = 0; i < routine.parameters.size(); i++) {
      Node parameter = routine.parameters.get(i);
      if ((parameter.usage & Node.WRITE) != 0 && vertex(parameter).isReached(search)) {
        pointers.put(i, vertex(parameter).chain());
      }
    }
    List<Diagnostic.Step> barrier =
        barriers.stream()
            .map(Site::vertex)
            .filter(site -> site.isReached(search))
            .findFirst()
            .map(Vertex::chain)
            .orElse(null);
    return new Reach(result.isReached(search) ? result.chain() : null, pointers, barrier);
  }

  private Vertex vertex(Node node) {
    Vertex vertex = vertices[node.index];
    if (vertex == null) {
      vertex =
          node.name == null
              ? new Vertex(null)
              : Vertex.explained(node.location, () -> "'" + node.name + "' depends on that");
      vertices[node.index] = vertex;
    }
    return vertex;
  }

  private void walk(Region region, Vertex entered, @Nullable Frame frame) {
    Vertex control = entered;
    for (Node node : region.nodes) {
      switch (node.kind) {
        case IF, SWITCH, LOOP, BLOCK -> control = construct(new Frame(node, frame), control);
        case EXIT, RETURN -> leave(node, control, frame);
        case BARRIER -> {
          if (node.detail(Barrier.class).waitsForWorkgroup()) {
            control.affects(
                barrier(
                    node,
                    Vertex.explained(
                        node.location, () -> "the barrier runs under that condition")));
          }
        }
        case CALL -> call(node, control);
        case STORE -> {
          if (node.args[0].storage() == Storage.FUNCTION) {
            control.affects(vertex(node.args[0]));
            flow(node, 1, node.args.length, vertex(node.args[0]));
          }
        }
        case ATOMIC ->
            source(
                    node.location,
                    () ->
                        "an atomic on '"
                            + node.args[0].name
                            + "' returns a different value to each invocation")
                .affects(vertex(node));
        case SUBGROUP ->
            source(
                    node.location,
                    () -> "the result of a subgroup operation differs between subgroups")
                .affects(vertex(node));
        case ASSUME_UNIFORM, ARRAY_LENGTH, IMAGE_SIZE, IMAGE_WRITE, UNREACHABLE -> {}
        default -> flow(node, 0, node.args.length, vertex(node));
      }
    }
  }

  private Vertex barrier(Node node, Vertex vertex) {
    barriers.add(new Site(node, vertex));
    return vertex;
  }

  private Vertex source(Location location, Supplier<String> description) {
    Vertex source = Vertex.explained(location, description);
    sources.add(source);
    return source;
  }

  /** Makes some arguments of a node affect a vertex. A root stands for what it holds. */
  private void flow(Node node, int from, int to, Vertex affected) {
    for (int i = from; i < to; i++) {
      Node arg = node.args[i];
      if (arg.index >= 0) {
        vertex(arg).affects(affected);
      } else if (arg.detail instanceof Global global) {
        if (global.builtIn() != null && differs(global.builtIn())) {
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

  private static boolean differs(BuiltIn builtIn) {
    return builtIn != BuiltIn.WORKGROUP_ID
        && builtIn != BuiltIn.NUM_WORKGROUPS
        && builtIn != BuiltIn.SUBGROUP_SIZE
        && builtIn != BuiltIn.NUM_SUBGROUPS;
  }

  private Vertex construct(Frame frame, Vertex control) {
    Node node = frame.node;
    Vertex inside = new Vertex(null);
    control.affects(inside);
    if (node.args.length > 0) {
      Vertex condition = Vertex.explained(node.location, () -> "this condition depends on that");
      flow(node, 0, 1, condition);
      condition.affects(inside);
    }
    if (node.kind == Kind.LOOP) {
      frame.passes =
          Vertex.explained(node.location, () -> "so this loop may run a different number of times");
      frame.passes.affects(inside);
    }
    for (Region region : node.regions) walk(region, inside, frame);
    if (frame.after == null) return control;
    control.affects(frame.after);
    return frame.after;
  }

  private void leave(Node node, Vertex control, @Nullable Frame innermost) {
    Vertex exit =
        Vertex.explained(
            node.location,
            () ->
                node.kind == Kind.RETURN
                    ? "some invocations return here"
                    : "some invocations jump ahead here");
    control.affects(exit);
    if (node.kind == Kind.RETURN && node.args.length > 0) {
      exit.affects(result);
      flow(node, 0, 1, result);
    }
    for (Frame frame = innermost; frame != null; frame = frame.outer) {
      if (frame.node.kind == Kind.LOOP && node.target == frame.node.nextPass()) return;
      if (frame.passes != null) exit.affects(frame.passes);
      if (node.target != null && node.target == frame.node.target) return;
      if (frame.after == null) frame.after = new Vertex(null);
      exit.affects(frame.after);
    }
  }

  private void call(Node node, Vertex control) {
    Call call = node.detail(Call.class);
    Summary summary = Objects.requireNonNull(summaries.get(call.callee()));
    int[] starts = new int[call.spans().size() + 1];
    for (int i = 1; i < starts.length; i++) starts[i] = starts[i - 1] + call.spans().get(i - 1);
    Vertex inside = new Vertex(null);
    sources.add(inside);
    // Barriers that diverge inside the callee were reported there.
    connect(
        node,
        starts,
        inside,
        new Reach(summary.inside().result(), summary.inside().pointers(), null));
    Vertex called =
        Vertex.explained(
            node.location, () -> call.callee().name + " is called under that condition");
    control.affects(called);
    connect(node, starts, called, summary.control());
    for (int i = 0; i < call.spans().size(); i++) {
      Vertex passed =
          Vertex.explained(node.location, () -> "that is passed to " + call.callee().name);
      flow(node, starts[i], starts[i + 1], passed);
      connect(node, starts, passed, summary.parameters().get(i));
    }
  }

  private void connect(Node call, int[] starts, Vertex input, Reach reach) {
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

  private static Vertex through(Vertex input, List<Diagnostic.Step> chain) {
    Vertex vertex = new Vertex(() -> chain);
    input.affects(vertex);
    return vertex;
  }
}
