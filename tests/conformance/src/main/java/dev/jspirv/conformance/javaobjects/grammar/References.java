package dev.jspirv.conformance.javaobjects.grammar;

import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.EXCEPTION;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INT;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INTEGER;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.NUMBER;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Expressions of reference types. Each has exactly the type asked for, and can be a receiver. */
final class References {
  static final List<String> EXCEPTIONS =
      List.of(
          "IllegalStateException", "IllegalArgumentException", "NumberFormatException", "Failure");

  /** Constructors that take each other's objects end with null this far below a leaf. */
  private static final int DEEPEST = -3;

  private final Productions grammar;
  private final Choices choices;

  References(Productions grammar) {
    this.grammar = grammar;
    choices = grammar.choices;
  }

  /** Whether code here can come by an object of a class. */
  boolean exist(ClassModel type, Surroundings at) {
    return at.localsOf(type).stream().anyMatch(local -> !local.nullable())
        || !makeable(type, at).isEmpty();
  }

  private List<ClassModel> makeable(ValueType type, Surroundings at) {
    return grammar.hierarchy.where(
        model ->
            ValueType.isSubtype(model, type)
                && switch (model.kind) {
                  case CLASS, RECORD ->
                      at.rank > MethodSignature.CONSTRUCTOR && isSafeToMake(model, at);
                  case ENUM -> grammar.initialisedFor(at).contains(model);
                  case INTERFACE ->
                      model.isFunctional()
                          && (model.home == Home.JDK
                              || (grammar.uses(Feature.LAMBDAS_OF_OWN_INTERFACES)
                                  && isSafeToMake(model, at)));
                  case ABSTRACT_CLASS -> false;
                });
  }

  /** An initialiser that makes an object of a later class starts a cycle. */
  private boolean isSafeToMake(ClassModel model, Surroundings at) {
    return !grammar.mayStartCycle(at)
        || model == at.owner
        || (at.role == Surroundings.Role.INITIALISER
            && grammar.uses(Feature.CONSTANTS_OF_THEIR_OWN_CLASS)
            && model.ancestors().contains(at.owner))
        || grammar.initialisedFor(at).contains(model);
  }

  Syntax nullable(ValueType type, Surroundings at) {
    List<Surroundings.Local> locals = at.localsOf(type);
    Surroundings inner = at.deeper();
    List<Productions.Helper> helpers = grammar.helpersGiving(type, at);
    Menu<Syntax> menu = choices.menu("nullable");
    menu.add("null", at.depth < 0 ? 12 : 1, () -> none(type));
    if (!at.isLeaf()) {
      grammar.ints.addOneOf(menu, "nullable field", 4, grammar.members.fields(type, false, inner));
    }
    return menu.add("not null", 3, () -> of(type, at))
        .addIf(
            !locals.isEmpty(), "nullable variable", 10, () -> variable(choices.among(locals), type))
        .addIf(
            !at.isLeaf() && !helpers.isEmpty(),
            "nullable helper",
            10,
            () -> grammar.call(choices.among(helpers), inner))
        .addIf(
            grammar.merges(type),
            "null on one path",
            at.owner == null ? grammar.hierarchy.weight(7, Feature.LINKED_OBJECTS) : 7,
            () ->
                choices.oneIn(2)
                    ? either(of(type, inner), none(type), at)
                    : either(none(type), of(type, inner), at))
        .addIf(
            !at.isLeaf() && grammar.merges(type),
            "nullable choice",
            2,
            () -> either(nullable(type, inner), nullable(type, inner), at))
        .pick()
        .as(Syntax.Sort.REFERENCE);
  }

  static Syntax none(ValueType type) {
    return Syntax.of("((#) null)", type);
  }

  private Syntax either(Syntax first, Syntax second, Surroundings at) {
    return Syntax.of("(# ? # : #)", grammar.conditions.onNumbers(at), first, second);
  }

