package dev.jspirv.conformance.irprograms.evaluator;

import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.conformance.irprograms.model.TestProgram;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs a program. The lanes of a workgroup finish each statement before any starts the next, so a
 * barrier has nothing left to do.
 */
public final class Evaluator {
  private final TestProgram program;
  private final int subgroupSize;

  private Evaluator(TestProgram program, int subgroupSize) {
    this.program = program;
    this.subgroupSize = subgroupSize;
  }

  /** What the host supplies, by the name of the resource. */
  public static Map<String, Cell> initialMemory(TestProgram program) {
    Map<String, Cell> memory = new LinkedHashMap<>();
    for (Resource resource : program.resources()) {
      if (EnumSet.of(Storage.PRIVATE, Storage.WORKGROUP, Storage.INPUT, Storage.OUTPUT)
          .contains(resource.storage())) {
        continue;
      }
      memory.put(
          resource.name(),
          resource.role() instanceof Resource.View(String of)
              ? new Cell(
                  Objects.requireNonNull(memory.get(of)).bytes(),
                  0,
                  resource.type(),
                  resource.layout())
              : Cell.holding(resource.contents(), resource.stored(), resource.layout()));
    }
    return memory;
  }

  /** Changes that memory as the program does. */
  public static void execute(TestProgram program, int subgroupSize, Map<String, Cell> memory) {
    Evaluator evaluator = new Evaluator(program, subgroupSize);
    for (int group = 0; group < Grid.GROUPS; group++) {
      evaluator.run(program.body(), evaluator.lanes(group, memory));
    }
  }

  private List<Lane> lanes(int group, Map<String, Cell> memory) {
    Map<String, Cell> shared = new HashMap<>(memory);
    for (Resource resource : program.resources()) {
      if (resource.storage() != Storage.WORKGROUP) continue;
      Type type = Type.array(Shapes.part(resource.type(), 0), Grid.GROUP_SIZE);
      shared.put(resource.name(), Cell.holding(Datum.edge(type, 0), type, Layout.SCALAR));
    }
    List<Lane> lanes = new ArrayList<>();
    for (int index = 0; index < Grid.GROUP_SIZE; index++) {
      Lane lane = new Lane(this, program.grid(), shared);
      program
          .constants()
          .forEach(constant -> lane.values.put(constant.name(), new Datum.Bits(constant.actual())));
      for (Resource resource : program.resources()) {
        if (shared.containsKey(resource.name())) continue;
        Datum value =
            resource.storage() == Storage.INPUT
                ? input(resource, group, index)
                : resource.contents();
        lane.cells.put(resource.name(), Cell.holding(value, resource.type(), Layout.SCALAR));
      }
      lanes.add(lane);
    }
    return lanes;
  }

  private Datum input(Resource resource, int group, int index) {
    return program.grid().draws()
        ? ShaderRules.input(resource, group, index)
        : SubgroupRules.builtIn(
            BuiltIn.valueOf(resource.name()), program.grid(), group, index, subgroupSize);
  }

  /** Unwinds a fragment's calls, those inside expressions too. */
  private static final class Discarded extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private void runAlone(List<Stmt> statements, Lane lane) {
    try {
      run(statements, List.of(lane));
    } catch (Discarded discarded) {
      // Only the last statement of a shader discards, so nothing is left to skip.
    }
  }

  private Optional<Stmt> differentiate(Stmt.Differentiate statement, List<Lane> lanes) {
    List<Datum> operands = lanes.stream().map(lane -> lane.evaluate(statement.operand())).toList();
    for (int i = 0; i < lanes.size(); i++) {
      lanes
          .get(i)
          .values
          .put(statement.result().name(), ShaderRules.derivative(statement.kind(), operands, i));
    }
    return Optional.empty();
  }

  /** Returns the jump that left the statements, if one did. */
  Optional<Stmt> run(List<Stmt> statements, List<Lane> lanes) {
    for (Stmt statement : statements) {
      Optional<Stmt> jump = run(statement, lanes);
      if (jump.isPresent()) return jump;
    }
    return Optional.empty();
  }

