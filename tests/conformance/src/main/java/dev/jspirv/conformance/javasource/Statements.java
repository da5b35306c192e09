package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import dev.jspirv.conformance.javasource.JavaType.ArrayType;
import dev.jspirv.conformance.javasource.JavaType.Functional;
import dev.jspirv.conformance.javasource.JavaType.Primitive;
import dev.jspirv.conformance.javasource.Variable.Access;
import java.util.List;

/**
 * Writes statements. Each can complete normally, as Java defines it, so none makes the next one
 * unreachable; a jump appears only at the end of a block that can afford it.
 */
final class Statements {
  private static final int MOST_PASSES = 4;

  private final ClassGenerator owner;
  private final Choices choices;
  private final Members members;
  private final Expressions expressions;

  Statements(ClassGenerator owner, Choices choices, Members members, Expressions expressions) {
    this.owner = owner;
    this.choices = choices;
    this.members = members;
    this.expressions = expressions;
  }

  /** Statements that declare into {@code scope}, then the tracing of what they declared. */
  String sequence(Scope scope, int size) {
    int declaredBefore = scope.variables().size();
    int most = size > 40 ? 5 : size > 10 ? 3 : 2;
    StringBuilder text = new StringBuilder();
    choices.several(0, most, () -> statement(scope, size * 3 / (2 * most))).forEach(text::append);
    text.append(statement(scope, size / most));
    List<Variable> variables = List.copyOf(scope.variables());
    for (Variable declared : variables.subList(declaredBefore, variables.size())) {
      text.append(observe(declared, scope));
    }
    return text.toString();
  }

  /** Traces a variable's value, or a function's result. */
  String observe(Variable variable, Scope scope) {
    if (!(variable.type() instanceof Functional function)) {
      return trace(scope, variable.type().digest(variable.name()));
    }
    Variable result = members.variable(function.result(), Access.FINAL);
    String call = owner.apply(variable, scope, 1);
    return result.declaration() + " = " + call + ";\n" + observe(result, scope);
  }

  private static String trace(Scope scope, String digest) {
    return scope
        .trace()
        .map(trace -> trace + " = " + trace + " * 31 + " + digest + ";\n")
        .orElse("");
  }

  private String block(Scope scope, int size) {
    return "{\n" + sequence(scope.inner(), size) + "}\n";
  }

  private String blockThatMayJump(Scope scope, int size) {
    Scope inner = scope.inner();
    boolean jumps = choices.oneIn(4);
    return "{\n" + sequence(inner, size) + (jumps ? jump(inner) : "") + "}\n";
  }

  /** A statement that cannot complete normally. */
  String jump(Scope scope) {
    Menu<String> menu = choices.menu("jump");
    for (String kind : List.of("break;", "continue;", "break ", "continue ")) {
      List<String> legal = scope.jumps().stream().filter(jump -> jump.startsWith(kind)).toList();
      String name = kind.endsWith(";") ? kind.replace(";", "") : "labelled " + kind.strip();
      menu.addIf(!legal.isEmpty(), name, 10, () -> choices.among(legal) + "\n");
    }
    scope.exit().ifPresent(exit -> menu.add("early " + exit.keyword(), 4, () -> leave(scope, 2)));
    return menu.add("throw", 1, () -> raise(scope)).pick();
  }

  /** The scope's {@code return} or {@code yield}, of a value that depends on the trace. */
  String leave(Scope scope, int size) {
    Scope.Exit exit = scope.exit().orElseThrow();
    String value = expressions.of(exit.type(), scope, size);
    if (scope.trace().isPresent() && exit.type() instanceof Primitive type && type.isIntegral()) {
      value = "(%s) (%s ^ %s)".formatted(type.source(), value, scope.trace().get());
    }
    if (value.startsWith("(switch")) {
      // javac takes "yield (... , ...)" for a method call, even if the comma is between case
      // labels.
      String name = members.name("result");
      return "%s %s = %s;\n%s %2$s;\n".formatted(exit.type().source(), name, value, exit.keyword());
    }
    return exit.keyword() + " " + value + ";\n";
  }

  private String raise(Scope scope) {
    String type = choices.among(List.of("IllegalArgumentException", "IllegalStateException"));
    List<Variable> numbers = scope.find(variable -> variable.type() instanceof Primitive);
    String detail = numbers.isEmpty() || choices.oneIn(2) ? "" : " + " + numbers.getLast().name();
    return "throw new " + type + "(\"bad\"" + detail + ");\n";
  }

  private String statement(Scope scope, int size) {
    int simple = size > 8 ? 1 : 6;
    int operands = Math.min(size, 12);
    Menu<String> menu = choices.menu("statement");
    menu.add("mark", 1, () -> trace(scope, String.valueOf(choices.below(100))));
    menu.add("declaration", 2 + 3 * simple, () -> declaration(scope, operands));
    menu.add("assignment", 3 * simple, () -> assignment(scope, operands));
    if (size < 3) return menu.pick();
    menu.add(
        "guarded jump", 6, () -> "if (" + expressions.condition(scope, 4) + ") " + jump(scope));
    menu.add("if", 3, () -> test(scope, size) + blockThatMayJump(scope, size * 2 / 3));
    if (size < 6) return menu.pick();
    menu.add("if else", 4, () -> ifElse(scope, size));
    menu.add("assignment on both branches", 1, () -> lateAssignment(scope, operands));
    menu.add("switch", 2, () -> owner.switches.fallingThrough(scope, size));
    menu.addIf(
        owner.dialect.hasRecordsAndArrows(),
        "arrow switch",
        1,
        () -> owner.switches.arrows(scope, size));
    menu.add("labelled block", 2, () -> labelledBlock(scope, size));
    menu.add("loop", 9, () -> loop(scope, size - 2));
    return menu.pick();
  }

