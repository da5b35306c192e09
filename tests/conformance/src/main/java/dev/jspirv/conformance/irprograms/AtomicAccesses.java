package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Supplier;

/** Atomics: on an invocation's own memory for their old values, and contended for their sums. */
final class AtomicAccesses {
  private static final List<Atomic> COMMUTATIVE =
      List.of(Atomic.ADD, Atomic.SUB, Atomic.MIN, Atomic.MAX, Atomic.AND, Atomic.OR, Atomic.XOR);

  private static final List<Atomic> OF_FLOATS =
      List.of(Atomic.ADD, Atomic.EXCHANGE, Atomic.MIN, Atomic.MAX, Atomic.MINIMUM, Atomic.MAXIMUM);
  private static final List<Atomic> OF_INTEGERS =
      List.copyOf(EnumSet.complementOf(EnumSet.of(Atomic.MINIMUM, Atomic.MAXIMUM)));

  private final ProgramGenerator owner;
  private final Choices choices;
  private final Globals globals;

  AtomicAccesses(ProgramGenerator owner) {
    this.owner = owner;
    this.choices = owner.choices;
    this.globals = owner.globals;
  }

  private boolean allows(Scalar type) {
    return type != Type.BOOL && type.bits() >= 32;
  }

  void add(Menu<Expr> menu, Type type, Context context, int size) {
    if (type instanceof Scalar scalar && allows(scalar)) {
      menu.add("atomic for its old value", 3, () -> access(scalar, context, size));
    }
  }

  Stmt statement(Context context, int size) {
    Scalar type = owner.types.scalar(this::allows);
    return choices
        .<Stmt>menu("atomic statement")
        .add("atomic for its effect", 3, () -> new Stmt.Discard(access(type, context, size)))
        .add(
            "atomic store",
            1,
            () ->
                new Stmt.AtomicStore(
                    owner.places.find(type, Places.SHARED, context, size),
                    owner.values.of(type, context, size),
                    scope(),
                    choices.among(List.of(Ordering.RELAXED, Ordering.RELEASE))))
        .add(
            "atomic contended by the dispatch",
            1,
            () -> {
              Scalar integer = integer();
              Place counter =
                  globals.add(
                      Storage.STORAGE_BUFFER,
                      owner.types.perhapsAround(integer, 2),
                      Layout.STD430,
                      new Resource.Plain());
              return contend(
                  owner.places.descend(counter, integer, context, 0), Scope.DEVICE, context, size);
            })
        .pick();
  }

  Scalar integer() {
    return owner.types.scalar(scalar -> scalar.isInteger() && allows(scalar));
  }

  /** An update whose order among invocations does not matter. */
  Stmt contend(Place counter, Scope scope, Context context, int size) {
    Expr operand = owner.values.of(counter.type(), context, size);
    return new Stmt.Discard(
        new Expr.AtomicAccess(
            counter, choices.among(COMMUTATIVE), List.of(operand), scope, ordering()));
  }

  private Expr access(Scalar type, Context context, int size) {
    Place place = owner.places.find(type, Places.SHARED, context, size);
    Supplier<Expr> operand =
        () ->
            type.isFloat()
                ? owner.values.within(type, -4, 4, context, size / 2)
                : owner.values.of(type, context, size / 2);
    Menu<Expr> menu = choices.menu("atomic");
    menu.add(
        "atomic load",
        1,
        () ->
            new Expr.AtomicAccess(
                place,
                Atomic.ADD,
                List.of(),
                scope(),
                choices.among(List.of(Ordering.RELAXED, Ordering.ACQUIRE))));
    for (Atomic update : type.isFloat() ? OF_FLOATS : OF_INTEGERS) {
      // Between the two zeros a device's own minimum may choose, so it gets no zero.
      boolean avoidsZero = type.isFloat() && (update == Atomic.MIN || update == Atomic.MAX);
      Supplier<Expr> given =
          avoidsZero ? () -> owner.values.within(type, 1, 4, context, size / 2) : operand;
      menu.add(
          "atomic " + update,
          1,
          () -> new Expr.AtomicAccess(place, update, List.of(given.get()), scope(), ordering()));
    }
    menu.add(
        "atomic compare-exchange",
        2,
        () -> {
          Expr expected =
              choices.oneIn(2) ? new Expr.Constant(type, new Datum.Bits(0)) : operand.get();
          return new Expr.AtomicAccess(
              place, Atomic.EXCHANGE, List.of(expected, operand.get()), scope(), ordering());
        });
    return menu.pick();
  }

  private Scope scope() {
    return globals.grid.draws() ? Scope.DEVICE : choices.among(List.of(Scope.values()));
  }

  private Ordering ordering() {
    return choices.oneIn(2) ? choices.among(List.of(Ordering.values())) : Ordering.RELAXED;
  }
}
