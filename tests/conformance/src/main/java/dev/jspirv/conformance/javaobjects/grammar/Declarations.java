package dev.jspirv.conformance.javaobjects.grammar;

import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INT;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.javaobjects.grammar.ClassModel.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the classes of a {@link Hierarchy}, with bodies for their members. */
final class Declarations {
  private final Productions grammar;
  private final Choices choices;

  Declarations(Productions grammar) {
    this.grammar = grammar;
    choices = grammar.choices;
  }

  Syntax of(ClassModel model) {
    List<Syntax> members = new ArrayList<>();
    if (model.kind == Kind.ENUM) members.add(constants(model));
    for (FieldModel field : model.fields) {
      if (field.form() == FieldModel.Form.STATIC) {
        members.add(staticField(field));
      } else if (model.kind != Kind.RECORD) {
        members.add(
            Syntax.optional(
                "### #;\n",
                field.access(),
                field.form() == FieldModel.Form.FINAL ? Syntax.optional("final ") : "",
                field.type(),
                field.name()));
      }
    }
    if (!model.isInterface()) {
      if (grammar.uses(Feature.STATIC_BLOCKS)) {
        if (choices.oneIn(2)) members.add(staticBlock(model));
        members.add(Syntax.optional("public static void load#() {}\n", model));
      }
      members.add(model.kind == Kind.RECORD ? compactConstructor(model) : constructor(model));
    }
    for (MethodModel method : model.methods.values()) members.add(method(method));
    return Syntax.optional("public # {\n#}\n", header(model), Syntax.join("", members));
  }

  private static Syntax header(ClassModel model) {
    String keyword =
        switch (model.kind) {
          case CLASS -> "static class";
          case ABSTRACT_CLASS -> "abstract static class";
          case INTERFACE -> "interface";
          case ENUM -> "enum";
          case RECORD -> "record";
        };
    String components =
        model.kind != Kind.RECORD
            ? ""
            : model.fields.stream()
                .filter(field -> field.form() != FieldModel.Form.STATIC)
                .map(field -> field.type() + " " + field.name())
                .collect(Collectors.joining(", ", "(", ")"));
    Object base =
        model.superclass == null || model.kind == Kind.ENUM
            ? ""
            : Syntax.optional(" extends #", model.superclass);
    Object interfaces = "";
    if (!model.interfaces.isEmpty()) {
      Object second =
          model.interfaces.size() > 1 ? Syntax.optional(", #", model.interfaces.getLast()) : "";
      interfaces =
          Syntax.optional(
              " # ##",
              model.isInterface() ? "extends" : "implements",
              model.interfaces.getFirst(),
              second);
    }
    return Syntax.of("# ####", keyword, model, components, base, interfaces);
  }

  static Surroundings initialiser(ClassModel model) {
    return Surroundings.in(
        model, Surroundings.Role.INITIALISER, MethodSignature.CONSTRUCTOR + 1, null);
  }

  private Syntax constants(ClassModel model) {
    List<MethodModel> open =
        model.memberMethods().stream()
            .filter(
                method ->
                    method.form() == MethodModel.Form.CONCRETE
                        && method.access() != Access.PRIVATE
                        && !method.signature().equals(MethodSignature.ORDINAL))
            .toList();
    List<Syntax> constants = new ArrayList<>();
    for (String name : model.constants) {
      Object body = "";
      if (!open.isEmpty() && choices.oneIn(3)) {
        MethodModel method = choices.among(open);
        // Its own super is the enum, so it is not offered this.
        Surroundings at =
            Surroundings.in(
                model, Surroundings.Role.METHOD, method.signature().rank(), method.result());
        body = Syntax.optional(" {\n#}", grammar.statements.method("public ", method, at));
      }
      constants.add(
          Syntax.optional(
              "#(#)#,\n", name, grammar.arguments(model.parameters, initialiser(model)), body));
    }
    return Syntax.of("#;\n", Syntax.join("", constants));
  }

  private Syntax staticField(FieldModel field) {
    ClassModel owner = field.owner();
    String modifiers = owner.isInterface() ? "" : field.access() + "static final ";
    Surroundings at = choices.oneIn(2) ? initialiser(owner) : initialiser(owner).deeper();
    return Syntax.optional(
        "## # = #;\n", modifiers, field.type(), field.name(), grammar.value(field.type(), at));
  }

