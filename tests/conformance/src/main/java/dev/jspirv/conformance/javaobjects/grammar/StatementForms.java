package dev.jspirv.conformance.javaobjects.grammar;

import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.BOOLEAN;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.EXCEPTION;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INT;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.OBJECT;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.javaobjects.grammar.ClassModel.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Statements, blocks and methods. Each statement can complete, so none that follows is unreachable.
 */
final class StatementForms {
  /** A statement, and what the next one sees. */
  private record Step(Syntax code, Surroundings after) {}

  private static final int LONGEST_CHAIN = 30;

  private final Productions grammar;
  private final Choices choices;
  private int outputs;
  private boolean hasChain;

  StatementForms(Productions grammar) {
    this.grammar = grammar;
    choices = grammar.choices;
  }

  Syntax output() {
    return Syntax.of("v[#]", ObjectProgram.INPUTS + outputs++ % ObjectProgram.OUTPUTS);
  }

  Syntax method(String modifiers, MethodModel method, Surroundings at) {
    ValueType type = method.signature().parameter();
    String name = grammar.fresh("p");
    String header =
        modifiers
            + method.result()
            + " "
            + method.signature().name()
            + "("
            + (type == null ? "" : type + " " + name)
            + ")";
    if (method.form() == MethodModel.Form.ABSTRACT && modifiers.contains("abstract")) {
      return Syntax.optional("#;\n", header);
    }
    Surroundings inside = type == null ? at : at.withArgument(name, type);
    String start =
        method.signature().equals(MethodSignature.EQUALS) ? reflexive(method.owner(), name) : "";
    return Syntax.optional("# {\n##}\n", header, start, body(inside));
  }

  /**
   * Makes an {@code equals} true of an object and itself, as its contract asks and the compiler
   * trusts.
   */
  private static String reflexive(ClassModel owner, String other) {
    String sameField =
        owner.fields.stream()
            .filter(field -> field.type() == INT && field.form() != FieldModel.Form.STATIC)
            .findFirst()
            .map(field -> " && ((%s) %s).%s == this.%3$s".formatted(owner, other, field.name()))
            .orElse("");
    return "if (%s instanceof %s%s) return true;\n".formatted(other, owner, sameField);
  }

  /** Statements that end by returning the result. */
  Syntax body(Surroundings at) {
    ValueType result = Objects.requireNonNull(at.result);
    Step before =
        at.owner == null || result == BOOLEAN
            ? steps(at, 1, 3)
            : steps(at, 0, choices.oneIn(3) ? 2 : 0);
    return Syntax.of("#return #;\n", before.code(), returned(result, before.after()));
  }

  private Syntax returned(ValueType result, Surroundings at) {
    if (result == INT) {
      return Syntax.of("# + #", grammar.ints.any(at), choices.between(1, 999)).as(Syntax.Sort.INT);
    }
    return at.rank == MethodSignature.TOP && choices.oneIn(3)
        ? References.none(result)
        : grammar.value(result, at);
  }

  Syntax block(Surroundings at, int least, int most) {
    return steps(at, least, most).code();
  }

  /** Statements, then what {@code last} makes of the variables that they declare. */
  Syntax blockThen(Surroundings at, int least, int most, Function<Surroundings, Syntax> last) {
    Step before = steps(at, least, most);
    return Syntax.of("##", before.code(), last.apply(before.after()));
  }

  private Step steps(Surroundings start, int least, int most) {
    List<Syntax> code = new ArrayList<>();
    Surroundings at = start;
    for (int i = choices.between(least, most); i > 0; i--) {
      Step step = step(at);
      code.add(step.code().as(Syntax.Sort.STATEMENT));
      at = step.after();
    }
    return new Step(Syntax.join("", code), at);
  }

