package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.javasource.JavaType.ArrayType;
import dev.jspirv.conformance.javasource.JavaType.EnumType;
import dev.jspirv.conformance.javasource.JavaType.Functional;
import dev.jspirv.conformance.javasource.JavaType.Primitive;
import dev.jspirv.conformance.javasource.JavaType.RecordType;
import dev.jspirv.conformance.javasource.Variable.Access;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The types, fields and helpers of one generated class, which grow as its code asks for them. */
final class Members {
  record Helper(String name, JavaType result, List<JavaType> parameters, long key) {}

  final List<RecordType> records = new ArrayList<>();
  final List<EnumType> enums = new ArrayList<>();
  final List<Functional> functionals = new ArrayList<>(LibraryMethods.INTERFACES);

  /**
   * The helpers that are being written and may call themselves, by the parameter that counts their
   * depth down.
   */
  final Map<Variable, Helper> recursive = new HashMap<>();

  /** Only finished helpers are listed, so all recursion is counted. */
  final List<Helper> helpers = new ArrayList<>();

  private final Choices choices;
  private final StringBuilder declarations = new StringBuilder();
  private final Map<RecordType, StringBuilder> recordBodies = new LinkedHashMap<>();
  private int names;

  Members(Choices choices) {
    this.choices = choices;
  }

  String name(String prefix) {
    return prefix + names++;
  }

  Variable variable(JavaType type, Access access) {
    return new Variable(name("v"), type, access, choices.bits());
  }

  /** A local or parameter. Arrays and functions are final, so each use has one known target. */
  Variable local(JavaType type) {
    boolean fixed = choices.oneIn(4) || type instanceof ArrayType || type instanceof Functional;
    return variable(type, fixed ? Access.FINAL : Access.MUTABLE);
  }

  void declare(String member) {
    declarations.append(member).append('\n');
  }

  void declareIn(RecordType owner, String member) {
    recordBodies.computeIfAbsent(owner, absent -> new StringBuilder()).append(member).append('\n');
  }

  Primitive primitive() {
    return choices.oneIn(3) ? Primitive.INT : choices.among(Primitive.ALL);
  }

  /** A type whose values can be assigned, returned and chosen between. */
  JavaType valueType() {
    return choices
        .<JavaType>menu("value type")
        .add("primitive type", 8, this::primitive)
        .addIf(!records.isEmpty(), "record type", 3, () -> choices.among(records))
        .addIf(!enums.isEmpty(), "enum type", 1, () -> choices.among(enums))
        .pick();
  }

  JavaType anyType() {
    return choices
        .<JavaType>menu("type")
        .add("value type", 7, this::valueType)
        .add("array type", 2, () -> new ArrayType(valueType(), choices.between(1, 5)))
        .add("functional type", 1, () -> choices.among(functionals))
        .pick();
  }

  RecordType defineRecord() {
    List<Variable> parts = choices.several(1, 3, () -> variable(valueType(), Access.FINAL));
    RecordType type = new RecordType(name("Rec"), parts);
    recordBodies.put(type, new StringBuilder());
    records.add(type);
    return type;
  }

  EnumType defineEnum() {
    List<String> constants = List.of("A", "B", "C", "D").subList(0, choices.between(2, 4));
    EnumType type = new EnumType(name("Kind"), constants);
    declare("enum %s { %s }".formatted(type.source(), String.join(", ", constants)));
    enums.add(type);
    return type;
  }

  Functional defineInterface() {
    List<JavaType> parameters = choices.several(0, 2, this::valueType);
    Functional type = new Functional(name("Fn"), "apply", valueType(), parameters, List.of());
    String declared =
        IntStream.range(0, parameters.size())
            .mapToObj(i -> parameters.get(i).source() + " p" + i)
            .collect(Collectors.joining(", "));
    declare(
        "interface %s { %s apply(%s); }"
            .formatted(type.source(), type.result().source(), declared));
    functionals.add(type);
    return type;
  }

  String source() {
    StringBuilder source = new StringBuilder();
    recordBodies.forEach(
        (type, body) ->
            source.append(
                "record %s(%s) {\n%s}\n"
                    .formatted(type.source(), declarations(type.components()), body)));
    return source.append(declarations).toString();
  }

  static String declarations(List<Variable> variables) {
    return variables.stream().map(Variable::declaration).collect(Collectors.joining(", "));
  }
}