  /** Fills tables of this class and of others, and makes other classes do so. */
  private Syntax staticBlock(ClassModel model) {
    Surroundings at = initialiser(model);
    List<ClassModel> own = grammar.hierarchy.own();
    List<Productions.StaticUse> tables =
        grammar.statics(own.subList(0, own.indexOf(model) + 1), ValueType.INTS, at);
    List<Syntax> statements =
        choices.several(
            1,
            2,
            () ->
                choices
                    .<Syntax>menu("initialiser")
                    .add("initialisation of another class", 2, this::load)
                    .addIf(
                        !tables.isEmpty(),
                        "store to a table",
                        4,
                        () ->
                            Syntax.of(
                                "#[#] # #;\n",
                                choices.among(tables),
                                choices.below(2),
                                choices.oneIn(2) ? "=" : "+=",
                                grammar.ints.any(at.deeper())))
                    .pick()
                    .as(Syntax.Sort.STATEMENT));
    return Syntax.optional("static {\n#}\n", Syntax.join("", statements));
  }

  /** A statement that does nothing but initialise a class. */
  Syntax load() {
    List<ClassModel> classes = grammar.hierarchy.where(model -> !model.isInterface());
    if (classes.isEmpty()) return Syntax.of("");
    ClassModel loaded = choices.among(classes);
    return Syntax.of("#.load#();\n", loaded, loaded);
  }

  private Syntax compactConstructor(ClassModel model) {
    if (model.parameters.getFirst() != INT || !choices.oneIn(3)) return Syntax.of("");
    return Syntax.optional("public # {\na = a * 2 + 1;\n}\n", model);
  }

  /** Its expressions may use {@code this} before every field is set. */
  private Syntax constructor(ClassModel model) {
    Surroundings at =
        Surroundings.in(model, Surroundings.Role.CONSTRUCTOR, MethodSignature.CONSTRUCTOR, null);
    List<String> parameters = new ArrayList<>();
    for (ValueType type : model.parameters) {
      String name = grammar.fresh("p");
      parameters.add(type + " " + name);
      at = at.with(new Surroundings.Local(name, type, false, ValueType.isReference(type)));
    }
    List<Syntax> statements = new ArrayList<>();
    if (model.superclass != null && model.kind != Kind.ENUM) {
      statements.add(
          Syntax.optional(
              "super(#);\n", grammar.arguments(model.superclass.parameters, at.deeper())));
    }
    Surroundings inside =
        grammar.uses(Feature.LINKED_OBJECTS) || choices.oneIn(2) ? at.withThis() : at;
    statements.add(
        grammar.statements.blockThen(
            inside, 0, choices.oneIn(3) ? 2 : 0, after -> assignments(model, after)));
    return Syntax.optional(
        "##(#) {\n#}\n",
        model.kind == Kind.ENUM ? "" : "public ",
        model,
        String.join(", ", parameters),
        Syntax.join("", statements));
  }

  private Syntax assignments(ClassModel model, Surroundings at) {
    List<Syntax> assignments = new ArrayList<>();
    for (FieldModel field : model.fields) {
      if (field.form() == FieldModel.Form.STATIC) continue;
      Syntax value =
          grammar.nullable(
              field.type(),
              grammar.uses(Feature.LINKED_OBJECTS) || choices.oneIn(2) ? at : at.deeper().deeper());
      assignments.add(Syntax.of("this.# = #;\n", field.name(), value).as(Syntax.Sort.STATEMENT));
    }
    return Syntax.join("", assignments);
  }

  private Syntax method(MethodModel method) {
    boolean isDefault = method.owner().isInterface() && method.access() == Access.PUBLIC;
    String modifier =
        switch (method.form()) {
          case ABSTRACT -> "abstract ";
          case STATIC -> "static ";
          case CONCRETE -> isDefault ? "default " : "";
        };
    Surroundings at =
        Surroundings.in(
            method.owner(), Surroundings.Role.METHOD, method.signature().rank(), method.result());
    return grammar.statements.method(
        method.access() + modifier,
        method,
        method.form() == MethodModel.Form.STATIC ? at : at.withThis());
  }
}