  private Step step(Surroundings at) {
    List<ClassModel> nestable =
        grammar.hierarchy.where(
            model -> model.kind == Kind.RECORD && model.parameters.contains(OBJECT));
    boolean mayChain =
        at.role == Surroundings.Role.KERNEL && at.result == null && at.depth > 2 && !hasChain;
    return choices
        .<Step>menu("step")
        .add("statement", 40, () -> new Step(statement(at), at))
        .add("declaration of a reference", 24, () -> declaration(grammar.referenceType(at), at))
        .add("declaration of a number", 3, () -> declaration(INT, at))
        .addIf(
            mayChain && !nestable.isEmpty(),
            "shared structure",
            2,
            () -> chain(choices.among(nestable), at))
        .pick();
  }

  private Step declaration(ValueType type, Surroundings at) {
    boolean nullable = ValueType.isReference(type) && choices.oneIn(4);
    Surroundings.Local local =
        new Surroundings.Local(
            grammar.fresh(type == INT ? "n" : "o"),
            type,
            (type == INT || grammar.merges(type)) && choices.oneIn(2),
            nullable);
    Syntax initial = nullable ? grammar.nullable(type, at) : grammar.value(type, at);
    return new Step(Syntax.of("# # = #;\n", type, local.name(), initial), at.with(local));
  }

  /** An object that holds the one before it wherever it can, so that its tree is exponential. */
  private Step chain(ClassModel type, Surroundings at) {
    hasChain = true;
    String name = grammar.fresh("o");
    Surroundings flat = at.deeper().deeper().deeper().deeper();
    List<Syntax> parts =
        type.parameters.stream()
            .map(part -> part == OBJECT ? Syntax.of(name) : grammar.nullable(part, flat))
            .toList();
    Syntax link =
        Syntax.of("# = new #(#);\n", name, type, Syntax.join(", ", parts))
            .as(Syntax.Sort.STATEMENT);
    int length = choices.oneIn(2) ? choices.between(1, 4) : LONGEST_CHAIN;
    return new Step(
        Syntax.of(
            "Object # = #;\n#",
            name,
            grammar.value(OBJECT, flat),
            Syntax.join("", Collections.nCopies(length, link))),
        at.with(new Surroundings.Local(name, OBJECT, true, false)));
  }

  Syntax observation(Surroundings at) {
    return Syntax.of("# += #;\n", output(), grammar.ints.any(at)).as(Syntax.Sort.STATEMENT);
  }

  private Syntax statement(Surroundings at) {
    Surroundings inner = at.deeper();
    boolean inKernel = at.role == Surroundings.Role.KERNEL;
    boolean mayThrow =
        at.role != Surroundings.Role.INITIALISER
            && (at.role != Surroundings.Role.CONSTRUCTOR || choices.oneIn(4));
    List<Surroundings.Local> assignable =
        at.localsOf(OBJECT).stream().filter(Surroundings.Local::assignable).toList();
    List<Surroundings.Local> arrays =
        at.locals.stream()
            .filter(
                local ->
                    local.type() instanceof ValueType.ArrayOf array
                        && array.element() != INT
                        && (grammar.uses(Feature.STORES_OF_ARRAYS)
                            || (array.element() instanceof ClassModel
                                && grammar.merges(array.element()))))
            .toList();
    List<Surroundings.Local> errors = at.localsOf(EXCEPTION);
    List<? extends ValueType> linkable =
        grammar.hierarchy.own().stream()
            .filter(type -> !grammar.members.fields(type, true, inner).isEmpty())
            .toList();
    ValueType linked = choices.among(linkable.isEmpty() ? grammar.hierarchy.own() : linkable);
    List<Supplier<Syntax>> links = grammar.members.fields(linked, true, inner);
    return choices
        .<Syntax>menu("statement")
        .add(
            "assignment",
            14,
            () ->
                Syntax.of(
                    "# # #;\n",
                    grammar.ints.target(inner),
                    choices.oneIn(2) ? "=" : "+=",
                    grammar.ints.any(inner)))
        .addIf(inKernel, "observation", 24, () -> observation(at))
        .addIf(
            !assignable.isEmpty(),
            "assignment of a reference",
            12,
            () -> reassignment(choices.among(assignable), at))
        .addIf(
            !arrays.isEmpty(),
            "store of a reference",
            16,
            () -> store(choices.among(arrays), inner))
        .addIf(
            !links.isEmpty(),
            "assignment of a reference field",
            12,
            () ->
                Syntax.of("# = #;\n", choices.among(links).get(), grammar.nullable(linked, inner)))
        .addIf(
            !at.isLeaf(),
            "if",
            10,
            () ->
                Syntax.of(
                    "if (#) {\n#}#\n",
                    grammar.conditions.any(inner),
                    block(inner, 1, 2),
                    choices.oneIn(2) ? "" : Syntax.optional(" else {\n#}", block(inner, 1, 2))))
        .addIf(!at.isLeaf(), "loop", 3, () -> loop(inner))
        .addIf(
            at.result != null && (at.result == INT || grammar.merges(at.result)),
            "early return",
            at.owner == null ? 40 : 6,
            () ->
                Syntax.of(
                    "if (#) return #;\n",
                    grammar.conditions.onNumbers(at),
                    returned(Objects.requireNonNull(at.result), inner)))
        .addIf(
            mayThrow,
            "throw",
            at.owner == null ? 2 : at.result == BOOLEAN ? 40 : 5,
            () -> Syntax.of("if (#) {\n#}\n", seldom(at), thrown(inner)))
        .addIf(
            mayThrow && !errors.isEmpty(),
            "throw of a value",
            16,
            () -> rethrow(choices.among(errors)))
        .addIf(inKernel && grammar.uses(Feature.TRY), "try", 25, () -> guarded(inner))
        .pick();
  }

