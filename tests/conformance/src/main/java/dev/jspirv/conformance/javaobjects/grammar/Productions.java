package dev.jspirv.conformance.javaobjects.grammar;

import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.BOOLEAN;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.EXCEPTION;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INT;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INTEGER;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.OBJECT;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.javaobjects.grammar.ClassModel.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the parts of the grammar share: the decisions, the classes, and each other. */
final class Productions {
  /** A static method of the main class, which can take and give any type. */
  record Helper(String name, List<ValueType> parameters, ValueType result) {}

  /** A static field, and a class that it is a member of. */
  record StaticUse(ClassModel through, FieldModel field) {
    @Override
    public String toString() {
      return through + "." + field.name();
    }
  }

  final Choices choices;
  final boolean modern;

  final Hierarchy hierarchy;
  final List<Helper> helpers = new ArrayList<>();
  final IntExpressions ints;
  final Conditions conditions;
  final References references;
  final MemberUses members;
  final StatementForms statements;
  private final Set<Feature> features;
  private int names;

  Productions(Choices choices, boolean modern) {
    this.choices = choices;
    this.modern = modern;
    features = Feature.choose(choices);
    hierarchy = new Hierarchy(choices, modern, features);
    ints = new IntExpressions(this);
    conditions = new Conditions(this);
    references = new References(this);
    members = new MemberUses(this);
    statements = new StatementForms(this);
  }

  boolean uses(Feature feature) {
    return features.contains(feature);
  }

  /** Whether a reference of this type may depend on the path taken, without a likely refusal. */
  boolean merges(ValueType type) {
    if (uses(Feature.MERGES_OF_MUTABLE_OBJECTS) || type.equals(ValueType.INTS)) return true;
    return !(type instanceof ValueType.ArrayOf)
        && hierarchy
            .where(model -> ValueType.isSubtype(model, type) && isMutable(model, new HashSet<>()))
            .isEmpty();
  }

  private boolean isMutable(ClassModel model, Set<ClassModel> seen) {
    if (!seen.add(model)) return false;
    if (model.superclass != null && isMutable(model.superclass, seen)) return true;
    return model.fields.stream()
        .anyMatch(
            field ->
                field.form() == FieldModel.Form.MUTABLE
                    || (field.form() == FieldModel.Form.FINAL
                        && !hierarchy
                            .where(
                                held ->
                                    ValueType.isSubtype(held, field.type())
                                        && isMutable(held, seen))
                            .isEmpty()));
  }

  /** Whether a value of this type may have its class tested. */
  boolean testsClassOf(ValueType type) {
    return uses(Feature.TYPE_TESTS_OF_LAMBDAS)
        || hierarchy
            .where(
                model ->
                    model.isFunctional()
                        && (model.home == Home.JDK || uses(Feature.LAMBDAS_OF_OWN_INTERFACES))
                        && ValueType.isSubtype(model, type))
            .isEmpty();
  }

  String fresh(String prefix) {
    return prefix + names++;
  }

  /** An expression of exactly this type, which is seldom null. */
  Syntax value(ValueType type, Surroundings at) {
    if (type == INT) return ints.any(at);
    return type == BOOLEAN ? conditions.any(at) : references.of(type, at);
  }

  /** An expression of exactly this type, which is often null if it is a reference. */
  Syntax nullable(ValueType type, Surroundings at) {
    return ValueType.isReference(type) ? references.nullable(type, at) : value(type, at);
  }

  Syntax arguments(List<ValueType> parameters, Surroundings at) {
    return Syntax.join(
        ", ",
        parameters.stream()
            .map(type -> choices.oneIn(2) ? nullable(type, at) : value(type, at))
            .toList());
  }

  /** A reference type of which there are values here; often that of a variable. */
  ValueType referenceType(Surroundings at) {
    List<ClassModel> classes = hierarchy.where(model -> references.exist(model, at));
    List<ValueType> held =
        at.localsOf(OBJECT).stream()
            .filter(local -> !local.nullable() || at.owner == null)
            .map(Surroundings.Local::type)
            .toList();
    List<ValueType> given =
        helpers.stream().map(Helper::result).filter(ValueType::isReference).toList();
    List<ClassModel> elements =
        classes.stream()
            .filter(model -> model.kind == Kind.ENUM || model.kind == Kind.RECORD)
            .toList();
    return choices
        .<ValueType>menu("type")
        .add("box", 2, () -> INTEGER)
        .add("class type", 14, () -> choices.among(classes))
        .addIf(!held.isEmpty(), "type of a variable", 8, () -> choices.among(held))
        .addIf(
            at.owner == null && !given.isEmpty(),
            "type that a helper gives",
            8,
            () -> choices.among(given))
        .add("Object", 2, () -> OBJECT)
        .add("array", 2, () -> ValueType.INTS)
        .add("array of arrays", uses(Feature.STORES_OF_ARRAYS) ? 20 : 2, () -> ValueType.ROWS)
        .addIf(
            !elements.isEmpty(),
            "array of objects",
            1,
            () -> new ValueType.ArrayOf(choices.among(elements)))
        .addIf(at.owner == null, "exception", 1, () -> EXCEPTION)
        .pick();
  }

  /**
   * The classes whose static state this code may read. Those are mostly declared before its own,
   * since a cycle of initialisers tends to read null.
   */
  List<ClassModel> initialisedFor(Surroundings at) {
    List<ClassModel> own = hierarchy.own();
    if (at.owner == null) return own;
    // An enum's constructor cannot name its own static fields (JLS 8.9.2).
    boolean seesOwn = at.role == Surroundings.Role.METHOD && !mayStartCycle(at);
    return own.subList(0, own.indexOf(at.owner) + (seesOwn ? 1 : 0));
  }

  /** Whether this code may run for an initialiser, in a program that is meant to have no cycle. */
  boolean mayStartCycle(Surroundings at) {
    boolean reached =
        at.role == Surroundings.Role.INITIALISER || at.rank <= MethodSignature.CONSTRUCTOR;
    return at.owner != null && reached && !uses(Feature.CYCLES_OF_INITIALISERS);
  }

  List<StaticUse> statics(List<ClassModel> classes, ValueType type, Surroundings at) {
    List<StaticUse> uses = new ArrayList<>();
    for (ClassModel through : classes) {
      for (FieldModel field : through.memberFields()) {
        if (field.form() == FieldModel.Form.STATIC
            && ValueType.isSubtype(field.type(), type)
            && at.sees(field.access(), field.owner())) {
          uses.add(new StaticUse(through, field));
        }
      }
    }
    return uses;
  }

  List<Helper> helpersGiving(ValueType type, Surroundings at) {
    if (at.owner != null || at.rank < MethodSignature.TOP) return List.of();
    return helpers.stream().filter(helper -> helper.result().equals(type)).toList();
  }

  Syntax call(Helper helper, Surroundings at) {
    return Syntax.of("#(#)", helper.name(), arguments(helper.parameters(), at));
  }
}
