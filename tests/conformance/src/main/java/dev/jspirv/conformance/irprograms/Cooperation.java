package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.Context.Region;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Index;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.conformance.irprograms.model.SubgroupAction;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** What invocations do together: barriers, and subgroup operations. */
final class Cooperation {
  /** The lanes that a subgroup has on every device. */
  private static final int FEWEST_LANES = 4;

  private static final Type BALLOT = Type.vector(Type.U32, 4);

  private final ProgramGenerator owner;
  private final Choices choices;
  private final Globals globals;
  private final Values values;

  Cooperation(ProgramGenerator owner) {
    this.owner = owner;
    this.choices = owner.choices;
    this.globals = owner.globals;
    this.values = owner.values;
  }

  void add(Menu<List<Stmt>> menu, Context context, int size) {
    menu.add(
        "barrier",
        1,
        () ->
            List.of(
                new Stmt.Barrier(
                    choices.among(List.of(Scope.WORKGROUP, Scope.SUBGROUP)), memories())));
    menu.add("read of another invocation's memory", 4, () -> exchange(context, size));
    menu.addIf(
        globals.canCreate(Storage.WORKGROUP, Type.U32),
        "atomic contended by the workgroup",
        1,
        () -> tally(context, size));
    menu.add(
        "subgroup operation",
        8,
        () -> collective(choices.among(List.of(SubgroupAction.values())), context, size));
  }

  Stmt fence() {
    Ordering ordering =
        choices.among(List.of(Ordering.ACQUIRE_RELEASE, Ordering.ACQUIRE, Ordering.RELEASE));
    if (globals.grid.draws()) {
      return new Stmt.Fence(Scope.DEVICE, ordering, List.of(Memory.BUFFER, Memory.IMAGE));
    }
    return new Stmt.Fence(choices.among(List.of(Scope.values())), ordering, memories());
  }

  private List<Memory> memories() {
    return choices.several(1, 3, () -> choices.among(List.of(Memory.values())));
  }

  private List<Stmt> exchange(Context context, int size) {
    Type type = owner.types.any();
    List<Stmt> statements = new ArrayList<>();
    statements.add(
        new Stmt.Store(
            owner.places.find(type, Places.SHARED, context, 0), values.of(type, context, size)));
    if (globals.arrays.isEmpty()) return statements;
    Place array =
        choices.oneIn(3)
            ? choices.among(globals.arrays, Region::key).place()
            : globals.arrays.getLast().place();
    Expr neighbour =
        globals.localIndex().apply(Operation.XOR, choices.between(1, Grid.GROUP_SIZE - 1));
    Stmt barrier =
        new Stmt.Barrier(
            Scope.WORKGROUP,
            List.of(array.storage() == Storage.WORKGROUP ? Memory.WORKGROUP : Memory.BUFFER));
    statements.add(barrier);
    statements.addAll(owner.statements.keep(globals.element(array, neighbour).load(), context));
    statements.add(barrier);
    return statements;
  }

  private List<Stmt> tally(Context context, int size) {
    Place counter = globals.workgroupArray(owner.atomics.integer()).at(new Index.Position(0));
    Stmt barrier = new Stmt.Barrier(Scope.WORKGROUP, List.of(Memory.WORKGROUP));
    Stmt update = owner.atomics.contend(counter, Scope.WORKGROUP, context, size);
    return List.of(barrier, update, barrier, owner.statements.observe(counter.load()));
  }

  private List<Stmt> collective(SubgroupAction action, Context context, int size) {
    Expr lane = globals.builtIn(BuiltIn.SUBGROUP_INVOCATION_ID).load();
    Type type = owner.types.plain(scalar -> true);
    Supplier<Expr> any = () -> values.of(type, context, size);
    Supplier<Expr> condition = () -> values.of(Type.BOOL, context, size);
    Supplier<Expr> someLane =
        () -> values.of(Type.U32, context, 1).apply(Operation.AND, FEWEST_LANES - 1);
    Expr distance = Expr.of(Type.U32, choices.below(FEWEST_LANES));
    Operation combiner = choices.among(combiners(Shapes.component(type)));
    List<Stmt> statements = new ArrayList<>();
    BiFunction<Type, List<Expr>, Expr> run =
        (result, operands) -> {
          Expr.Named name = globals.named(result);
          statements.add(new Stmt.Collective(name, action, combiner, operands));
          return name;
        };
    Supplier<Expr> ballot =
        () -> {
          Expr.Named name = globals.named(BALLOT);
          Expr neverNone = condition.get().apply(Operation.OR, lane.test(Operation.EQ, distance));
          statements.add(
              new Stmt.Collective(name, SubgroupAction.BALLOT, combiner, List.of(neverNone)));
          return name;
        };
    Expr result =
        switch (action) {
          case ELECT -> run.apply(Type.BOOL, List.of());
          case ALL, ANY -> run.apply(Type.BOOL, List.of(condition.get()));
          case ALL_EQUAL -> run.apply(Type.BOOL, List.of(exact(type, context, size)));
          case BALLOT -> ballot.get().at(0);
          case BALLOT_COUNT,
              BALLOT_INCLUSIVE_COUNT,
              BALLOT_EXCLUSIVE_COUNT,
              BALLOT_LSB,
              BALLOT_MSB ->
              run.apply(Type.U32, List.of(ballot.get()));
          case BALLOT_BIT -> run.apply(Type.BOOL, List.of(ballot.get(), someLane.get()));
          case BROADCAST_FIRST -> run.apply(type, List.of(any.get()));
          case QUAD_SWAP ->
              run.apply(type, List.of(any.get(), Expr.of(Type.U32, choices.between(1, 3))));
          case CLUSTERED_REDUCE ->
              run.apply(
                  type,
                  List.of(exact(type, context, size), Expr.of(Type.U32, 1 << choices.below(3))));
          case BROADCAST, QUAD_BROADCAST, SHUFFLE_XOR ->
              run.apply(type, List.of(any.get(), distance));
          case SHUFFLE -> run.apply(type, List.of(any.get(), someLane.get()));
          case SHUFFLE_UP ->
              lane.test(Operation.GE, distance)
                  .select(run.apply(type, List.of(any.get(), distance)), Expr.of(type, 0));
          case SHUFFLE_DOWN ->
              lane.apply(Operation.ADD, distance)
                  .test(Operation.LT, globals.builtIn(BuiltIn.SUBGROUP_SIZE).load())
                  .select(run.apply(type, List.of(any.get(), distance)), Expr.of(type, 0));
          case REDUCE, INCLUSIVE_SCAN, EXCLUSIVE_SCAN ->
              run.apply(type, List.of(exact(type, context, size)));
        };
    statements.addAll(owner.statements.keep(result, context));
    return statements;
  }

  /** Any integers, or floats that add and multiply exactly in any order. */
  private Expr exact(Type type, Context context, int size) {
    if (!Shapes.component(type).isFloat()) return values.of(type, context, size);
    return values
        .of(Shapes.like(type, Type.BOOL), context, size)
        .select(Expr.of(type, 1), Expr.of(type, -1));
  }

  private static List<Operation> combiners(Scalar type) {
    if (type == Type.BOOL) return Arithmetic.operations("AND OR XOR");
    return Arithmetic.operations(type.isFloat() ? "ADD MUL MIN MAX" : "ADD MUL MIN MAX AND OR XOR");
  }
}
