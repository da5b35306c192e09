package dev.jspirv.conformance.javaobjects.grammar;

import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.EXCEPTION;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INT;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INTEGER;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.javaobjects.grammar.ClassModel.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Expressions of type boolean. */
final class Conditions {
  private final Productions grammar;
  private final Choices choices;

  Conditions(Productions grammar) {
    this.grammar = grammar;
    choices = grammar.choices;
  }

  Syntax any(Surroundings at) {
    return at.isLeaf() ? onNumbers(at) : compound(at).as(Syntax.Sort.BOOLEAN);
  }

  /** A test that some rows of input pass and others fail. */
  Syntax onNumbers(Surroundings at) {
    List<Surroundings.Local> locals = at.localsOf(INT);
    Object number = locals.isEmpty() ? choices.below(4) : choices.among(locals).name();
    return Syntax.of(
            choices.among(List.of("# > 0", "# < 2", "(# & 1) == 0", "(# & 2) != 0", "# == 1")),
            number)
        .as(Syntax.Sort.BOOLEAN);
  }

  private Syntax compound(Surroundings at) {
    Surroundings inner = at.deeper();
    return choices
        .<Syntax>menu("boolean")
        .add("test of a number", 5, () -> onNumbers(at))
        .add(
            "comparison",
            2,
            () -> Syntax.of("# < #", grammar.ints.any(inner), grammar.ints.any(inner)))
        .add(
            "short circuit",
            2,
            () -> Syntax.of("(# # #)", any(inner), choices.oneIn(2) ? "&&" : "||", any(inner)))
        .add(
            "null test",
            4,
            () ->
                Syntax.of(
                    "# # null",
                    grammar.nullable(grammar.referenceType(at), at),
                    choices.oneIn(2) ? "==" : "!="))
        .add(
            "instanceof",
            grammar.hierarchy.weight(4, Feature.CONSTANTS_OF_THEIR_OWN_CLASS),
            () -> instanceOf(at))
        .addIf(
            at.rank > 0,
            "equals",
            grammar.hierarchy.weight(6, Feature.EQUALITY),
            () -> equality(at))
        .add(
            "identity",
            grammar.hierarchy.weight(4, Feature.IDENTITY_OF_OBJECTS),
            () -> identity(at))
        .pick();
  }

  private Syntax instanceOf(Surroundings at) {
    ValueType type = grammar.referenceType(at);
    if (!grammar.testsClassOf(type)) return onNumbers(at);
    List<Object> tested = new ArrayList<>(grammar.hierarchy.own());
    tested.addAll(
        List.of(
            "Number",
            "Comparable",
            "Enum",
            "Cloneable",
            "java.io.Serializable",
            grammar.hierarchy.operator));
    if (type == EXCEPTION) tested = List.<Object>copyOf(References.EXCEPTIONS);
    return Syntax.of("(Object) # instanceof #", grammar.nullable(type, at), choices.among(tested));
  }

  private Syntax equality(Surroundings at) {
    ValueType left = comparable(at);
    ValueType right = choices.oneIn(3) ? comparable(at) : left;
    boolean enums =
        left instanceof ClassModel first
            && first.kind == Kind.ENUM
            && right instanceof ClassModel second
            && second.kind == Kind.ENUM;
    if (enums ? choices.oneIn(2) : grammar.uses(Feature.IDENTITY_OF_OBJECTS) && choices.oneIn(4)) {
      return Syntax.of(
          "Objects.equals(#, #)", grammar.nullable(left, at), grammar.nullable(right, at));
    }
    return Syntax.of(
        "#.equals((Object) #)",
        grammar.value(left, at),
        choices.oneIn(3) ? grammar.nullable(right, at) : grammar.value(right, at));
  }

  /** A type whose equals does not rest on identity. Whether two lambdas are one is unspecified. */
  private ValueType comparable(Surroundings at) {
    List<ValueType> types = new ArrayList<>(List.of(INTEGER));
    types.addAll(
        grammar.hierarchy.where(
            model ->
                grammar.references.exist(model, at)
                    && (model.kind == Kind.ENUM
                        || (model.kind == Kind.RECORD
                            && (grammar.uses(Feature.IDENTITY_OF_OBJECTS)
                                || comparesByValue(model)))
                        || model.member(MethodSignature.EQUALS).isPresent())));
    return choices.among(types);
  }

  private static boolean comparesByValue(ValueType type) {
    if (!(type instanceof ClassModel model)) return type == INT || type == INTEGER;
    return model.kind == Kind.ENUM
        || model.member(MethodSignature.EQUALS).isPresent()
        || (model.kind == Kind.RECORD
            && model.parameters.stream().allMatch(Conditions::comparesByValue));
  }

  private Syntax identity(Surroundings at) {
    ValueType type = grammar.referenceType(at);
    boolean hasIdentity =
        type instanceof ClassModel model
            ? model.kind == Kind.ENUM
                || (!model.isInterface() && grammar.uses(Feature.IDENTITY_OF_OBJECTS))
            : type instanceof ValueType.ArrayOf
                && (grammar.uses(Feature.IDENTITY_OF_OBJECTS) || choices.oneIn(8));
    if (hasIdentity) {
      return Syntax.of("# == #", grammar.value(type, at), grammar.nullable(type, at));
    }
    boolean atInitialisation =
        at.role == Surroundings.Role.INITIALISER
            || (at.role == Surroundings.Role.CONSTRUCTOR
                && Objects.requireNonNull(at.owner).kind == Kind.ENUM);
    if (!atInitialisation && !(grammar.uses(Feature.IDENTITY_OF_OBJECTS) && choices.oneIn(3))) {
      return onNumbers(at);
    }
    // The JLS, 5.1.7, promises one box for each number from -128 to 127, and says nothing of
    // others.
    String box =
        choices.among(
            List.of(
                "Integer.valueOf(#)",
                "Long.valueOf(#)",
                "Short.valueOf((short) #)",
                "Character.valueOf((char) #)"));
    String small = box.replace("#", "(# & 1)");
    return Syntax.of(small + " == " + small, grammar.ints.leaf(at), grammar.ints.leaf(at));
  }
}
