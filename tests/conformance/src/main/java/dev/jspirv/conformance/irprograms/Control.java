package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.Context.Known;
import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import dev.jspirv.ir.Unroll;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;

/** Structured control flow. Where invocations are together, its conditions are uniform. */
final class Control {
  private final ProgramGenerator owner;
  private final Choices choices;
  private final Globals globals;

  Control(ProgramGenerator owner) {
    this.owner = owner;
    this.choices = owner.choices;
    this.globals = owner.globals;
  }

  void add(Menu<List<Stmt>> menu, Context context, int size) {
    menu.addIf(
        canJump(context),
        "guarded jump",
        6,
        () -> List.of(new Stmt.If(condition(context), jump(context), List.of())));
    menu.add(
        "if", 4, () -> List.of(new Stmt.If(condition(context), region(context, size), List.of())));
    menu.add(
        "if else",
        4,
        () ->
            List.of(
                new Stmt.If(
                    condition(context), region(context, size / 2), region(context, size / 2))));
    menu.add("switch", 3, () -> List.of(choice(context, size)));
    menu.add(
        "block",
        2,
        () -> {
          String label = globals.name("block");
          return List.of(new Stmt.Block(label, region(context.inner(new Stmt.Break(label)), size)));
        });
    menu.add("loop", 8, () -> loop(context, size));
    menu.addIf(size > 5, "graph", 2, () -> new ReducibleGraph(owner, context).statements(6, size));
    if (context.together()) {
      menu.add(
          "divergence",
          20,
          () ->
              List.of(new Stmt.Alone(owner.statements.sequence(context.closed(false), size + 2))));
    } else {
      Supplier<Expr> never = () -> globals.localIndex().test(Operation.GE, Grid.GROUP_SIZE);
      menu.add(
          "unreachable",
          1,
          () -> List.of(new Stmt.If(never.get(), List.of(new Stmt.Unreachable()), List.of())));
    }
  }

  private List<Stmt> region(Context outer, int size) {
    Context context = outer.inner();
    boolean jumps = choices.oneIn(4) && canJump(context);
    List<Stmt> body = owner.statements.sequence(context, size);
    if (jumps) body.addAll(jump(context));
    return body;
  }

  static boolean canJump(Context context) {
    return context.exit().isPresent() || !context.jumps().isEmpty();
  }

  List<Stmt> jump(Context context) {
    Menu<List<Stmt>> menu = choices.menu("jump");
    for (Class<?> kind : List.of(Stmt.Break.class, Stmt.Continue.class)) {
      List<Stmt> legal = context.jumps().stream().filter(kind::isInstance).toList();
      String name = kind.getSimpleName().toLowerCase(Locale.ROOT);
      menu.addIf(!legal.isEmpty(), name, 3, () -> List.of(legal.getLast()));
      menu.addIf(
          legal.size() > 1,
          "outer " + name,
          6,
          () -> List.of(choices.among(legal.subList(0, legal.size() - 1))));
    }
    context.exit().ifPresent(exit -> menu.add("early return", 2, () -> exit.apply(context)));
    return menu.pick();
  }

  Expr condition(Context context) {
    return choices
        .<Expr>menu("condition")
        .add(
            "bit test",
            1,
            () ->
                integer(Type.U32, context)
                    .apply(Operation.AND, choices.between(1, 4))
                    .test(Operation.EQ, 0))
        .addIf(
            !context.together(), "any condition", 1, () -> owner.values.of(Type.BOOL, context, 3))
        .pick();
  }

  /** An integer that may steer control flow here. */
  Expr integer(Scalar type, Context context) {
    if (!context.together()) return owner.values.of(type, context, 2);
    List<Storage> uniform = List.of(Storage.UNIFORM, Storage.PUSH_CONSTANT);
    // A pointer parameter may have been indexed differently by each caller's invocation.
    Context global = Context.of(at -> List.of(), true);
    return choices
        .<Expr>menu("uniform")
        .addIf(!globals.grid.draws(), "workgroup id", 3, globals::group)
        .add("uniform constant", 1, () -> globals.specConstant(type))
        .addIf(
            owner.places.exists(type, uniform, global),
            "uniform load",
            2,
            () -> owner.places.find(type, uniform, global, 0).load())
        .addIf(
            !context.uniforms().isEmpty(),
            "uniform counter",
            8,
            () -> choices.among(context.uniforms()))
        .pick()
        .convert(type);
  }

