package dev.jspirv.conformance.javaobjects.grammar;

import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INT;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INTEGER;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.NUMBER;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.OBJECT;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.javaobjects.grammar.ClassModel.Kind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Chooses the classes of a program and their members, so that the declarations are legal. */
final class Hierarchy {
  private final Choices choices;
  private final boolean modern;
  private final Set<Feature> features;
  private final ClassModel enumBase = new ClassModel("Enum", Kind.CLASS, Home.JDK, null, List.of());

  final ClassModel operator = jdkInterface("IntUnaryOperator", MethodSignature.OPERATOR);

  /** The JDK's interfaces that the program may use, then its own classes in order. */
  final List<ClassModel> all = new ArrayList<>();

  /** With {@code modern} it may use what Java 8 lacks. */
  Hierarchy(Choices choices, boolean modern, Set<Feature> features) {
    this.choices = choices;
    this.modern = modern;
    this.features = features;
    enumBase.declare(MethodSignature.ORDINAL, Access.PUBLIC, MethodModel.Form.CONCRETE, INT);
    all.add(operator);
    if (choices.oneIn(3)) all.add(jdkInterface("ToIntFunction<Integer>", MethodSignature.UNBOXER));
    if (choices.oneIn(3)) all.add(jdkInterface("IntFunction<Number>", MethodSignature.BOXER));
    int count = choices.between(3, 8);
    for (int i = 0; i < count; i++) all.add(declare(i));
  }

  private static ClassModel jdkInterface(String name, MethodSignature method) {
    ClassModel model = new ClassModel(name, Kind.INTERFACE, Home.JDK, null, List.of());
    model.declare(method, Access.PUBLIC, MethodModel.Form.ABSTRACT, method.result());
    return model;
  }

  /** The weight of an option that a feature favours. */
  int weight(int usual, Feature favouring) {
    return features.contains(favouring) ? 6 * usual : usual;
  }

  List<ClassModel> own() {
    return where(model -> model.home != Home.JDK);
  }

  List<ClassModel> where(Predicate<ClassModel> test) {
    return all.stream().filter(test).toList();
  }

  private ClassModel declare(int number) {
    Kind kind =
        choices
            .<Kind>menu("declaration")
            .add("class", 8, () -> Kind.CLASS)
            .add("abstract class", 1, () -> Kind.ABSTRACT_CLASS)
            .add("interface", number < 2 ? 20 : 4, () -> Kind.INTERFACE)
            .add("enum", 4, () -> Kind.ENUM)
            .addIf(
                modern,
                "record",
                features.contains(Feature.EQUALITY) && number > 1 ? 12 : 4,
                () -> Kind.RECORD)
            .pick();
    List<ClassModel> bases = where(ClassModel::isExtensible);
    ClassModel superclass =
        switch (kind) {
          case CLASS, ABSTRACT_CLASS -> bases.isEmpty() || choices.oneIn(5) ? null : latest(bases);
          case ENUM -> enumBase;
          case INTERFACE, RECORD -> null;
        };
    List<ClassModel> interfaces =
        choices.several(0, 2, () -> latest(where(ClassModel::isInterface))).stream()
            .distinct()
            .toList();
    Home home = choices.oneIn(3) ? Home.LIB : Home.APP;
    ClassModel model =
        new ClassModel(kind.name().substring(0, 1) + number, kind, home, superclass, interfaces);
    if (kind == Kind.ENUM) {
      model.constants.addAll(List.of("A", "B", "C").subList(0, choices.between(1, 3)));
    }
    addState(model);
    addStatics(model);
    addMethods(model);
    return model;
  }

  /** Favours the last, so that hierarchies grow deep. */
  private ClassModel latest(List<ClassModel> models) {
    return choices.oneIn(2) ? models.getLast() : choices.among(models);
  }

  private void addState(ClassModel model) {
    if (model.isInterface()) return;
    if (model.kind == Kind.RECORD) {
      for (String name : List.of("a", "b", "c").subList(0, choices.between(1, 3))) {
        ValueType type = choices.oneIn(3) ? INT : held(model);
        model.parameters.add(type);
        model.fields.add(new FieldModel(model, name, type, Access.PUBLIC, FieldModel.Form.FINAL));
      }
      return;
    }
    model.parameters.add(INT);
    if (features.contains(Feature.LINKED_OBJECTS) || choices.oneIn(2)) {
      model.parameters.add(held(model));
    }
    for (String name : List.of("x", "y")) {
      if (choices.oneIn(3)) continue;
      boolean mutable =
          features.contains(Feature.MUTABLE_FIELDS) && model.kind != Kind.ENUM && choices.oneIn(3);
      addField(model, name, INT, mutable ? FieldModel.Form.MUTABLE : FieldModel.Form.FINAL);
    }
    if (model.parameters.size() > 1 && choices.oneIn(2)) {
      ValueType type = model.parameters.getLast();

      boolean mutable =
          features.contains(Feature.MUTABLE_FIELDS)
              && model.kind != Kind.ENUM
              && type instanceof ClassModel
              && choices.oneIn(2);
      addField(model, "link", type, mutable ? FieldModel.Form.MUTABLE : FieldModel.Form.FINAL);
    }
  }

  /** The type of a reference that an object of this class is given. */
  private ValueType held(ClassModel model) {
    return choices
        .<ValueType>menu("held type")
        .add("holds an object", model.kind == Kind.RECORD ? 3 : 1, () -> OBJECT)
        .add("holds a box", 2, () -> INTEGER)
        .add("holds an array", 1, () -> ValueType.INTS)
        .add("holds another class", weight(5, Feature.EQUALITY), () -> latest(all))
        .addIf(
            model.isExtensible(),
            "holds its own class",
            weight(4, Feature.LINKED_OBJECTS),
            () -> model)
        .pick();
  }