  private Optional<Stmt> run(Stmt statement, List<Lane> lanes) {
    return switch (statement) {
      case Stmt.Let let ->
          each(lanes, lane -> lane.values.put(let.name().name(), lane.evaluate(let.value())));
      case Stmt.Declare(Place variable, Expr initial) ->
          each(
              lanes,
              lane ->
                  lane.cells.put(
                      variable.root(),
                      Cell.holding(lane.evaluate(initial), initial.type(), Layout.SCALAR)));
      case Stmt.Store store ->
          each(lanes, lane -> lane.locate(store.place()).store(lane.evaluate(store.value())));
      case Stmt.AtomicStore store -> run(new Stmt.Store(store.place(), store.value()), lanes);
      case Stmt.ImageWrite write ->
          each(
              lanes,
              lane ->
                  lane.texel(write.image(), lane.evaluate(write.coordinates()))
                      .store(lane.evaluate(write.texel())));
      case Stmt.Discard discard -> each(lanes, lane -> lane.evaluate(discard.value()));
      case Stmt.Invoke invoke -> {
        lanes.forEach(lane -> lane.pass(invoke.routine(), invoke.arguments()));
        yield run(invoke.routine().body(), lanes).filter(jump -> !(jump instanceof Stmt.Return));
      }
      case Stmt.Alone alone -> each(lanes, lane -> runAlone(alone.body(), lane));
      case Stmt.If choice ->
          run(agreed(choice.condition(), lanes) != 0 ? choice.then() : choice.otherwise(), lanes);
      case Stmt.Block block -> unless(new Stmt.Break(block.label()), run(block.body(), lanes));
      case Stmt.Loop loop ->
          repeat(loop.label(), loop.body(), lanes, () -> true, () -> run(loop.continuing(), lanes));
      case Stmt.While loop ->
          repeat(
              loop.label(),
              loop.body(),
              lanes,
              () -> agreed(loop.condition(), lanes) != 0,
              () -> {});
      case Stmt.ForRange loop -> count(loop, lanes);
      case Stmt.Switch choice ->
          unless(
              new Stmt.Break(choice.label()),
              run(arm(choice, agreed(choice.selector(), lanes)), lanes));
      case Stmt.Return exit -> {
        exit.result()
            .ifPresent(
                result ->
                    lanes.forEach(lane -> lane.values.put(Lane.RESULT, lane.evaluate(result))));
        yield Optional.of(exit);
      }
      case Stmt.Break jump -> Optional.of(jump);
      case Stmt.Continue jump -> Optional.of(jump);
      case Stmt.Branch jump -> Optional.of(jump);
      case Stmt.Unreachable never -> throw new IllegalStateException("reached the unreachable");
      case Stmt.Kill kill -> throw new Discarded();
      case Stmt.Differentiate derivative -> differentiate(derivative, lanes);
      case Stmt.Barrier barrier -> Optional.empty();
      case Stmt.Fence fence -> Optional.empty();
      case Stmt.Collective collective -> cooperate(collective, lanes);
      case Stmt.FlowGraph graph -> walk(graph, lanes);
    };
  }

  private static Optional<Stmt> each(List<Lane> lanes, Consumer<Lane> action) {
    lanes.forEach(action);
    return Optional.empty();
  }

  private static Optional<Stmt> unless(Stmt absorbed, Optional<Stmt> jump) {
    return jump.filter(taken -> !taken.equals(absorbed));
  }

  private static long agreed(Expr expression, List<Lane> lanes) {
    long first = lanes.getFirst().evaluate(expression).bits();
    for (Lane lane : lanes.subList(1, lanes.size())) {
      if (lane.evaluate(expression).bits() != first) {
        throw new IllegalStateException(expression + " is not uniform");
      }
    }
    return first;
  }

  private Optional<Stmt> repeat(
      String label,
      List<Stmt> body,
      List<Lane> lanes,
      Supplier<Boolean> more,
      Runnable continuing) {
    while (more.get()) {
      Optional<Stmt> jump = unless(new Stmt.Continue(label), run(body, lanes));
      if (jump.isPresent()) return unless(new Stmt.Break(label), jump);
      continuing.run();
    }
    return Optional.empty();
  }

  /** The bounds are small and not negative. */
  private Optional<Stmt> count(Stmt.ForRange loop, List<Lane> lanes) {
    long[] index = {agreed(loop.from(), lanes)};
    long end = agreed(loop.to(), lanes);
    long step = agreed(loop.step(), lanes);
    Supplier<Boolean> more =
        () -> {
          lanes.forEach(lane -> lane.values.put(loop.index().name(), new Datum.Bits(index[0])));
          return index[0] < end;
        };
    return repeat(loop.label(), loop.body(), lanes, more, () -> index[0] += step);
  }

  private static List<Stmt> arm(Stmt.Switch choice, long value) {
    return Stream.concat(
            choice.arms().stream().filter(arm -> arm.values().contains(value)),
            choice.arms().stream().filter(arm -> arm.values().isEmpty()))
        .map(Stmt.Arm::body)
        .findFirst()
        .orElse(List.of());
  }

  private Optional<Stmt> cooperate(Stmt.Collective collective, List<Lane> lanes) {
    List<List<Datum>> operands =
        lanes.stream().map(lane -> lane.evaluate(collective.operands())).toList();
    for (int i = 0; i < lanes.size(); i++) {
      int lane = i % subgroupSize;
      Datum result =
          SubgroupRules.apply(
              collective, operands.subList(i - lane, i - lane + subgroupSize), lane);
      lanes.get(i).values.put(collective.result().name(), result);
    }
    return Optional.empty();
  }

  private Optional<Stmt> walk(Stmt.FlowGraph graph, List<Lane> lanes) {
    Optional<Stmt> jump = run(graph.blocks().getFirst().body(), lanes);
    while (jump.orElseThrow() instanceof Stmt.Branch branch) {
      int taken =
          branch
              .selector()
              .map(selector -> branch.values().indexOf(agreed(selector, lanes)))
              .orElse(-1);
      int edge = taken < 0 ? branch.edges().size() - 1 : taken;
      String target = branch.edges().get(edge).target();
      Stmt.BasicBlock block =
          graph.blocks().stream()
              .filter(each -> each.name().equals(target))
              .findFirst()
              .orElseThrow();
      for (Lane lane : lanes) {
        List<Datum> arguments =
            branch.edges().stream().map(each -> lane.evaluate(each.arguments())).toList().get(edge);
        for (int i = 0; i < arguments.size(); i++) {
          lane.values.put(block.parameters().get(i).name(), arguments.get(i));
        }
      }
      jump = run(block.body(), lanes);
    }
    return jump;
  }
}
