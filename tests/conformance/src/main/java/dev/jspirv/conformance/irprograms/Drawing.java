package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.Context.Region;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Derivative;
import dev.jspirv.ir.Interpolation;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What only a vertex or a fragment does: inputs, its colour, derivatives and discarding. */
final class Drawing {
  private static final Type COLOR = Type.vector(Type.U32, 4);

  private final ProgramGenerator owner;
  private final Choices choices;
  private final Globals globals;
  private final boolean isFragment;

  /** What a fragment does before it is discarded; empty as long as a derivative may follow. */
  private final List<Stmt> lastWords = new ArrayList<>();

  private final Place color;
  private final Place painted;

  Drawing(ProgramGenerator owner) {
    this.owner = owner;
    this.choices = owner.choices;
    this.globals = owner.globals;
    this.isFragment = globals.grid.stage() == ExecutionModel.Fragment;
    color =
        globals.add(
            Storage.OUTPUT,
            COLOR,
            Layout.SCALAR,
            new Resource.Located(0, isFragment ? Interpolation.SMOOTH : Interpolation.FLAT));
    painted = globals.output(COLOR, new Resource.Painted());
  }

  /** Reads the inputs and sets the outputs. Other functions can reach those only as arguments. */
  List<Stmt> begin(Context context) {
    List<Stmt> statements = new ArrayList<>();
    for (int location = 0; location < 2; location++) {
      Interpolation how =
          isFragment ? choices.among(List.of(Interpolation.values())) : Interpolation.SMOOTH;
      // A flat input has no way to tell one pixel from another, so it holds the first one's place.
      Type type = Type.vector(how == Interpolation.FLAT ? Type.I32 : Type.F32, 2);
      Place input =
          globals.add(Storage.INPUT, type, Layout.SCALAR, new Resource.Located(location, how));
      statements.addAll(owner.statements.keep(input.load().convert(Type.U32), context));
    }
    statements.add(new Stmt.Store(color, owner.values.of(COLOR, context, 2)));
    context.regions().add(new Region(color, true, choices.bits()));
    if (isFragment && choices.oneIn(2)) {
      statements.add(new Stmt.Store(globals.builtIn(BuiltIn.FRAG_DEPTH), Expr.of(Type.F32, 0.25)));
    }
    if (!isFragment) {
      Expr place =
          globals.resources.stream()
              .filter(
                  each ->
                      each.storage() == Storage.INPUT && each.role() instanceof Resource.Located)
              .findFirst()
              .orElseThrow()
              .place()
              .load();
      Expr clip = place.apply(Operation.MUL, 2.0 / Grid.PICTURE_SIDE).apply(Operation.SUB, 1);
      statements.add(
          new Stmt.Store(
              globals.builtIn(BuiltIn.POSITION),
              new Expr.Construct(
                  BuiltIn.POSITION.type(),
                  List.of(clip, Expr.of(Type.F32, 0), Expr.of(Type.F32, 1)))));
      statements.add(new Stmt.Store(globals.builtIn(BuiltIn.POINT_SIZE), Expr.of(Type.F32, 1)));
    }
    return statements;
  }

  /** Notes the colour with which an invocation returns. */
  Stmt paint() {
    return new Stmt.Store(painted, color.load());
  }

  /** From here on no derivative is generated, so a fragment may be discarded. */
  void allowDiscard(Stmt publish) {
    if (isFragment) {
      lastWords.addAll(
          List.of(publish, new Stmt.Store(painted, Expr.of(COLOR, 0)), new Stmt.Kill()));
    }
  }

  void add(Menu<List<Stmt>> menu, Context context, int size) {
    menu.addIf(isFragment && context.together(), "derivative", 10, () -> derivative(context, size));
    menu.addIf(
        !lastWords.isEmpty(),
        "discard",
        2,
        () ->
            List.of(
                new Stmt.If(
                    owner
                        .control
                        .condition(context)
                        .apply(Operation.AND, owner.control.condition(context)),
                    List.copyOf(lastWords),
                    List.of())));
  }

  private List<Stmt> derivative(Context context, int size) {
    Derivative kind = choices.among(List.of(Derivative.values()));
    Type type = Shapes.wide(Type.F32, choices.between(1, 4));
    Expr operand =
        kind.name().endsWith("FINE") ? owner.values.within(type, 1, 9, context, size) : plane(type);
    Expr.Named result = globals.named(type);

    // A device may give a difference of zero either sign.
    return List.of(
        new Stmt.Differentiate(result, kind, operand),
        owner.statements.observe(result.apply(Operation.ADD, 0.5)));
  }

  /** A value that has the same slopes everywhere. */
  private Expr plane(Type type) {
    Expr height =
        globals
            .pixel(0)
            .apply(Operation.MUL, choices.between(1, 9))
            .apply(Operation.ADD, globals.pixel(1).apply(Operation.MUL, choices.between(1, 9)))
            .convert(Type.F32);
    return type == Type.F32
        ? height
        : new Expr.Swizzle(type, height, Collections.nCopies(Shapes.count(type), 0));
  }
}
