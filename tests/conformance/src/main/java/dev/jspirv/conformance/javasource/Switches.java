package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.javasource.JavaType.EnumType;
import dev.jspirv.conformance.javasource.JavaType.Primitive;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** Writes switch statements and expressions. */
final class Switches {
  private static final String DEFAULT = "default";

  /** A selector, its labels, and whether they cover it without a default. */
  private record Header(String selector, List<String> labels, boolean exhaustive) {}

  private final Choices choices;
  private final Members members;
  private final Expressions expressions;
  private final Statements statements;

  Switches(Choices choices, Members members, Expressions expressions, Statements statements) {
    this.choices = choices;
    this.members = members;
    this.expressions = expressions;
    this.statements = statements;
  }

  String fallingThrough(Scope scope, int size) {
    Header header = header(scope);
    List<String> arms = arms(header, choices.oneIn(2), ": case ");
    StringBuilder text = new StringBuilder("switch (" + header.selector() + ") {\n");
    for (String arm : arms) {
      Scope inner = scope.inner("break;");
      String body = statements.sequence(inner, size / arms.size());
      String end =
          choices
              .<String>menu("end of a case")
              .add("case with a break", 3, () -> "break;\n")
              .add("fall through", 3, () -> "")
              .addIf(
                  !arm.equals(arms.getLast()), "case with a jump", 2, () -> statements.jump(inner))
              .pick();
      text.append(arm).append(": {\n").append(body).append(end).append("}\n");
    }
    return text.append("}\n").toString();
  }

  String arrows(Scope scope, int size) {
    Function<Integer, String> arm =
        share -> "{\n" + statements.sequence(scope.inner("break;"), share) + "}\n";
    return withArrows(header(scope), choices.oneIn(2), size, arm) + "\n";
  }

  /** An arm with a block runs statements, loops too, while operands wait on the JVM's stack. */
  String expression(JavaType type, Scope scope, int size) {
    Header header = header(scope);
    Function<Integer, String> arm =
        share ->
            choices
                .<String>menu("arm")
                .add("arm with a value", 3, () -> expressions.of(type, scope, share) + ";\n")
                .add(
                    "arm with a block",
                    1,
                    () -> {
                      Scope inner = scope.leftBy(new Scope.Exit("yield", type), scope.trace());
                      String body = statements.sequence(inner, size + 2);
                      return "{\n" + body + statements.leave(inner, share) + "}\n";
                    })
                .pick();
    return "(" + withArrows(header, !header.exhaustive(), size, arm) + ")";
  }

  private String withArrows(
      Header header, boolean withDefault, int size, Function<Integer, String> body) {
    List<String> arms = arms(header, withDefault, ", ");
    StringBuilder text = new StringBuilder("switch (" + header.selector() + ") {\n");
    for (String arm : arms) text.append(arm).append(" -> ").append(body.apply(size / arms.size()));
    return text.append("}").toString();
  }

  /** The labels in any order, some sharing an arm, with the default anywhere. */
  private List<String> arms(Header header, boolean withDefault, String separator) {
    Random order = new Random(choices.bits());
    List<String> labels = new ArrayList<>(header.labels());
    Collections.shuffle(labels, order);
    List<String> arms = new ArrayList<>();
    for (String label : labels) {
      boolean shared = !arms.isEmpty() && order.nextInt(3) == 0;
      arms.add(shared ? arms.removeLast() + separator + label : "case " + label);
    }
    if (withDefault) arms.add(order.nextInt(arms.size() + 1), DEFAULT);
    return arms;
  }

  private Header header(Scope scope) {
    return choices
        .<Header>menu("switch header")
        .add(
            "dense switch",
            4,
            () -> {
              String selector = expressions.of(Primitive.INT, scope, 2) + " % 3";
              List<String> labels = List.of("0", "1", "-1", "2");
              return new Header(selector, labels.subList(0, choices.between(1, 4)), false);
            })
        .add(
            "sparse switch",
            2,
            () -> {
              String selector = expressions.of(Primitive.INT, scope, 1);
              List<String> labels = List.of("-1", "Integer.MIN_VALUE", "0", "Integer.MAX_VALUE");
              return new Header(selector, labels.subList(0, choices.between(1, 4)), false);
            })
        .add(
            "narrow switch",
            1,
            () -> {
              Primitive type = choices.among(Primitive.CHAR.andNarrower());
              return new Header(expressions.of(type, scope, 1), List.of("0", "1", "127"), false);
            })
        .addIf(
            !members.enums.isEmpty(),
            "enum switch",
            3,
            () -> {
              EnumType type = choices.among(members.enums);
              int skipped = choices.below(2);
              List<String> labels = type.constants().subList(skipped, type.constants().size());
              return new Header(expressions.of(type, scope, 4), labels, skipped == 0);
            })
        .pick();
  }
}
