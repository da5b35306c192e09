package dev.jspirv.conformance.javaobjects.grammar;

import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INT;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INTEGER;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.NUMBER;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.OBJECT;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.javaobjects.grammar.ClassModel.Kind;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Expressions of type int, through which a program shows what its objects did. */
final class IntExpressions {
  private final Productions grammar;
  private final Choices choices;

  IntExpressions(Productions grammar) {
    this.grammar = grammar;
    choices = grammar.choices;
  }

  Syntax any(Surroundings at) {
    return (at.isLeaf() ? leaf(at) : compound(at.deeper())).as(Syntax.Sort.INT);
  }

  Syntax leaf(Surroundings at) {
    List<Surroundings.Local> locals = at.localsOf(INT);
    if (locals.isEmpty() || choices.oneIn(3)) return Syntax.of("#", choices.between(2, 99));
    return Syntax.of(choices.among(locals).name());
  }

  /** An index into two elements, which is seldom out of bounds. */
  Syntax index(Surroundings at) {
    if (grammar.modern
        && !at.isLeaf()
        && grammar.uses(Feature.STORES_OF_ARRAYS)
        && choices.oneIn(2)) {
      return Syntax.of("(# & 1)", withStatements(at.deeper())).as(Syntax.Sort.INT);
    }
    if (choices.oneIn(2)) return Syntax.of("#", choices.below(2));
    boolean wild = at.owner == null && choices.oneIn(30);
    return Syntax.of(wild ? "(# & 2)" : "(# & 1)", any(at)).as(Syntax.Sort.INT);
  }

  private Syntax compound(Surroundings at) {
    MemberUses members = grammar.members;
    List<ClassModel> classes = grammar.initialisedFor(at);
    List<Productions.StaticUse> tables = grammar.statics(classes, ValueType.INTS, at);
    List<Productions.StaticUse> numbers = grammar.statics(classes, INT, at);
    List<Productions.Helper> helpers = grammar.helpersGiving(INT, at);
    List<ClassModel> enums =
        grammar.hierarchy.where(
            model -> model.kind == Kind.ENUM && grammar.references.exist(model, at));
    List<Surroundings.Local> nullable =
        at.locals.stream().filter(Surroundings.Local::nullable).toList();
    Menu<Syntax> menu = choices.menu("int");
    menu.addIf(
        !nullable.isEmpty(),
        "use after a null test",
        12,
        () -> ifPresent(choices.among(nullable), at));
    menu.add("variable or literal", at.owner == null ? 2 : 10, () -> leaf(at));
    addOneOf(menu, "call", 22, members.calls(INT, at));
    addOneOf(menu, "call on this or super", 14, members.ownCalls(at));
    addOneOf(menu, "static call", 2, members.staticCalls(at));
    addOneOf(
        menu,
        "field",
        grammar.hierarchy.weight(12, Feature.LINKED_OBJECTS),
        members.fields(INT, false, at));
    return menu.add(
            "arithmetic",
            8,
            () ->
                Syntax.of(
                    "(# # #)", any(at), choices.among(List.of("+", "-", "^", "* 3 +")), any(at)))
        .add(
            "conditional",
            3,
            () -> Syntax.of("(# ? # : #)", grammar.conditions.any(at), any(at), any(at)))
        .add(
            "truth",
            at.owner == null ? grammar.hierarchy.weight(10, Feature.EQUALITY) : 6,
            () -> truth(grammar.conditions.any(at)))
        .addIf(
            !tables.isEmpty(),
            "table element",
            7,
            () -> Syntax.of("#[#]", choices.among(tables), index(at)))
        .addIf(!numbers.isEmpty(), "static number", 2, () -> Syntax.of("#", choices.among(numbers)))
        .addIf(!helpers.isEmpty(), "helper", 5, () -> grammar.call(choices.among(helpers), at))
        .add("element", hasArrays(at) ? 8 : 1, () -> element(at))
        .add("unboxing", 2, () -> unboxed(at))
        .addIf(!enums.isEmpty(), "enum method", 3, () -> ofEnum(choices.among(enums), at))
        .add(
            "side effect",
            3,
            () -> Syntax.of(choices.among(List.of("(# += 5)", "#++", "(# = 7)")), target(at)))
        .addIf(
            grammar.modern && at.owner == null,
            "statements in an expression",
            3,
            () -> withStatements(at))
        .addIf(grammar.modern, "pattern switch", 1, () -> patternSwitch(at))
        .addIf(
            at.owner == null && grammar.uses(Feature.RARE_THROWS),
            "character of a string",
            3,
            () -> Syntax.of("(int) \"hello\".charAt(# % 6)", any(at)))
        .pick();
  }

