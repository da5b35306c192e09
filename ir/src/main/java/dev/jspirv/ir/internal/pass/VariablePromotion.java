package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.JumpTarget;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Promotes variables to values, in one walk of the structured code, as in Brandis and Mössenböck,
 * "Single-Pass Generation of Static Single-Assignment Form for Structured Languages" (1994).
 * Operations whose operands become known are folded on the way.
 *
 * <p>A phi is a new variable that each incoming edge stores and the join loads. Those that can hold
 * only one value, and those that nothing needs, are dropped at the end.
 */
final class VariablePromotion {
  /** A way to a join: the region that it leaves from, and what the join's variables hold there. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Edge(Region from, Node[] values) {}

  /** A place where paths meet, and the variables that may differ between them. */
  private record Join(List<Node> variables, List<Edge> edges) {}

  private static final class Phi {
    final Node load;
    final List<Node> stores = new ArrayList<>();
    boolean isNeeded;

    Phi(Node load) {
      this.load = load;
    }
  }

  private final FunctionTree function;

  /** By a variable's index, what it holds at this point of the walk; null if it stays in memory. */
  private final @Nullable Node[] current;

  private final Map<Node, List<Node>> storedInside = new HashMap<>();
  private final Map<JumpTarget, Join> joins = new HashMap<>();

  /** By the variable that stands for each. */
  private final Map<Node, Phi> phis = new LinkedHashMap<>();

  private VariablePromotion(FunctionTree function) {
    this.function = function;
    current = new Node[function.size];
    for (Node variable : function.variables) {
      if (variable.payload == Payload.Local.PLAIN && !function.isDecorated(variable)) {
        current[variable.index] = ConstantNodes.undefined(variable.type());
      }
    }
    function.forEach(this::pinAddressed);
  }

  /** Changes a function that no module holds yet, and returns it. */
  static FunctionTree promote(FunctionTree function) {
    function.isPromoted = true;
    new VariablePromotion(function).run();
    return function;
  }

  private void pinAddressed(Node node) {
    boolean movesWhole =
        (node.operator == Operator.LOAD || node.operator == Operator.STORE)
            && node.pathLength() == 1;
    if (movesWhole) return;
    for (Node arg : node.args) {
      if (arg.operator == Operator.VARIABLE) current[arg.index] = null;
    }
  }

  private boolean isPromoted(Node root) {
    return root.operator == Operator.VARIABLE
        && root.index < current.length
        && current[root.index] != null;
  }

  private Node held(Node variable) {
    return Objects.requireNonNull(current[variable.index]);
  }

  private void run() {
    findStores(function.body, new HashSet<>());
    rename(function.body);
    dropTrivialPhis();
    markNeededPhis();
    sweep(function.body);
    function.variables.removeIf(variable -> isPromoted(variable) || isDropped(variable));
    ValueDemotion.demote(function);
  }

  private void findStores(Region region, Set<Node> stored) {
    for (Node node : region.nodes) {
      if (node.operator == Operator.STORE && isPromoted(node.args[0])) stored.add(node.args[0]);
      if (node.regions.length == 0) continue;
      Set<Node> inside = new LinkedHashSet<>();
      for (Region inner : node.regions) findStores(inner, inside);
      storedInside.put(node, List.copyOf(inside));
      stored.addAll(inside);
    }
  }

  private void rename(Region region) {
    List<Node> given = region.nodes;
    region.nodes = new ArrayList<>(given.size());
    for (Node node : given) {
      for (int i = 0; i < node.args.length; i++) node.args[i] = node.args[i].resolve();
      if (node.operator == Operator.LOAD && isPromoted(node.args[0])) {
        node.replacement = held(node.args[0]);
      } else if (node.operator == Operator.STORE && isPromoted(node.args[0])) {
        Node value = node.args[1];
        if (value.index >= 0 && value.name == null) value.name = node.args[0].name;
        current[node.args[0].index] = value;
      } else if (node.regions.length > 0) {
        construct(node, region);
      } else {
        // A hint has to outlive this pass, for the analysis that runs it.
        if (node.operator.isPure() && node.operator != Operator.ASSUME_UNIFORM) {
          node.replacement = ConstantFolder.known(node, node.args);
        }
        if (node.replacement == null) region.nodes.add(node);
        if (node.payload instanceof Payload.Exit exit) {
          arrive(Objects.requireNonNull(joins.get(exit.target())), region);
        }
      }
    }
  }

  private void construct(Node node, Region out) {
    List<Node> variables = Objects.requireNonNull(storedInside.remove(node));
    Join after = open(node.end(), variables);
    if (node.operator.has(Effect.REPEATS)) {
      loop(node, variables, out);
    } else {
      Node[] before = snapshot(variables);
      for (Region arm : node.regions) {
        for (int i = 0; i < before.length; i++) current[variables.get(i).index] = before[i];
        rename(arm);
        if (arm.completes) arrive(after, arm);
      }
    }
    out.nodes.add(node);
    out.nodes.addAll(meet(after, node));
  }

