package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.RawEffect;
import dev.jspirv.ir.internal.pass.Passes;
import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Uniformity;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.ModuleTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.ir.internal.type.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the operations that a group of invocations must do together, but that only some may reach,
 * by the method of "Uniformity Analysis" in the WGSL specification.
 *
 * <p>Each function becomes a graph of what affects what. A variable is one vertex, which the values
 * and conditions of all its stores affect. Control is uniform again after a construct, unless an
 * exit under a condition jumps past its end. A function is summarised by what each of its inputs
 * reaches, so that a helper can serve uniform and divergent callers alike.
 *
 * <p>That accepts most modules. Any other is judged again, inlined and in SSA form, so that the
 * graph follows control flow and fields, and with what {@link Alignments} and {@link SteadyLoads}
 * know.
 */
final class UniformityAnalysis {
  /** An operation that must be done together, and the way to it. */
  private record Demand(Node operation, List<Diagnostic.Step> chain) {}

  /**
   * What one input of a function, or the divergence inside it, leads to; each with its chain.
   *
   * @param end the way to a discard, which ends the invocation for its callers too
   */
  private record Reach(
      @Nullable List<Diagnostic.Step> result,
      Map<Integer, List<Diagnostic.Step>> pointers,
      @Nullable List<Diagnostic.Step> end,
      @Nullable Demand demand) {}

  private record Summary(Reach inside, Reach control, List<Reach> parameters) {}

  /** The node is the operation itself, or a call that leads to it. */
  private record Site(Node node, Node operation, DependenceNode vertex) {}

  /** What the analyses of all the functions share. */
  private record Question(
      Group group, SteadyLoads steadyLoads, Map<FunctionTree, Summary> summaries) {}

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
  private final Question question;
  private final ValueDependences values;
  private final List<Site> sites = new ArrayList<>();
  private final DependenceNode result = new DependenceNode(null);
  private final DependenceNode end = new DependenceNode(null);
  private boolean asksOfSubgroups;

  private UniformityAnalysis(FunctionTree function, Question question, Alignments alignments) {
    this.function = function;
    this.question = question;
    values = new ValueDependences(function, question.group(), alignments, question.steadyLoads());
  }

  static List<Diagnostic> check(ModuleTree tree, List<FunctionTree> calleesFirst) {
    if (check(calleesFirst, SteadyLoads.NONE, function -> Alignments.NONE).isEmpty()) {
      return List.of();
    }
    List<FunctionTree> promoted = Passes.inSsaForm(tree);
    return check(promoted, SteadyLoads.of(promoted), Alignments::of);
  }

