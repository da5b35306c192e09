package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.Context.Known;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/**
 * Makes one random graph. A graph is reducible exactly if it is acyclic but for edges to
 * dominators, so this draws forward edges freely, and back edges to any dominator.
 *
 * <p>Each cycle passes a guard: a branch that spends fuel, and goes forward once that is spent.
 */
final class ReducibleGraph {
  private static final int FUEL = 6;

  private static final class Node {
    final String name;
    final List<Expr.Named> parameters;
    final List<Stmt> body = new ArrayList<>();

    /** This node's dominators, itself last; empty while nothing reaches it. */
    final List<Integer> dominators = new ArrayList<>();

    /** What is in scope at its end. */
    Context context;

    /** For a guard, the node that it goes to without fuel: those before may jump back freely. */
    int escape;

    Node(String name, List<Expr.Named> parameters, Context context) {
      this.name = name;
      this.parameters = parameters;
      this.context = context;
    }
  }

  private final ProgramGenerator owner;
  private final Choices choices;
  private final Context context;
  private final String label;
  private final Stmt.Declare spent;
  private final List<Node> nodes = new ArrayList<>();

  ReducibleGraph(ProgramGenerator owner, Context outer) {
    this.owner = owner;
    this.choices = owner.choices;
    this.label = owner.globals.name("graph");
    this.context = outer.inner(new Stmt.Break(label));
    this.spent = owner.control.counter(context);
  }

  /** A graph of up to {@code most} blocks besides its entry, whose bodies share {@code size}. */
  List<Stmt> statements(int most, int size) {
    nodes.add(new Node(owner.globals.name("b"), List.of(), context));
    nodes.addAll(
        choices.several(1, most, () -> new Node(owner.globals.name("b"), parameters(), context)));
    nodes.getFirst().dominators.add(0);
    for (int i = 0; i < nodes.size(); i++) {
      if (!nodes.get(i).dominators.isEmpty()) fill(i, size / nodes.size());
    }
    return List.of(spent, new Stmt.Block(label, List.of(new Stmt.FlowGraph(inSourceOrder()))));
  }

  /** Parameters are mostly of one type, so that edges swap and rotate them. */
  private List<Expr.Named> parameters() {
    return choices.several(
        0, 2, () -> owner.globals.named(choices.oneIn(5) ? owner.types.any() : Type.U32));
  }

  private void fill(int index, int size) {
    Node node = nodes.get(index);
    node.context =
        (index == 0 ? context : nodes.get(node.dominators.get(node.dominators.size() - 2)).context)
            .inner();
    for (Expr.Named parameter : node.parameters) {
      node.context.values().add(new Known(parameter, choices.bits()));
    }
    Menu<List<Stmt>> body = choices.menu("basic block");
    body.add("empty block", 2, List::of);
    body.add("marked block", 3, () -> List.of(owner.statements.mark()));
    body.addIf(
        !node.parameters.isEmpty(),
        "block that uses its parameters",
        6,
        () -> node.parameters.stream().map(owner.statements::observe).toList());
    body.add("block with statements", 3, () -> owner.statements.sequence(node.context, size));
    node.body.addAll(body.pick());
    node.body.addAll(terminator(index, node));
  }

  private List<Stmt> terminator(int index, Node node) {
    Menu<List<Stmt>> menu = choices.menu("terminator");
    if (index == nodes.size() - 1) {
      return menu.add("leave the graph", 1, () -> List.of(new Stmt.Break(label))).pick();
    }
    Control control = owner.control;
    // Branching away from a block that only this one can still reach would drop the blocks after
    // it.
    boolean needed = nodes.get(index + 1).dominators.isEmpty();
    Supplier<Integer> onward = () -> needed ? index + 1 : anyTarget(index);
    menu.add("jump", 3, () -> branch(index, Optional.empty(), List.of(), List.of(onward.get())));
    menu.add(
        "branch",
        8,
        () -> {
          List<Integer> targets = List.of(onward.get(), anyTarget(index));
          return branch(
              index,
              Optional.of(control.condition(node.context)),
              List.of(1L),
              choices.oneIn(2) ? targets.reversed() : targets);
        });
    menu.add(
        "multiway branch",
        2,
        () -> {
          Control.Selection selection = control.selection(node.context);
          List<Integer> targets =
              new ArrayList<>(selection.values().stream().map(value -> anyTarget(index)).toList());
          targets.add(choices.below(targets.size() + 1), onward.get());
          return branch(index, Optional.of(selection.selector()), selection.values(), targets);
        });
    menu.addIf(
        index > 0,
        "loop tested at its top",
        4,
        () -> {
          node.escape = choices.between(index + 1, nodes.size() - 1);
          return guard(index, List.of(index + 1, node.escape));
        });
    menu.addIf(
        index > 0,
        "loop tested at its bottom",
        4,
        () ->
            guard(
                index,
                List.of(
                    choices.among(node.dominators.subList(1, node.dominators.size())), index + 1)));
    menu.addIf(!needed, "jump out of the graph", 2, () -> control.jump(node.context));
    return menu.pick();
  }

  /** A block further on, or a guard that may be jumped back to. */
  private int anyTarget(int from) {
    List<Integer> guards =
        nodes.get(from).dominators.stream().filter(i -> nodes.get(i).escape > from).toList();
    boolean back = choices.oneIn(2);
    if (back && !guards.isEmpty()) return choices.among(guards);
    return Math.min(
        nodes.size() - 1, from + 1 + choices.below(choices.oneIn(3) ? nodes.size() : 3));
  }

  private List<Stmt> guard(int index, List<Integer> targets) {
    Expr more = spent.variable().load().test(Operation.LE, FUEL);
    if (!choices.oneIn(3)) {
      more = more.apply(Operation.AND, owner.control.condition(nodes.get(index).context));
    }
    return List.of(
        Control.increment(spent.variable()),
        branch(index, Optional.of(more), List.of(1L), targets).getFirst());
  }

  private List<Stmt> branch(
      int from, Optional<Expr> selector, List<Long> values, List<Integer> targets) {
    Node source = nodes.get(from);
    List<Stmt.Edge> edges = new ArrayList<>();
    for (int index : targets) {
      Node target = nodes.get(index);
      if (index > from) {
        if (target.dominators.isEmpty()) target.dominators.addAll(source.dominators);
        target.dominators.retainAll(source.dominators);
        target.dominators.add(index);
      }
      List<Expr> arguments =
          target.parameters.stream()
              .map(parameter -> owner.values.of(parameter.type(), source.context, 1))
              .toList();
      edges.add(new Stmt.Edge(target.name, arguments));
    }
    return List.of(new Stmt.Branch(selector, values, edges));
  }

  /** The order of generation, or any other in which each block follows its dominators. */
  private List<Stmt.BasicBlock> inSourceOrder() {
    List<Node> pending =
        new ArrayList<>(nodes.stream().filter(node -> !node.dominators.isEmpty()).toList());
    if (choices.oneIn(2)) Collections.shuffle(pending, new Random(choices.bits()));
    return pending.stream()
        .flatMap(node -> node.dominators.stream())
        .distinct()
        .map(nodes::get)
        .map(node -> new Stmt.BasicBlock(node.name, node.parameters, node.body))
        .toList();
  }
}