  private void addStatics(ClassModel model) {
    if (choices.oneIn(2)) addField(model, "T", ValueType.INTS, FieldModel.Form.STATIC);
    if (choices.oneIn(5)) addField(model, "N", INT, FieldModel.Form.STATIC);
    if (features.contains(Feature.CONSTANTS_OF_THEIR_OWN_CLASS) && model.isExtensible()) {
      for (String name : List.of("R", "S")) addField(model, name, model, FieldModel.Form.STATIC);
    } else if (choices.oneIn(4)) {
      ValueType type = choices.among(List.of(INTEGER, OBJECT, model, choices.among(all)));
      addField(model, "R", type, FieldModel.Form.STATIC);
    }
  }

  private void addField(ClassModel model, String name, ValueType type, FieldModel.Form form) {
    Access access = model.isInterface() ? Access.PUBLIC : atLeast(Access.PRIVATE);
    model.fields.add(new FieldModel(model, name, type, access, form));
  }

  private Access atLeast(Access least) {
    return choices.among(List.copyOf(EnumSet.range(least, Access.PUBLIC)));
  }

  private void addMethods(ClassModel model) {
    List<MethodSignature> above = List.copyOf(model.signatures());
    List<MethodSignature> elsewhere =
        own().stream().flatMap(other -> other.methods.keySet().stream()).toList();
    for (int i = choices.between(1, 3); i > 0; i--) {
      MethodSignature signature =
          choices
              .<MethodSignature>menu("signature")
              .add("plain method", 8, () -> choices.among(MethodSignature.PLAIN))
              .addIf(!above.isEmpty(), "redeclared method", 8, () -> choices.among(above))
              .addIf(
                  !elsewhere.isEmpty(),
                  "method like another class's",
                  4,
                  () -> choices.among(elsewhere))
              .add(
                  "namesake of a JDK method",
                  4,
                  () -> choices.among(MethodSignature.namesakes(model)))
              .add("static method", 1, () -> MethodSignature.STATIC)
              .add("equals", weight(2, Feature.EQUALITY), () -> MethodSignature.EQUALS)
              .add("hashCode", 1, () -> MethodSignature.HASH_CODE)
              .pick();
      if (mayDeclare(model, signature)) addMethod(model, signature);
    }
    for (MethodSignature signature : above) {
      if (mayDeclare(model, signature) && mustDeclare(model, signature)) {
        addMethod(model, signature);
      }
    }
  }

  private static boolean isOfObject(MethodSignature signature) {
    return signature.equals(MethodSignature.EQUALS) || signature.equals(MethodSignature.HASH_CODE);
  }

  private static boolean mayDeclare(ClassModel model, MethodSignature signature) {
    if (model.methods.containsKey(signature)) return false;
    if (isOfObject(signature)) return !model.isInterface() && model.kind != Kind.ENUM;
    boolean isFinalInEnum =
        signature.equals(MethodSignature.ORDINAL)
            || (signature.name().equals("compareTo") && model.equals(signature.parameter()));
    return model.kind != Kind.ENUM || !isFinalInEnum;
  }

  /**
   * Whether what it would inherit is missing, in conflict, or too weak (JLS 8.4.8.3 and 8.4.8.4).
   */
  private static boolean mustDeclare(ClassModel model, MethodSignature signature) {
    List<MethodModel> promised = model.fromInterfaces(signature);
    Optional<MethodModel> inherited = model.fromClasses(signature);
    if (promised.size() > 1) return true;
    if (inherited.isPresent() && !promised.isEmpty()) {
      MethodModel method = inherited.get();
      if (method.access() != Access.PUBLIC
          || !ValueType.isSubtype(method.result(), promised.getFirst().result())) {
        return true;
      }
    }
    boolean mayBeAbstract = model.isInterface() || model.kind == Kind.ABSTRACT_CLASS;
    boolean blocked =
        inherited.isEmpty()
            && model.overridden(signature).stream().anyMatch(each -> !each.owner().isInterface());
    return (blocked && !promised.isEmpty())
        || (!mayBeAbstract
            && model
                .member(signature)
                .filter(each -> each.form() == MethodModel.Form.ABSTRACT)
                .isPresent());
  }

  private void addMethod(ClassModel model, MethodSignature signature) {
    Access least = isOfObject(signature) ? Access.PUBLIC : Access.PRIVATE;
    ValueType result = signature.result();
    for (MethodModel above : model.overridden(signature)) {
      if (above.access().compareTo(least) > 0) least = above.access();
      if (ValueType.isSubtype(above.result(), result)) result = above.result();
    }
    if (result == NUMBER && choices.oneIn(2)) result = INTEGER;
    Access access = atLeast(least);
    if (model.isInterface() && (access != Access.PRIVATE || !modern || choices.oneIn(2))) {
      access = Access.PUBLIC;
    }
    model.declare(signature, access, form(model, signature, access), result);
  }

  private MethodModel.Form form(ClassModel model, MethodSignature signature, Access access) {
    if (signature.equals(MethodSignature.STATIC)) return MethodModel.Form.STATIC;
    if (access == Access.PRIVATE) {
      return choices.oneIn(4) ? MethodModel.Form.STATIC : MethodModel.Form.CONCRETE;
    }
    // An interface mostly keeps to one abstract method, so that lambdas can implement it.
    boolean isAbstract =
        model.isInterface()
            ? choices.below(10) < (model.abstractMethods().isEmpty() ? 6 : 1)
            : model.kind == Kind.ABSTRACT_CLASS && access != Access.PACKAGE && choices.oneIn(2);
    return isAbstract ? MethodModel.Form.ABSTRACT : MethodModel.Form.CONCRETE;
  }
}
