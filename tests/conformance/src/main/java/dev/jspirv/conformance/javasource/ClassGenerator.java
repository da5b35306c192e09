package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.javasource.JavaType.ArrayType;
import dev.jspirv.conformance.javasource.JavaType.Functional;
import dev.jspirv.conformance.javasource.JavaType.Primitive;
import dev.jspirv.conformance.javasource.JavaType.RecordType;
import dev.jspirv.conformance.javasource.Members.Helper;
import dev.jspirv.conformance.javasource.Variable.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes one random method, with the helpers, types and tables that it uses. */
final class ClassGenerator {
  private static final int METHOD_SIZE = 42;

  final Dialect dialect;
  final Switches switches;
  private final Choices choices;
  private final Members members;
  private final Expressions expressions;
  private final Statements statements;

  private ClassGenerator(Choices choices, Dialect dialect) {
    this.choices = choices;
    this.dialect = dialect;
    members = new Members(choices);
    expressions = new Expressions(this, choices, members);
    statements = new Statements(this, choices, members, expressions);
    switches = new Switches(choices, members, expressions, statements);
  }

  static Subject generate(Choices choices, Dialect dialect) {
    return new ClassGenerator(choices, dialect).subject();
  }

  private Subject subject() {
    choices.several(0, 1, members::defineEnum);
    choices.several(0, dialect.hasRecordsAndArrows() ? 2 : 0, this::defineRecord);
    choices.several(0, 1, members::defineInterface);
    List<Primitive> inputs = new ArrayList<>(Primitive.ALL);
    inputs.addAll(List.of(Primitive.INT, Primitive.LONG, Primitive.FLOAT, Primitive.DOUBLE));
    List<Variable> parameters = inputs.stream().map(members::local).toList();
    String method =
        "static long subject(%s) %s"
            .formatted(
                Members.declarations(parameters),
                body(Primitive.LONG, Scope.of(parameters), METHOD_SIZE));
    return new Subject(
        members.source() + method, "subject", inputs, Primitive.LONG, choices.bits());
  }

  private RecordType defineRecord() {
    RecordType type = members.defineRecord();
    // Hiding the record from its own constructor keeps that from recursing.
    members.records.removeLast();
    Variable part = choices.among(type.components());
    String constructor =
        choices
            .<String>menu("constructor")
            .add("implicit constructor", 2, () -> "")
            .add(
                "compact constructor",
                1,
                () ->
                    "%s {\n%s = %s;\n}"
                        .formatted(
                            type.source(),
                            part.name(),
                            expressions.of(part.type(), Scope.of(type.components()), 4)))
            .pick();
    members.declareIn(type, constructor);
    members.records.add(type);
    return type;
  }

  /** A method's or lambda's block. The last values of its parameters are part of its trace. */
  private String body(JavaType result, Scope outer, int size) {
    String trace = members.name("trace");
    Scope scope = outer.leftBy(new Scope.Exit("return", result), Optional.of(trace));
    String sequence = statements.sequence(scope, size);
    StringBuilder text = new StringBuilder("{\nlong " + trace + " = 1;\n" + sequence);
    for (Variable parameter : outer.variables()) {
      String assigned = "\\b%s(\\+\\+|--| (<<|>>>?|[-+*/%%&|^])?= )|(\\+\\+|--)%1$s\\b";
      boolean changed =
          Pattern.compile(assigned.formatted(parameter.name())).matcher(sequence).find();
      if (changed || parameter.type() instanceof Functional) {
        text.append(statements.observe(parameter, scope));
      }
    }
    return text.append(statements.leave(scope, Math.min(size, 6))).append("}\n").toString();
  }

  void addCalls(Menu<String> menu, JavaType type, Scope scope, int size) {
    List<Helper> known =
        members.helpers.stream().filter(each -> each.result().equals(type)).toList();
    List<Variable> functions =
        scope.find(
            each -> each.type() instanceof Functional target && target.result().equals(type));
    menu.addIf(
        size > 3,
        "call of a new helper",
        5,
        () -> call(defineHelper(type, choices.several(1, 3, members::anyType), size), scope, size));
    menu.addIf(
        size > 3 && !(type instanceof JavaType.ArrayType || type instanceof Functional),
        "call of a recursive helper",
        1,
        () -> recursion(type, scope, size));
    List<Variable> depths =
        scope.find(
            each ->
                members.recursive.containsKey(each)
                    && members.recursive.get(each).result().equals(type));
    menu.addIf(
        !depths.isEmpty() && size > 1,
        "recursive call",
        8,
        () -> deeper(choices.among(depths, Variable::key), scope, size));
    menu.addIf(
        !known.isEmpty(),
        "second call of a helper",
        6,
        () -> call(choices.among(known, Helper::key), scope, size));
    menu.addIf(
        !functions.isEmpty(),
        "call of a function value",
        30,
        () -> apply(choices.among(functions, Variable::key), scope, size));
    menu.addIf(
        size > 3 && !members.records.isEmpty(),
        "record method",
        3,
        () -> recordMethod(type, scope, size));
  }

  String apply(Variable function, Scope scope, int size) {
    Functional type = (Functional) function.type();
    String arguments = expressions.arguments(type.parameters(), scope, size);
    return function.name() + "." + type.method() + "(" + arguments + ")";
  }

