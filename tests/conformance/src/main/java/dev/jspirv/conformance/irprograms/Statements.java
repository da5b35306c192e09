package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.Context.Known;
import dev.jspirv.conformance.irprograms.Context.Region;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.ArrayList;
import java.util.List;

/** Makes sequences of statements, and folds what they compute into each invocation's trace. */
final class Statements {
  /**
   * A private u32 that ends up in a buffer. It depends on the path taken and on all values kept.
   */
  final Place trace;

  private final ProgramGenerator owner;
  private final Choices choices;
  private final Values values;

  Statements(ProgramGenerator owner) {
    this.owner = owner;
    this.choices = owner.choices;
    this.values = owner.values;
    this.trace = owner.globals.add(Storage.PRIVATE, Type.U32, Layout.SCALAR, new Resource.Plain());
  }

  /**
   * Statements that declare into {@code context}, then observe the variables that they declared.
   */
  List<Stmt> sequence(Context context, int size) {
    int declaredBefore = context.regions().size();
    int most = size > 20 ? 5 : size > 6 ? 3 : 2;
    List<Stmt> statements = new ArrayList<>();
    choices
        .several(1, most, () -> statement(context, size * 3 / (2 * most)))
        .forEach(statements::addAll);
    for (Region variable : context.regions().subList(declaredBefore, context.regions().size())) {
      statements.add(observe(variable.place().load()));
    }
    return statements;
  }

  private List<Stmt> statement(Context context, int size) {
    int simple = size > 6 ? 1 : 3;
    int operands = Math.clamp(size, 2, 7);
    Menu<List<Stmt>> menu = choices.menu("statement");
    menu.add("mark", 1, () -> List.of(mark()));
    menu.add(
        "let",
        3 + 4 * simple,
        () -> keep(values.of(owner.types.any(), context, operands), context));
    menu.add(
        "variable",
        2 * simple,
        () -> List.of(variable(values.of(owner.types.any(), context, operands), context)));
    menu.add("store", 4 * simple, () -> store(context, operands));
    menu.add("atomic", simple, () -> List.of(owner.atomics.statement(context, operands)));
    menu.add("measurement", 2 * simple, () -> List.of(owner.measurements.statement(context)));
    menu.add("image", simple, () -> owner.images.statements(context, operands));
    menu.add("fence", 1, () -> List.of(owner.cooperation.fence()));
    if (owner.drawing.isPresent()) {
      owner.drawing.get().add(menu, context, operands);
    } else if (context.together()) {
      owner.cooperation.add(menu, context, operands);
    }
    owner.routines.addProcedures(menu, context, size - 1);
    if (size > 2) owner.control.add(menu, context, size - 1);
    return menu.pick();
  }

  Stmt mark() {
    return observe(Expr.of(Type.U32, choices.between(1, 1000)));
  }

  /** Names a value for later code, and observes it. */
  List<Stmt> keep(Expr value, Context context) {
    Expr.Named name = owner.globals.named(value.type());
    context.values().add(new Known(name, choices.bits()));
    return List.of(new Stmt.Let(name, value), observe(name));
  }

  private Stmt variable(Expr initial, Context context) {
    Place variable =
        new Place(owner.globals.name("x"), Storage.FUNCTION, initial.type(), List.of());
    context.regions().add(new Region(variable, true, choices.bits()));
    return new Stmt.Declare(variable, initial);
  }

  private List<Stmt> store(Context context, int size) {
    List<Region> writable = owner.places.regions(context, Region::isWritable);
    Place place =
        choices
            .<Place>menu("target")
            .addIf(
                !writable.isEmpty(),
                "store to a known region",
                3,
                () ->
                    owner.places.somewhereIn(
                        choices.among(writable, Region::key).place(), context, size))
            .add(
                "store by type",
                2,
                () -> owner.places.find(owner.types.any(), Places.WRITABLE, context, size))
            .pick();
    return List.of(new Stmt.Store(place, values.of(place.type(), context, size)));
  }

  /** Folds a scalar, or two scalars of a composite, into the trace. */
  Stmt observe(Expr value) {
    Expr digest =
        value.type() instanceof Scalar
            ? digest(value)
            : values.with(
                value,
                whole -> digest(whole).apply(Operation.MUL, 3).apply(Operation.ADD, digest(whole)));
    return new Stmt.Store(
        trace, trace.load().apply(Operation.MUL, 31).apply(Operation.ADD, digest));
  }

  private Expr digest(Expr value) {
    if (!(value.type() instanceof Scalar scalar)) {
      return digest(value.at(choices.below(Shapes.count(value.type()))));
    }
    if (scalar.isFloat() && scalar.bits() == 16) return digest(value.convert(Type.F32));
    Expr number = scalar.isFloat() ? owner.arithmetic.withoutNan(value) : value;
    if (scalar.bits() == 64) {
      return values.with(
          new Expr.Bitcast(Type.vector(Type.U32, 2), number),
          words -> words.at(0).apply(Operation.MUL, 3).apply(Operation.ADD, words.at(1)));
    }
    return scalar.isFloat() ? new Expr.Bitcast(Type.U32, number) : number.convert(Type.U32);
  }
}