  /** An object, unless the program has no way to make one. */
  Syntax of(ValueType type, Surroundings at) {
    if (at.depth < DEEPEST && type instanceof ClassModel) return none(type);
    boolean takesRisk = at.owner == null && choices.oneIn(10);
    List<Surroundings.Local> locals =
        at.localsOf(type).stream().filter(local -> takesRisk || !local.nullable()).toList();
    Surroundings inner = at.deeper();
    boolean canMake = !(type instanceof ClassModel) || !makeable(type, at).isEmpty();
    if (!canMake && locals.isEmpty()) {
      List<Surroundings.Local> risky = at.localsOf(type);
      return risky.isEmpty() ? none(type) : variable(choices.among(risky), type);
    }
    Menu<Syntax> menu = choices.menu("reference");
    menu.addIf(
            canMake,
            "fresh value",
            at.depth < 0 && !locals.isEmpty() ? 1 : 8,
            () -> make(type, inner))
        .addIf(!locals.isEmpty(), "variable", 14, () -> variable(choices.among(locals), type));
    if (!at.isLeaf()) addCompound(menu, type, inner);
    return menu.pick().as(Syntax.Sort.REFERENCE);
  }

  private void addCompound(Menu<Syntax> menu, ValueType type, Surroundings at) {
    // A kernel cannot write to a table, so only an initialiser passes one around.
    List<Productions.StaticUse> statics =
        grammar.statics(grammar.initialisedFor(at), type, at).stream()
            .filter(
                use ->
                    grammar.merges(use.field().type())
                        && !(use.field().type() instanceof ClassModel held
                            && !exist(held, Declarations.initialiser(use.field().owner()))))
            .filter(
                use ->
                    at.role == Surroundings.Role.INITIALISER
                        || !(use.field().type() instanceof ValueType.ArrayOf))
            .toList();
    List<Productions.Helper> helpers = grammar.helpersGiving(type, at);
    boolean inArrays = !at.localsOf(new ValueType.ArrayOf(type)).isEmpty();
    List<ClassModel> wider =
        type instanceof ClassModel model
            ? model.ancestors().stream()
                .filter(each -> !at.localsOf(each).isEmpty() && !each.name.equals("Enum"))
                .toList()
            : List.of();
    if (at.owner == null) {
      grammar.ints.addOneOf(menu, "reference field", 2, grammar.members.fields(type, false, at));
    }
    if (type == NUMBER) {
      grammar.ints.addOneOf(
          menu,
          "covariant call",
          20,
          grammar.members.calls(NUMBER, at).stream()
              .<Supplier<Syntax>>map(call -> () -> Syntax.of("((Number) #)", call.get()))
              .toList());
    }
    menu.addIf(grammar.merges(type), "choice", 4, () -> either(of(type, at), of(type, at), at))
        .addIf(
            grammar.merges(type),
            "default for null",
            at.role == Surroundings.Role.CONSTRUCTOR ? 40 : 2,
            () -> orElse(type, at))
        .addIf(
            !statics.isEmpty(),
            "static object",
            grammar.hierarchy.weight(5, Feature.CONSTANTS_OF_THEIR_OWN_CLASS),
            () -> fromStatic(choices.among(statics), type))
        .addIf(
            !helpers.isEmpty(),
            "object from a helper",
            1,
            () -> grammar.call(choices.among(helpers), at))
        .addIf(
            inArrays,
            "object from an array",
            12,
            () -> Syntax.of("#[#]", of(new ValueType.ArrayOf(type), at), grammar.ints.index(at)))
        .addIf(
            type instanceof ValueType.ArrayOf,
            "clone",
            4,
            () ->
                Syntax.of(
                    type.equals(ValueType.INTS) && choices.oneIn(4)
                        ? "Arrays.copyOf(#, 2)"
                        : "#.clone()",
                    of(type, at)))
        .addIf(
            at.owner == null && !wider.isEmpty(),
            "downcast",
            1,
            () -> Syntax.of("((#) #)", type, of(choices.among(wider), at)))
        .addIf(
            type == grammar.hierarchy.operator && at.rank > MethodSignature.OPERATOR.rank(),
            "composed function",
            4,
            () ->
                Syntax.of(
                    "#.#(#)",
                    of(type, at),
                    choices.oneIn(2) ? "andThen" : "compose",
                    of(type, at)));
  }

  private Syntax orElse(ValueType type, Surroundings at) {
    List<Surroundings.Local> locals =
        at.localsOf(type).stream().filter(Surroundings.Local::nullable).toList();
    if (locals.isEmpty()) return of(type, at);
    Surroundings.Local local = choices.among(locals);
    return Syntax.of("(# == null ? # : #)", local.name(), of(type, at), variable(local, type));
  }

  private static Syntax fromStatic(Productions.StaticUse use, ValueType type) {
    return widened(Syntax.of("#", use), use.field().type(), type);
  }

