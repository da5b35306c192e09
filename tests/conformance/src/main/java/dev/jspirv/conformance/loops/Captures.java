package dev.jspirv.conformance.loops;

import dev.jspirv.conformance.generate.Choices;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The ways by which generated code reaches the fields of {@link World}, and the declarations that
 * those need.
 */
final class Captures {
  private final Choices choices;
  private final Set<String> locals = new TreeSet<>();
  private final Set<String> boxed = new TreeSet<>();
  private final Set<String> viewed = new TreeSet<>();
  private final Set<String> statics = new TreeSet<>();

  Captures(Choices choices) {
    this.choices = choices;
  }

  /** An expression for the value of a field. */
  String of(String field) {
    return choices
        .<String>menu("route")
        .add("captured variable", 8, () -> noted(locals, field, "%s"))
        .add("field of this", 2, () -> "this." + field)
        .add("field of a captured object", 1, () -> noted(boxed, field, "box.%s"))
        .add("component of a captured record", 1, () -> noted(viewed, field, "view.%s()"))
        .add("static field", 1, () -> noted(statics, field, "Statics.%s"))
        .pick();
  }

  private static String noted(Set<String> route, String field, String expression) {
    route.add(field);
    return expression.formatted(field);
  }

  String members() {
    return "static class Box {\n%s}\nrecord View(%s) {}\nstatic class Statics {\n%s}\nBox box = new Box();\nView view;\n"
        .formatted(
            each(boxed, "%s %s;\n", ""),
            each(viewed, "%s %s", ", "),
            each(statics, "static %s %s;\n", ""));
  }

  /** The statements that come before the loops. */
  String prologue() {
    return each(locals, "%s %s = this.%2$s;\n", "")
        + each(boxed, "box.%2$s = this.%2$s;\n", "")
        + each(statics, "Statics.%2$s = this.%2$s;\n", "")
        + "Box box = this.box;\nView view = this.view = new View(%s);\n"
            .formatted(each(viewed, "this.%2$s", ", "));
  }

  private static String each(Set<String> fields, String template, String separator) {
    return fields.stream()
        .map(field -> template.formatted(typeOf(field), field))
        .collect(Collectors.joining(separator));
  }

  private static String typeOf(String field) {
    try {
      return World.class.getField(field).getType().getSimpleName();
    } catch (NoSuchFieldException e) {
      throw new IllegalArgumentException(field, e);
    }
  }
}