  private String call(Helper helper, Scope scope, int size) {
    return helper.name() + "(" + expressions.arguments(helper.parameters(), scope, size) + ")";
  }

  private Helper defineHelper(JavaType result, List<JavaType> types, int size) {
    List<Variable> parameters = types.stream().map(members::local).toList();
    Helper helper = new Helper(members.name("helper"), result, types, choices.bits());
    String body = body(result, Scope.of(parameters), size);
    members.declare(
        "static %s %s(%s) %s"
            .formatted(result.source(), helper.name(), Members.declarations(parameters), body));
    members.helpers.add(helper);
    return helper;
  }

  /** A call of a new helper that calls itself, up to three deep. */
  private String recursion(JavaType result, Scope scope, int size) {
    List<JavaType> types = choices.several(1, 3, members::valueType);
    List<Variable> parameters = new ArrayList<>(types.stream().map(members::local).toList());
    Helper helper = new Helper(members.name("recursive"), result, types, choices.bits());
    Variable depth = members.variable(Primitive.INT, Access.FINAL);
    Variable first = members.variable(result, Access.FINAL);
    String declared = depth.declaration() + ", " + Members.declarations(parameters);
    String base = body(result, Scope.of(parameters), size / 2);
    members.recursive.put(depth, helper);
    parameters.add(depth);
    String call = deeper(depth, Scope.of(parameters), size / 2);
    parameters.add(first);
    members.declare(
        "static %s %s(%s) {\nif (%s <= 0) %s%s = %s;\n%s}"
            .formatted(
                result.source(),
                helper.name(),
                declared,
                depth.name(),
                base,
                first.declaration(),
                call,
                body(result, Scope.of(parameters), size - 1)));
    return "%s((%s) & 3, %s)"
        .formatted(
            helper.name(),
            expressions.of(Primitive.INT, scope, 1),
            expressions.arguments(types, scope, size / 2));
  }

  private String deeper(Variable depth, Scope scope, int size) {
    Helper helper = Objects.requireNonNull(members.recursive.get(depth));
    return "%s(%s - 1, %s)"
        .formatted(
            helper.name(),
            depth.name(),
            expressions.arguments(helper.parameters(), scope, size / 2));
  }

  private String recordMethod(JavaType result, Scope scope, int size) {
    RecordType owner = choices.among(members.records);
    Variable parameter = members.local(members.valueType());
    Scope inner = Scope.of(owner.components());
    inner.variables().add(parameter);
    inner.variables().add(new Variable("this", owner, Access.FINAL, 1));
    String name = members.name("method");
    members.declareIn(
        owner,
        "%s %s(%s) {\nreturn %s;\n}"
            .formatted(
                result.source(),
                name,
                parameter.declaration(),
                expressions.of(result, inner, size)));
    return "%s.%s(%s)"
        .formatted(
            expressions.of(owner, scope, size / 2),
            name,
            expressions.of(parameter.type(), scope, size / 2));
  }

  Menu<String> addFunctions(Menu<String> menu, Functional type, Scope scope, int size) {
    return menu.add("lambda", 4, () -> lambda(type, scope, size, false))
        .addIf(size > 3, "lambda with a block", 2, () -> lambda(type, scope, size, true))
        .addIf(
            !type.references().isEmpty(),
            "JDK method reference",
            1,
            () -> choices.among(type.references()))
        .addIf(
            size > 1,
            "method reference",
            2,
            () ->
                Subject.CLASS
                    + "::"
                    + defineHelper(type.result(), type.parameters(), size - 1).name());
  }

  private String lambda(Functional type, Scope outer, int size, boolean withBlock) {
    List<Variable> parameters = type.parameters().stream().map(members::local).toList();
    Scope scope = outer.captured();
    scope.variables().addAll(parameters);
    String names = parameters.stream().map(Variable::name).collect(Collectors.joining(", "));
    String body =
        withBlock
            ? body(type.result(), scope, size - 1)
            : expressions.of(type.result(), scope, size);
    return "(" + names + ") -> " + body;
  }

  /** A static final field: a constant to javac, or one that the static initialiser computes. */
  String constant(Primitive type) {
    String name = members.name("CONSTANT");
    String literal = type.literal(choices.bits());
    String field = "static final " + type.source() + " " + name;
    members.declare(
        choices.oneIn(2)
            ? "%s;\nstatic { %s = %s; }".formatted(field, name, literal)
            : field + " = " + literal + ";");
    return name;
  }

  Variable table(JavaType element) {
    Primitive type = (Primitive) element;
    List<String> values = choices.several(1, 6, () -> type.literal(choices.bits()));
    Variable table =
        new Variable(members.name("TABLE"), new ArrayType(type, values.size()), Access.TABLE, 0);
    members.declare(
        "static final %s = {%s};".formatted(table.declaration(), String.join(", ", values)));
    if (type.isIntegral() && choices.oneIn(3)) {
      members.declare(
          "static { for (int i = 1; i < %s.length; i++) %1$s[i] += %1$s[i - 1]; }"
              .formatted(table.name()));
    }
    return table;
  }
}