  private Syntax ifPresent(Surroundings.Local local, Surroundings at) {
    return Syntax.of(
        "(# == null ? # : #)",
        local.name(),
        leaf(at),
        compound(at.knowingPresent(local)).as(Syntax.Sort.INT));
  }

  private static Syntax truth(Syntax condition) {
    return Syntax.of("(# ? 1 : 0)", condition);
  }

  void addOneOf(Menu<Syntax> menu, String option, int weight, List<Supplier<Syntax>> uses) {
    menu.addIf(!uses.isEmpty(), option, weight, () -> choices.among(uses).get());
  }

  private static boolean hasArrays(Surroundings at) {
    return at.locals.stream().anyMatch(local -> local.type() instanceof ValueType.ArrayOf);
  }

  private Syntax element(Surroundings at) {
    return !at.localsOf(ValueType.ROWS).isEmpty() && choices.oneIn(2)
        ? Syntax.of(
            "#[#][#]", grammar.references.of(ValueType.ROWS, at), index(at), choices.below(2))
        : Syntax.of("#[#]", grammar.references.of(ValueType.INTS, at), index(at));
  }

  /** A variable, field or element that can be assigned. */
  Syntax target(Surroundings at) {
    List<Surroundings.Local> locals =
        at.localsOf(INT).stream().filter(Surroundings.Local::assignable).toList();
    Menu<Syntax> menu = choices.menu("target");
    menu.add("assigned element", hasArrays(at) ? 6 : 1, () -> element(at));
    addOneOf(menu, "assigned field", 8, grammar.members.fields(INT, true, at));
    return menu.addIf(
            !locals.isEmpty(),
            "assigned variable",
            3,
            () -> Syntax.of(choices.among(locals).name()))
        .addIf(
            at.role == Surroundings.Role.KERNEL, "assigned output", 3, grammar.statements::output)
        .pick();
  }

  private Syntax unboxed(Surroundings at) {
    return choices.oneIn(2)
        ? Syntax.of("#.intValue()", grammar.references.of(NUMBER, at))
        : Syntax.of(
            choices.among(List.of("(int) #", "#.hashCode()", "#.compareTo(7)")),
            grammar.references.of(INTEGER, at));
  }

  private Syntax ofEnum(ClassModel type, Surroundings at) {
    Syntax value = grammar.references.of(type, at);
    return choices
        .<Syntax>menu("enum method")
        .add("ordinal", 2, () -> Syntax.of("#.ordinal()", value))
        .add(
            "compareTo",
            2,
            () ->
                Syntax.of(
                    "#.compareTo(#)",
                    value,
                    at.owner == null && choices.oneIn(4)
                        ? grammar.nullable(type, at)
                        : grammar.value(type, at)))
        .addIf(
            grammar.modern && !(type == at.owner && at.role == Surroundings.Role.CONSTRUCTOR),
            "enum switch",
            2,
            () ->
                Syntax.of(
                    "(switch (#) { case # -> #; default -> #; })",
                    value,
                    choices.among(type.constants),
                    any(at),
                    any(at)))
        .pick();
  }

  /** Statements that run while other operands wait on the JVM's stack. */
  private Syntax withStatements(Surroundings at) {
    return Syntax.of(
        "(switch (# & 1) {\ncase 1 -> {\n#yield #;\n}\ndefault -> #;\n})",
        leaf(at),
        grammar.statements.block(at.withoutReturn(), 1, 2),
        leaf(at),
        leaf(at));
  }

  private Syntax patternSwitch(Surroundings at) {
    ClassModel type = choices.among(grammar.hierarchy.own());
    ValueType selector =
        choices.among(
            Stream.concat(
                    Stream.of(OBJECT),
                    type.parents().stream().filter(parent -> parent.home != Home.JDK))
                .toList());
    if (!grammar.testsClassOf(selector)) return leaf(at);
    String name = grammar.fresh("p");
    Surroundings matched = at.withParameter(name, type);
    return Syntax.of(
        "(switch (#) { case # # -> #; #default -> #; })",
        grammar.nullable(selector, at),
        type,
        name,
        any(matched),
        at.owner == null && choices.oneIn(4) ? "" : "case null -> 0; ",
        leaf(at));
  }
}