  private static List<Diagnostic> check(
      List<FunctionTree> calleesFirst,
      SteadyLoads steadyLoads,
      Function<FunctionTree, Alignments> alignments) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    boolean asksOfSubgroups = false;
    for (Group group : Group.values()) {
      if (group == Group.SUBGROUP && !asksOfSubgroups) continue;
      Question question = new Question(group, steadyLoads, new HashMap<>());
      for (FunctionTree function : calleesFirst) {
        UniformityAnalysis analysis =
            new UniformityAnalysis(function, question, alignments.apply(function));
        question.summaries().put(function, analysis.summarise(diagnostics));
        asksOfSubgroups |= analysis.asksOfSubgroups;
      }
    }
    return diagnostics;
  }

  private Summary summarise(List<Diagnostic> diagnostics) {
    DependenceNode entry = new DependenceNode(null);
    walk(function.body, entry, null);
    DependenceNode.Search search = DependenceNode.spread(values.sources);
    Node reported = null;
    for (Site site : sites) {
      if (site.node() == reported || !site.vertex().isReached(search)) continue;
      reported = site.node();
      diagnostics.add(question.group().refusal(site.operation(), site.vertex().chain()));
    }
    if (function.isEntryPoint()) {
      Reach nothing = new Reach(null, Map.of(), null, null);
      return new Summary(nothing, nothing, List.of());
    }
    Reach inside = reach(search);
    List<Reach> parameters =
        function.parameters.stream()
            .map(parameter -> reach(DependenceNode.spread(List.of(values.vertex(parameter)))))
            .toList();
    // What diverges inside was reported here, and is not again at each call.
    return new Summary(
        new Reach(inside.result(), inside.pointers(), inside.end(), null),
        reach(DependenceNode.spread(List.of(entry))),
        parameters);
  }

  private Reach reach(DependenceNode.Search search) {
    Map<Integer, List<Diagnostic.Step>> pointers = new TreeMap<>();
    for (int i = 0; i < function.parameters.size(); i++) {
      Node parameter = function.parameters.get(i);
      if (parameter.written && values.vertex(parameter).isReached(search)) {
        pointers.put(i, values.vertex(parameter).chain());
      }
    }
    Demand demand =
        sites.stream()
            .filter(site -> site.vertex().isReached(search))
            .findFirst()
            .map(site -> new Demand(site.operation(), site.vertex().chain()))
            .orElse(null);
    return new Reach(
        result.isReached(search) ? result.chain() : null,
        pointers,
        end.isReached(search) ? end.chain() : null,
        demand);
  }

  private void walk(Region region, DependenceNode entered, @Nullable Frame frame) {
    DependenceNode control = entered;
    for (Node node : region.nodes) {
      switch (node.operator.uniformity()) {
        case FOLLOWS_OPERANDS -> values.compute(node);
        case UNIFORM -> {
          // The sizes of the buffers and images in one array can differ.
          if (node.result != null
              && node.pathLength() > 1
              && node.args[0].payload instanceof Payload.Descriptors) {
            values.flow(node, 1, 2, values.vertex(node));
          }
        }
        case PER_INVOCATION -> values.differ(node);
        case PER_SUBGROUP -> values.combine(node, control);
        case NEEDS_UNIFORM_CONTROL, NEEDS_UNIFORM_SUBGROUP -> {
          if (node.result != null) values.compute(node);
          demand(node, node.operator.uniformity(), control);
        }
        case DECLARED -> raw(node, control);
        case TAINTS_MEMORY -> values.store(node, control);
        case FOLLOWS_CALLEE -> control = call(node, control, frame);
        case BRANCHES -> control = construct(new Frame(node, frame), control);
        case SKIPS_CODE -> leave(node, control, frame);
      }
    }
  }

  private void raw(Node node, DependenceNode control) {
    Set<RawEffect> effects = node.payload(Payload.Raw.class).effects();
    if (effects.contains(RawEffect.VARIES)) values.differ(node);
    values.compute(node);
    if (effects.contains(RawEffect.WRITES)) values.writeAnywhere(node, control);
    if (effects.contains(RawEffect.NEEDS_UNIFORM_CONTROL)) {
      demand(node, Uniformity.NEEDS_UNIFORM_CONTROL, control);
    }
    if (effects.contains(RawEffect.NEEDS_UNIFORM_SUBGROUP)) {
      demand(node, Uniformity.NEEDS_UNIFORM_SUBGROUP, control);
    }
  }

  private void demand(Node node, Uniformity rule, DependenceNode control) {
    boolean ofSubgroup = rule == Uniformity.NEEDS_UNIFORM_SUBGROUP;
    asksOfSubgroups |= ofSubgroup;
    if (rule != question.group().together) return;
    control.affects(
        site(
            node,
            node,
            DependenceNode.explained(
                node.location,
                () ->
                    "the "
                        + Node.label(node.operator, node.payload)
                        + " runs under that condition")));
    if (!ofSubgroup || node.pathLength() == 0) return;
    DependenceNode address =
        site(
            node,
            node,
            DependenceNode.explained(
                node.location,
                () ->
                    "the address or stride of the " + node.operator.label() + " depends on that"));
    for (int i = 1; i < node.args.length; i++) {
      if (Types.isInteger(node.args[i].type())) values.flow(node, i, i + 1, address);
    }
  }

  private DependenceNode site(Node node, Node operation, DependenceNode vertex) {
    sites.add(new Site(node, operation, vertex));
    return vertex;
  }

  private DependenceNode construct(Frame frame, DependenceNode control) {
    Node node = frame.node;
    DependenceNode inside = node.name == null ? new DependenceNode(null) : called(node.name, node);
    control.affects(inside);
    if (node.args.length > 0) {
      DependenceNode condition =
          DependenceNode.explained(node.location, () -> "this condition depends on that");
      values.flow(node, 0, 1, condition);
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

  private static DependenceNode called(String callee, Node call) {
    return DependenceNode.explained(
        call.location, () -> callee + " is called under that condition");
  }

  private void leave(Node node, DependenceNode control, @Nullable Frame innermost) {
    DependenceNode exit =
        DependenceNode.explained(
            node.location,
            () ->
                "some invocations "
                    + (node.operator == Operator.EXIT ? "jump ahead" : node.operator.label())
                    + " here");
    control.affects(exit);
    if (node.operator == Operator.RETURN && node.args.length > 0) {
      exit.affects(result);
      values.flow(node, 0, 1, result);
    }
    if (node.operator.endsInvocation()) exit.affects(end);
    skip(node, exit, innermost);
  }

  /** Makes an exit affect the control of all that it jumps over. */
  private static void skip(Node node, DependenceNode exit, @Nullable Frame innermost) {
    for (Frame frame = innermost; frame != null; frame = frame.outer) {
      if (node.exitsTo(frame.node.nextPass())) return;
      if (frame.passes != null) exit.affects(frame.passes);
      if (node.exitsTo(frame.node.end())) return;
      if (frame.after == null) frame.after = new DependenceNode(null);
      exit.affects(frame.after);
    }
  }

  /** Returns the control after the call. */
  private DependenceNode call(Node node, DependenceNode control, @Nullable Frame frame) {
    Payload.Call call = node.payload(Payload.Call.class);
    Summary summary = Objects.requireNonNull(question.summaries().get(call.callee()));
    int[] starts = new int[call.spans().size() + 1];
    for (int i = 1; i < starts.length; i++) starts[i] = starts[i - 1] + call.spans().get(i - 1);
    DependenceNode ended = new DependenceNode(null);
    DependenceNode inside = new DependenceNode(null);
    values.sources.add(inside);
    connect(node, starts, inside, summary.inside(), ended);
    DependenceNode called = called(call.callee().name, node);
    control.affects(called);
    connect(node, starts, called, summary.control(), ended);
    for (int i = 0; i < call.spans().size(); i++) {
      DependenceNode passed =
          DependenceNode.explained(node.location, () -> "that is passed to " + call.callee().name);
      values.flow(node, starts[i], starts[i + 1], passed);
      connect(node, starts, passed, summary.parameters().get(i), ended);
    }
    if (summary.control().end() == null) return control;
    ended.affects(end);
    skip(node, ended, frame);
    return ended;
  }

  private void connect(
      Node call, int[] starts, DependenceNode input, Reach reach, DependenceNode ended) {
    if (reach.result() != null) through(input, reach.result()).affects(values.vertex(call));
    if (reach.end() != null) through(input, reach.end()).affects(ended);
    if (reach.demand() != null) {
      site(call, reach.demand().operation(), through(input, reach.demand().chain()));
    }
    reach
        .pointers()
        .forEach(
            (position, chain) -> {
              Node root = call.args[starts[position]];
              if (ValueDependences.mayBeOwn(root)) {
                through(input, chain).affects(values.vertex(root));
              }
            });
  }

  private static DependenceNode through(DependenceNode input, List<Diagnostic.Step> chain) {
    DependenceNode vertex = new DependenceNode(() -> chain);
    input.affects(vertex);
    return vertex;
  }
}
