package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.JumpTarget;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies one body into an entry point, and the bodies that it calls in turn. */
final class Inliner extends FunctionRewriter {
  private static final int LARGEST_RESULT = 100_000;
  private static final int DEEPEST_CALL = 200;

  private final Map<Node, List<Node>> paths = new HashMap<>();
  private final @Nullable JumpTarget end;
  private final @Nullable Node returned;
  private final boolean namesCalls;

  /** Where the body was called from; unknown for the entry point's own. */
  private final Location call;

  private final IdentityHashMap<Location, Location> locations = new IdentityHashMap<>();
  private int depth;

  Inliner(FunctionTree entryPoint, boolean namesCalls) {
    super(entryPoint, Map.of());
    this.namesCalls = namesCalls;
    call = Location.UNKNOWN;
    end = null;
    returned = null;
  }

  private Inliner(FunctionTree callee, Inliner caller, Node block) {
    super(callee, caller.result, Map.of());
    namesCalls = caller.namesCalls;
    call = block.location;
    end = block.end();
    returned = callee.result == null ? null : result.variable(callee.result, null, block.location);
    depth = caller.depth;
  }

  @Override
  Location locationOf(Node old) {
    return call.isKnown() && old.location.isKnown()
        ? locations.computeIfAbsent(old.location, this::called)
        : old.location;
  }

  /** A location of the body, with the call added outside those that it already has. */
  private Location called(Location innermost) {
    List<Location> chain = new ArrayList<>(List.of(innermost));
    while (chain.getLast().caller().isPresent()) chain.add(chain.getLast().caller().orElseThrow());
    Location outermost = chain.removeLast();
    Location located =
        Location.of(outermost.file(), outermost.line(), source.label).calledFrom(call);
    for (Location inner : chain.reversed()) located = inner.calledFrom(located);
    return located;
  }

  @Override
  void visitAll(Region region, Region out) {
    depth++;
    super.visitAll(region, out);
    depth--;
  }

  @Override
  void visit(Node node, Region out) {
    if (node.operator == Operator.RETURN && end != null) {
      if (returned != null) {
        out.nodes.add(result.store(returned, value(node.args[0]), locationOf(node)));
      }
      out.nodes.add(result.exit(end, locationOf(node)));
    } else if (node.payload instanceof Payload.Call call) {
      call(node, call, out);
    } else if (node.payload instanceof Payload.WithPaths operands) {
      keep(node, operands, operandsOf(node, operands), out);
    } else {
      keep(node, expand(node, 0, node.args.length).toArray(Node.NONE), out);
    }
  }

  /** Some arguments, with each pointer parameter spelt out as the path that it was given. */
  private List<Node> expand(Node node, int from, int to) {
    List<Node> args = new ArrayList<>();
    for (int i = from; i < to; i++) {
      List<Node> path =
          node.args[i].operator == Operator.POINTER_PARAMETER ? paths.get(node.args[i]) : null;
      if (path == null) args.add(value(node.args[i]));
      else args.addAll(path);
    }
    return args;
  }

  private List<List<Node>> operandsOf(Node node, Payload.WithPaths paths) {
    List<List<Node>> operands = new ArrayList<>();
    int next = 0;
    for (int span : paths.spans()) {
      operands.add(expand(node, next, next + span));
      next += span;
    }
    return operands;
  }

  private void keep(Node node, Payload.WithPaths paths, List<List<Node>> operands, Region out) {
    Node kept = keep(node, operands.stream().flatMap(List::stream).toArray(Node[]::new), out);
    kept.payload = paths.withSpans(operands.stream().map(List::size).toList());
  }

  private void call(Node node, Payload.Call call, Region out) {
    List<List<Node>> arguments = operandsOf(node, call);
    FunctionTree callee = call.callee();
    if (result.size + callee.size > LARGEST_RESULT || depth + callee.body.height > DEEPEST_CALL) {
      keep(node, call, arguments, out);
      return;
    }
    Node block = result.block(new JumpTarget(), locationOf(node));
    if (namesCalls) block.name = callee.name;
    Inliner inner = new Inliner(callee, this, block);
    for (int i = 0; i < arguments.size(); i++) {
      Node parameter = callee.parameters.get(i);
      if (parameter.operator.isRoot()) inner.paths.put(parameter, arguments.get(i));
      else inner.bind(parameter, arguments.get(i).getFirst());
    }
    block.regions = new Region[] {new Region()};
    inner.visitAll(callee.body, block.regions[0]);
    out.nodes.add(block);
    if (inner.returned != null) {
      out.nodes.add(bind(node, result.load(inner.returned, locationOf(node))));
    }
  }
}