  private static Syntax variable(Surroundings.Local local, ValueType type) {
    return widened(Syntax.of(local.name()), local.type(), type);
  }

  private static Syntax widened(Syntax value, ValueType given, ValueType wanted) {
    return given.equals(wanted)
        ? value
        : Syntax.of("((#) #)", wanted, value.as(Syntax.Sort.REFERENCE));
  }

  private Syntax make(ValueType type, Surroundings at) {
    if (type instanceof ValueType.ArrayOf array) {
      return Syntax.of(
          "(new # {#, #})",
          type,
          grammar.value(array.element(), at),
          grammar.value(array.element(), at));
    }
    if (type == EXCEPTION) return Syntax.of("((RuntimeException) #)", exception());
    List<ClassModel> classes = makeable(type, at);
    if (type instanceof ClassModel || (!classes.isEmpty() && !choices.oneIn(3))) {
      ClassModel made = choices.among(classes);
      return widened(instance(made, at), made, type);
    }
    if (type != INTEGER && choices.oneIn(4)) {
      return Syntax.of(
          "((#) #)",
          type,
          Syntax.of(
              choices.oneIn(2) ? "Short.valueOf((short) #)" : "Long.valueOf(#)",
              grammar.ints.any(at)));
    }
    return widened(Syntax.of("Integer.valueOf(#)", grammar.ints.any(at)), INTEGER, type);
  }

  Syntax exception() {
    return Syntax.of(
        "new #(#)",
        choices.among(EXCEPTIONS),
        choices.oneIn(2) ? "" : "\"" + grammar.fresh("message ") + "\"");
  }

  private Syntax instance(ClassModel type, Surroundings at) {
    return switch (type.kind) {
      case ENUM ->
          choices.oneIn(4)
              ? Syntax.of(
                  "#.values()[(# & 7) % #]", type, grammar.ints.leaf(at), type.constants.size())
              : Syntax.of("#.#", type, choices.among(type.constants));
      case INTERFACE -> implementation(type, at);
      case CLASS, RECORD, ABSTRACT_CLASS ->
          Syntax.of("new #(#)", type, grammar.arguments(type.parameters, at));
    };
  }

  private Syntax implementation(ClassModel type, Surroundings at) {
    MethodModel method = type.abstractMethods().getFirst();
    List<Supplier<Syntax>> named = methodReferences(method, at);
    Menu<Syntax> menu = choices.menu("implementation");
    menu.add("lambda", 8, () -> lambda(method, at));
    if (!at.isLeaf()) grammar.ints.addOneOf(menu, "method reference", 3, named);
    boolean mayCapture = at.role != Surroundings.Role.CONSTRUCTOR;
    return Syntax.of(
        "((#) #)",
        type,
        menu.addIf(
                mayCapture && !at.isLeaf(),
                "anonymous class",
                1,
                () ->
                    Syntax.of(
                        "new #() {\n#}",
                        type,
                        grammar.statements.method("public ", method, at.capturedBy(method, true))))
            .pick());
  }

  private Syntax lambda(MethodModel method, Surroundings at) {
    Surroundings body = at.capturedBy(method, false);
    ValueType parameter = method.signature().parameter();
    String name = parameter == null ? "()" : grammar.fresh("p");
    if (parameter != null) body = body.withArgument(name, parameter);
    return !body.isLeaf() && choices.oneIn(5)
        ? Syntax.of("# -> {\n#}", name, grammar.statements.body(body))
        : Syntax.of("# -> #", name, grammar.value(method.result(), body));
  }

  private List<Supplier<Syntax>> methodReferences(MethodModel implemented, Surroundings at) {
    List<Supplier<Syntax>> found = new ArrayList<>();
    if (implemented.signature().parameter() != INT) return found;
    for (ClassModel type : grammar.hierarchy.own()) {
      for (MethodModel method : type.memberMethods()) {
        boolean fits =
            (MethodSignature.PLAIN.contains(method.signature())
                    || method.signature().equals(MethodSignature.STATIC))
                && method.signature().rank() < implemented.signature().rank()
                && at.sees(method.access(), method.owner());
        if (fits && method.form() == MethodModel.Form.STATIC) {
          found.add(() -> Syntax.of("#::#", type, method.signature().name()));
        } else if (fits && exist(type, at)) {
          found.add(() -> Syntax.of("#::#", of(type, at), method.signature().name()));
        }
      }
    }
    return found;
  }
}
