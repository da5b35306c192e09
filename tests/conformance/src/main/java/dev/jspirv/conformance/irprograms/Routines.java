package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.irprograms.Context.Known;
import dev.jspirv.conformance.irprograms.Context.Region;
import dev.jspirv.conformance.irprograms.model.Argument;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Routine;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Defines functions and procedures where they are first wanted, and calls them again later. */
final class Routines {
  private record Defined(Routine routine, boolean together, long key) {}

  private final ProgramGenerator owner;
  private final Choices choices;
  private final List<Defined> defined = new ArrayList<>();

  Routines(ProgramGenerator owner) {
    this.owner = owner;
    this.choices = owner.choices;
  }

  void add(Menu<Expr> menu, Type type, Context context, int size) {
    addCalls(
        menu,
        Optional.of(type),
        context,
        size,
        (routine, arguments) -> new Expr.Call(type, routine, arguments));
  }

  void addProcedures(Menu<List<Stmt>> menu, Context context, int size) {
    addCalls(
        menu,
        Optional.empty(),
        context,
        size,
        (routine, arguments) -> List.of(new Stmt.Invoke(routine, arguments)));
  }

  private <T> void addCalls(
      Menu<T> menu,
      Optional<Type> result,
      Context context,
      int size,
      BiFunction<Routine, List<Argument>, T> call) {
    List<Defined> callable =
        defined.stream()
            .filter(
                each ->
                    each.routine().result().equals(result)
                        && (context.together() || !each.together()))
            .filter(
                each ->
                    each.routine().parameters().stream()
                        .allMatch(parameter -> canPass(parameter, context)))
            .toList();
    String kind = result.isPresent() ? "function" : "procedure";
    menu.addIf(
        size > 2,
        "new " + kind,
        5,
        () -> {
          List<Argument> arguments = choices.several(0, 3, () -> argument(context));
          return call.apply(
              define(result, arguments, context.together() && result.isEmpty(), size), arguments);
        });
    menu.addIf(
        !callable.isEmpty(),
        "known " + kind,
        8,
        () -> {
          Routine routine = choices.among(callable, Defined::key).routine();
          return call.apply(
              routine,
              routine.parameters().stream()
                  .map(parameter -> argumentFor(parameter, context))
                  .toList());
        });
  }

  /**
   * A global that was passed once can be passed again; a variable or an output may be out of scope.
   */
  private boolean canPass(Argument parameter, Context context) {
    return !(parameter instanceof Place place)
        || (place.storage() != Storage.FUNCTION && place.storage() != Storage.OUTPUT)
        || owner.places.exists(place.type(), List.of(place.storage()), context);
  }

  private Argument argumentFor(Argument parameter, Context context) {
    if (!(parameter instanceof Place place)) return owner.values.of(parameter.type(), context, 2);
    if (place.storage() != Storage.INPUT) {
      return owner.places.find(place.type(), List.of(place.storage()), context, 2);
    }
    return owner.globals.builtIn(
        choices.among(
            owner.globals.builtIns().stream()
                .filter(each -> each.type().equals(place.type()))
                .toList()));
  }

  private Argument argument(Context context) {
    List<Region> regions =
        owner.places.regions(
            context, region -> region.isWritable() == region.place().storage().isWritable());
    Menu<Argument> menu = choices.menu("argument");
    menu.add("value argument", 12, () -> owner.values.of(owner.types.any(), context, 2));
    for (Storage storage : Storage.values()) {
      List<Region> some =
          regions.stream().filter(region -> region.place().storage() == storage).toList();
      menu.addIf(
          !some.isEmpty(),
          "pointer argument in " + storage,
          8,
          () -> owner.places.somewhereIn(choices.among(some, Region::key).place(), context, 2));
    }
    menu.add(
        "pointer argument in INPUT",
        1,
        () -> owner.globals.builtIn(choices.among(owner.globals.builtIns())));
    return menu.pick();
  }

  private Routine define(
      Optional<Type> result, List<Argument> arguments, boolean together, int size) {
    Function<Context, List<Stmt>> exit =
        at -> List.of(new Stmt.Return(result.map(type -> owner.values.of(type, at, 3))));
    Context context = Context.of(exit, together);
    List<Argument> parameters = new ArrayList<>();
    List<Stmt> body = new ArrayList<>();
    for (Argument argument : arguments) {
      if (argument instanceof Place place) {
        Place pointer =
            new Place(owner.globals.name("p"), place.storage(), place.type(), List.of());
        context.regions().add(new Region(pointer, place.storage().isWritable(), choices.bits()));
        parameters.add(pointer);
        if (pointer.storage() != Storage.UNIFORM_CONSTANT) {
          body.add(owner.statements.observe(pointer.load()));
        }
      } else {
        Expr.Named value = owner.globals.named(argument.type());
        context.values().add(new Known(value, choices.bits()));
        parameters.add(value);
      }
    }
    body.addAll(owner.statements.sequence(context, size));
    body.addAll(exit.apply(context));
    Routine routine = new Routine(owner.globals.name("f"), result, parameters, body);
    defined.add(new Defined(routine, together, choices.bits()));
    return routine;
  }
}