  /**
   * A selector, which has its top bit set or not, and from none to all of the values to test it
   * for.
   */
  record Selection(Expr selector, List<Long> values) {}

  Selection selection(Context context) {
    Scalar type = owner.types.integer();
    long top = Numbers.wrap(type, 1L << (type.bits() - 1));
    Expr selector =
        integer(type, context)
            .apply(Operation.AND, new Expr.Constant(type, new Datum.Bits(top | 3)));
    List<Long> values = new ArrayList<>(List.of(0L, 1L, 2L, top, top | 3));
    Collections.shuffle(values, new Random(choices.bits()));
    return new Selection(selector, values.subList(0, choices.below(5)));
  }

  private Stmt choice(Context context, int size) {
    String label = globals.name("switch");
    Selection selection = selection(context);
    List<List<Long>> groups = new ArrayList<>();
    for (long value : selection.values()) {
      if (groups.isEmpty() || !choices.oneIn(3)) groups.add(new ArrayList<>());
      groups.getLast().add(value);
    }
    if (!choices.oneIn(3)) groups.add(choices.below(groups.size() + 1), List.of());
    Context inner = context.inner(new Stmt.Break(label));
    List<Stmt.Arm> arms =
        groups.stream()
            .map(group -> new Stmt.Arm(group, region(inner, size / groups.size())))
            .toList();
    return new Stmt.Switch(label, selection.selector(), arms);
  }

  /** A variable that only its loop or graph assigns, which is why that ends. */
  Stmt.Declare counter(Context context) {
    Place counter = new Place(globals.name("count"), Storage.FUNCTION, Type.U32, List.of());
    if (context.together()) context.uniforms().add(counter.load());
    return new Stmt.Declare(counter, Expr.of(Type.U32, 0));
  }

  static Stmt increment(Place counter) {
    return new Stmt.Store(counter, counter.load().apply(Operation.ADD, 1));
  }

  private List<Stmt> loop(Context outer, int size) {
    String label = globals.name("loop");
    Context context = outer.inner(new Stmt.Break(label), new Stmt.Continue(label));
    int passes = choices.between(1, 3);
    return choices
        .<List<Stmt>>menu("loop")
        .add("for range", 3, () -> List.of(forRange(label, context, size)))
        .add(
            "while",
            2,
            () -> {
              Expr wanted = choices.oneIn(2) ? condition(outer) : Expr.of(Type.BOOL, 1);
              Stmt.Declare counter = counter(context);
              List<Stmt> body = region(context, size);
              body.addFirst(increment(counter.variable()));
              Expr more =
                  counter.variable().load().test(Operation.LT, passes).apply(Operation.AND, wanted);
              return List.of(counter, new Stmt.While(label, more, body));
            })
        .add(
            "loop with a continuing region",
            3,
            () -> {
              Stmt.Declare counter = counter(context);
              List<Stmt> body = region(context, size);
              Expr done = counter.variable().load().test(Operation.GE, passes);
              body.addFirst(new Stmt.If(done, List.of(new Stmt.Break(label)), List.of()));
              List<Stmt> continuing = owner.statements.sequence(outer.closed(true), size / 2);
              continuing.add(increment(counter.variable()));
              return List.of(
                  counter,
                  new Stmt.Loop(label, body, continuing, choices.among(List.of(Unroll.values()))));
            })
        .pick();
  }

  private Stmt forRange(String label, Context context, int size) {
    Scalar type = owner.types.integer();
    Expr from = Expr.of(type, choices.below(2));
    Expr to = choices.oneIn(2) ? Expr.of(type, 3) : integer(type, context).apply(Operation.AND, 3);
    Expr.Named index = globals.named(type);
    context.values().add(new Known(index, choices.bits()));
    if (context.together()) context.uniforms().add(index);
    return new Stmt.ForRange(
        label, index, from, to, Expr.of(type, choices.oneIn(4) ? 2 : 1), region(context, size));
  }
}