  private Syntax seldom(Surroundings at) {
    return Syntax.of(
            "# == #",
            at.owner == null ? grammar.ints.leaf(at) : grammar.ints.any(at),
            choices.between(-1, 3))
        .as(Syntax.Sort.BOOLEAN);
  }

  private Syntax reassignment(Surroundings.Local local, Surroundings at) {
    Syntax value =
        local.nullable() ? grammar.nullable(local.type(), at) : grammar.value(local.type(), at);
    return Syntax.of("# = #;\n", local.name(), value);
  }

  private Syntax store(Surroundings.Local array, Surroundings at) {
    ValueType element = ((ValueType.ArrayOf) array.type()).element();
    Object index = element instanceof ValueType.ArrayOf ? choices.below(2) : grammar.ints.index(at);
    return Syntax.of("#[#] = #;\n", array.name(), index, grammar.value(element, at));
  }

  private Syntax loop(Surroundings at) {
    String counter = grammar.fresh("i");
    Surroundings inside = at.with(new Surroundings.Local(counter + "c", INT, false, false));
    return Syntax.of(
        "for (int i = 0; i < (# & 3); i++) {\nint ic = i;\n#}\n"
            .replaceAll("\\bi(c?)\\b", counter + "$1"),
        grammar.ints.leaf(at),
        block(inside, 1, 2));
  }

  private Syntax thrown(Surroundings at) {
    Object thrown =
        grammar.uses(Feature.RARE_THROWS) && choices.oneIn(2)
            ? choices.among(List.of("new Error()", "new AssertionError()"))
            : grammar.references.exception();
    return Syntax.of("#throw #;\n", block(at, 0, at.isLeaf() ? 0 : 1), thrown);
  }

  private static Syntax rethrow(Surroundings.Local error) {
    return Syntax.of("if (# != null) throw #;\n", error.name(), error.name());
  }

  /** The handlers name no class that a fault throws, since without checks a fault is undefined. */
  private Syntax guarded(Surroundings at) {
    Syntax attempt = choices.oneIn(5) ? block(at, 1, 2) : thrown(at);
    Syntax handler =
        Syntax.of(
            " catch (# #) {\n#}",
            choices.among(References.EXCEPTIONS),
            grammar.fresh("e"),
            observation(at));
    Syntax cleanup = Syntax.of(" finally {\n#}", observation(at));
    Syntax after =
        choices.among(
            List.of(
                handler,
                cleanup,
                Syntax.of(
                    "##", handler.as(Syntax.Sort.OPTIONAL), cleanup.as(Syntax.Sort.OPTIONAL))));
    return Syntax.of("if (#) {\ntry {\n#}#\n}\n", grammar.conditions.onNumbers(at), attempt, after);
  }
}
