package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Derivative;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.Label;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Builds the statements of one function. */
final class StatementEmitter {
  private final Emitter names;
  private final Code code;
  private final ExpressionEmitter values;
  private final Map<String, Label> labels = new HashMap<>();
  private final Map<String, Graph.Block> blocks = new HashMap<>();
  private final List<Graph> graphs = new ArrayList<>();

  /** For the blocks that take their arguments through variables of the graph. */
  private final Map<String, List<Graph.Variable>> arguments = new HashMap<>();

  private int line;

  StatementEmitter(Emitter names, Code code) {
    this.names = names;
    this.code = code;
    this.values = new ExpressionEmitter(names, code);
  }

  void emit(List<Stmt> statements) {
    for (Stmt statement : statements) {
      code.at(Location.of("generated", ++line));
      emit(statement);
    }
  }

  private void emit(Stmt statement) {
    switch (statement) {
      case Stmt.Let(Expr.Named name, Expr value) ->
          names.bind(name.name(), values.emit(value).named(name.name()));
      case Stmt.Declare(Place variable, Expr initial) ->
          names.bind(variable.root(), declare(variable.root(), values.emit(initial)));
      case Stmt.Store store -> {
        Pointer target = values.locate(store.place());
        Value value = values.emit(store.value());
        if (!names.raw.store(target, value)) target.store(value);
      }
      case Stmt.AtomicStore store ->
          values
              .locate(store.place())
              .atomicStore(values.emit(store.value()), store.scope(), store.ordering());
      case Stmt.ImageWrite write ->
          values
              .locate(write.image())
              .imageWrite(values.emit(write.coordinates()), values.emit(write.texel()));
      case Stmt.Discard discard -> values.emit(discard.value());
      case Stmt.Invoke invoke ->
          code.invoke(names.function(invoke.routine()), values.arguments(invoke.arguments()));
      case Stmt.Alone alone -> emit(alone.body());
      case Stmt.If choice ->
          code.ifThenElse(
              values.emit(choice.condition()),
              () -> emit(choice.then()),
              () -> emit(choice.otherwise()));
      case Stmt.Block block -> code.block(label -> emit(block.label(), label, block.body()));
      case Stmt.Loop loop ->
          code.loop(
              label -> {
                label.unroll(loop.hint());
                emit(loop.label(), label, loop.body());
              },
              () -> emit(loop.continuing()));
      case Stmt.While loop ->
          code.whileLoop(
              () -> values.emit(loop.condition()), label -> emit(loop.label(), label, loop.body()));
      case Stmt.ForRange loop ->
          code.forRange(
              values.emit(loop.from()),
              values.emit(loop.to()),
              values.emit(loop.step()),
              (index, label) -> {
                names.bind(loop.index().name(), index);
                emit(loop.label(), label, loop.body());
              });
      case Stmt.Switch choice -> emitSwitch(choice);
      case Stmt.Break jump -> code.breakOut(Objects.requireNonNull(labels.get(jump.label())));
      case Stmt.Continue jump ->
          code.continueLoop(Objects.requireNonNull(labels.get(jump.label())));
      case Stmt.Return exit ->
          exit.result().map(values::emit).ifPresentOrElse(code::returnValue, code::returnVoid);
      case Stmt.Unreachable never -> code.unreachable();
      case Stmt.Kill kill -> code.discard();
      case Stmt.Differentiate(Expr.Named result, Derivative kind, Expr operand) ->
          names.bind(result.name(), code.derivative(kind, values.emit(operand)));
      case Stmt.Barrier barrier ->
          code.barrier(barrier.scope(), barrier.ordered().toArray(Memory[]::new));
      case Stmt.Fence fence ->
          code.memoryBarrier(
              fence.scope(), fence.ordering(), fence.ordered().toArray(Memory[]::new));
      case Stmt.Collective collective ->
          names.bind(collective.result().name(), values.collective(collective));
      case Stmt.FlowGraph graph -> code.graph(built -> emitGraph(graph, built));
      case Stmt.Branch branch -> emitBranch(branch, graphs.getLast());
    }
  }

  private Pointer declare(String name, Value initial) {
    if (!Emitter.isVaried(name)) return code.variable(name, initial);
    Pointer variable = code.uninitialized(name, initial.type());
    variable.store(initial);
    return variable;
  }

  private void emit(String name, Label label, List<Stmt> body) {
    labels.put(name, label);
    emit(body);
  }

  private void emitSwitch(Stmt.Switch choice) {
    code.switchOn(
        values.emit(choice.selector()),
        cases -> {
          for (Stmt.Arm arm : choice.arms()) {
            Runnable body = () -> emit(choice.label(), cases.label(), arm.body());
            if (arm.values().isEmpty()) {
              cases.otherwise(body);
            } else {
              cases.when(arm.values().stream().mapToLong(value -> value).toArray(), body);
            }
          }
        });
  }

  private void emitGraph(Stmt.FlowGraph source, Graph graph) {
    graphs.add(graph);
    List<Stmt.BasicBlock> others = source.blocks().subList(1, source.blocks().size());
    for (Stmt.BasicBlock block : others) {
      List<Type> types = block.parameters().stream().map(Expr::type).toList();
      if (Emitter.isVaried(block.name())) {
        arguments.put(
            block.name(), types.stream().map(type -> graph.variable("passed", type)).toList());
      }
      blocks.put(
          block.name(),
          graph.block(block.name(), Emitter.isVaried(block.name()) ? List.of() : types));
    }
    emit(source.blocks().getFirst().body());
    for (Stmt.BasicBlock block : others) {
      graph.begin(block(block.name()));
      for (int i = 0; i < block.parameters().size(); i++) {
        List<Graph.Variable> passed = arguments.get(block.name());
        names.bind(
            block.parameters().get(i).name(),
            passed == null ? block(block.name()).parameter(i) : passed.get(i).get());
      }
      emit(block.body());
    }
    graphs.removeLast();
  }

  private void emitBranch(Stmt.Branch branch, Graph graph) {
    Optional<Value> selector = branch.selector().map(values::emit);
    List<Runnable> landings = new ArrayList<>();
    List<Graph.Edge> edges =
        branch.edges().stream().map(edge -> edge(edge, graph, landings)).toList();
    if (selector.isEmpty()) {
      graph.jump(edges.getFirst());
    } else if (selector.get().type() == Type.BOOL) {
      graph.branch(selector.get(), edges.getFirst(), edges.getLast());
    } else {
      Map<Long, Graph.Edge> cases = new HashMap<>();
      for (int i = 0; i < branch.values().size(); i++) {
        cases.put(branch.values().get(i), edges.get(i));
      }
      graph.switchOn(selector.get(), cases, edges.getLast());
    }
    landings.forEach(Runnable::run);
  }

  /**
   * An edge that sets variables goes through a block of its own, which is built after the branch.
   */
  private Graph.Edge edge(Stmt.Edge edge, Graph graph, List<Runnable> landings) {
    List<Value> given = List.of(values.emit(edge.arguments()));
    List<Graph.Variable> passed = arguments.get(edge.target());
    if (passed == null || passed.isEmpty()) return block(edge.target()).with(given);
    Graph.Block landing = graph.block("landing");
    landings.add(
        () -> {
          graph.begin(landing);
          for (int i = 0; i < given.size(); i++) passed.get(i).set(given.get(i));
          graph.jump(block(edge.target()));
        });
    return landing.with();
  }

  private Graph.Block block(String name) {
    return Objects.requireNonNull(blocks.get(name), name);
  }
}