  private String test(Scope scope, int size) {
    return "if (" + expressions.condition(scope, Math.min(size / 3, 9)) + ") ";
  }

  private String declaration(Scope scope, int size) {
    Variable declared = members.local(members.anyType());
    String value = expressions.of(declared.type(), scope, size);
    scope.variables().add(declared);
    return declared.declaration() + " = " + value + ";\n";
  }

  private String assignment(Scope scope, int size) {
    JavaType type = members.valueType();
    return expressions.canAssign(type, scope)
        ? expressions.assign(type, scope, size) + ";\n"
        : declaration(scope, size);
  }

  private String lateAssignment(Scope scope, int size) {
    Variable declared = members.variable(members.valueType(), Access.MUTABLE);
    String text =
        "%s;\n%s%s = %s;\nelse %3$s = %s;\n"
            .formatted(
                declared.declaration(),
                test(scope, size),
                declared.name(),
                expressions.of(declared.type(), scope, size / 2),
                expressions.of(declared.type(), scope, size / 2));
    scope.variables().add(declared);
    return text;
  }

  private String ifElse(Scope scope, int size) {
    String test = test(scope, size);
    String mayJump = blockThatMayJump(scope, size / 2);
    String completes = block(scope, size / 2);
    return test
        + (choices.oneIn(2) ? completes + "else " + mayJump : mayJump + "else " + completes);
  }

  private String labelledBlock(Scope scope, int size) {
    String label = members.name("block");
    return label + ": " + block(scope.inner("break " + label + ";"), size - 1);
  }

  private String loop(Scope outer, int size) {
    String label = members.name("loop");
    Scope scope =
        outer.inner("break;", "continue;", "break " + label + ";", "continue " + label + ";");
    Variable counter = members.variable(Primitive.INT, Access.COUNTER);
    int passes = choices.between(1, MOST_PASSES);
    List<Variable> arrays = outer.find(variable -> variable.type() instanceof ArrayType);
    scope.variables().add(counter);
    String i = counter.name();
    String loop =
        choices
            .<String>menu("loop")
            .add(
                "for",
                3,
                () ->
                    "for (; %s < %d; %1$s++) ".formatted(i, passes) + blockThatMayJump(scope, size))
            .add(
                "for with a run-time count",
                3,
                () ->
                    "for (%s = %s & 3; %1$s >= 0; %1$s--) %s"
                        .formatted(
                            i,
                            expressions.of(Primitive.INT, outer, 2),
                            blockThatMayJump(scope, size)))
            .add(
                "while",
                3,
                () -> "while " + more(i, passes, scope) + " " + blockThatMayJump(scope, size))
            .add(
                "do while",
                3,
                () -> "do " + block(scope, size) + "while " + more(i, passes, scope) + ";\n")
            .add(
                "endless loop",
                2,
                () ->
                    "while (true) {\nif (%s++ > %d) break;\n%s}\n"
                        .formatted(i, passes, blockThatMayJump(scope, size)))
            .add(
                "loops that share a header",
                2,
                () ->
                    "do {\ndo %swhile %s;\n%s} while %s;\n"
                        .formatted(
                            block(scope, size / 2),
                            more(i, passes, scope),
                            sequence(scope.inner(), size / 2),
                            more(i, passes + 2, scope)))
            .add("for each", 3, () -> forEach(arrays, scope, size))
            .pick();
    return "int " + i + " = 0;\n" + label + ": " + loop;
  }

  /** A loop condition, in parentheses, that is false after some passes. */
  private String more(String counter, int passes, Scope scope) {
    String counted = counter + "++ < " + passes;
    return choices
        .<String>menu("loop condition")
        .add("count", 2, () -> "(" + counted + ")")
        .add(
            "count and test",
            2,
            () -> "(" + counted + " && " + expressions.condition(scope, 4) + ")")
        .add(
            "count or test",
            1,
            () ->
                "(%s || %s && %s < 7)".formatted(counted, expressions.condition(scope, 4), counter))
        .pick();
  }

  private String forEach(List<Variable> arrays, Scope scope, int size) {
    Variable array =
        choices
            .<Variable>menu("walked array")
            .add("for each of a table", 1, () -> owner.table(members.primitive()))
            .addIf(
                !arrays.isEmpty(),
                "for each of a local",
                4,
                () -> choices.among(arrays, Variable::key))
            .pick();
    Variable element = members.local(((ArrayType) array.type()).element());
    scope.variables().add(element);
    return "for (%s : %s) {\n%s%s}\n"
        .formatted(
            element.declaration(),
            array.name(),
            trace(scope, element.type().digest(element.name())),
            blockThatMayJump(scope, size));
  }
}