  private void loop(Node node, List<Node> variables, Region out) {
    Region body = node.regions[0];
    Region continuing = node.regions[1];
    List<Phi> carried = new ArrayList<>();
    for (Node variable : variables) {
      Phi phi = newPhi(variable, node);
      pass(held(variable), phi, out);
      current[variable.index] = phi.load;
      carried.add(phi);
    }
    Join latch = open(node.nextPass(), variables);
    rename(body);
    body.nodes.addAll(0, carried.stream().map(phi -> phi.load).toList());
    if (body.completes) arrive(latch, body);
    if (latch.edges().isEmpty()) {
      rename(continuing);
      return;
    }
    boolean runsStraightOn =
        body.completes && latch.edges().size() == 1 && continuing.nodes.isEmpty();
    List<Node> merged = meet(latch, node);
    rename(continuing);
    continuing.nodes.addAll(0, merged);
    for (int i = 0; i < carried.size(); i++) {
      pass(held(variables.get(i)), carried.get(i), runsStraightOn ? body : continuing);
    }
  }

  private Join open(@Nullable JumpTarget target, List<Node> variables) {
    Join join = new Join(variables, new ArrayList<>());
    if (target != null) joins.put(target, join);
    return join;
  }

  private Node[] snapshot(List<Node> variables) {
    Node[] values = new Node[variables.size()];
    for (int i = 0; i < values.length; i++) values[i] = held(variables.get(i));
    return values;
  }

  private void arrive(Join join, Region from) {
    join.edges().add(new Edge(from, snapshot(join.variables())));
  }

  /** Sets what the variables hold after a join; returns the loads of the phis that this takes. */
  private List<Node> meet(Join join, Node construct) {
    List<Node> loads = new ArrayList<>();
    if (join.edges().isEmpty()) return loads;
    for (int i = 0; i < join.variables().size(); i++) {
      Node variable = join.variables().get(i);
      Node first = join.edges().getFirst().values()[i];
      boolean agree = true;
      for (Edge edge : join.edges()) agree &= Node.same(first, edge.values()[i]);
      current[variable.index] = first;
      if (agree) continue;
      Phi phi = newPhi(variable, construct);
      for (Edge edge : join.edges()) pass(edge.values()[i], phi, edge.from());
      current[variable.index] = phi.load;
      loads.add(phi.load);
    }
    return loads;
  }

  private Phi newPhi(Node promoted, Node construct) {
    Node variable = function.variable(promoted.type(), promoted.name, promoted.location);
    variable.payload = Payload.Local.PHI;
    Phi phi = new Phi(function.load(variable, construct.location));
    phis.put(variable, phi);
    return phi;
  }

  /** Stores a phi's value at the end of a region, before its jump if it has one. */
  private void pass(Node value, Phi phi, Region from) {
    Node store =
        function.store(
            phi.load.args[0],
            value,
            from.nodes.isEmpty() ? phi.load.location : from.last().location);
    from.nodes.add(from.nodes.size() - (from.hasEnded() ? 1 : 0), store);
    phi.stores.add(store);
  }

  private void dropTrivialPhis() {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Phi phi : phis.values()) {
        if (phi.load.replacement != null) continue;
        phi.load.replacement = soleValue(phi);
        changed |= phi.load.replacement != null;
      }
    }
  }

  private static @Nullable Node soleValue(Phi phi) {
    Node sole = null;
    for (Node store : phi.stores) {
      Node value = store.args[1].resolve();
      if (value == phi.load) continue;
      if (sole != null && !Node.same(sole, value)) return null;
      sole = value;
    }
    return sole;
  }

  private void markNeededPhis() {
    Deque<Node> used = new ArrayDeque<>();
    function.forEach(
        node -> {
          if (node.args.length > 0 && phis.containsKey(node.args[0])) return;
          for (Node arg : node.args) used.add(arg);
        });
    while (!used.isEmpty()) {
      Node value = used.removeLast().resolve();
      Phi phi = value.operator == Operator.LOAD ? phis.get(value.args[0]) : null;
      if (phi == null || phi.isNeeded) continue;
      phi.isNeeded = true;
      for (Node store : phi.stores) used.add(store.args[1]);
    }
  }

  private boolean isDropped(Node variable) {
    Phi phi = phis.get(variable);
    return phi != null && !phi.isNeeded;
  }

  private void sweep(Region region) {
    region.nodes.removeIf(node -> node.args.length > 0 && isDropped(node.args[0]));
    for (Node node : region.nodes) {
      for (Region inner : node.regions) sweep(inner);
    }
  }
}
