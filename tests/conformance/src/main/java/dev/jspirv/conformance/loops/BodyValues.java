package dev.jspirv.conformance.loops;

import dev.jspirv.conformance.generate.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The expressions of one loop's body. No iteration depends on another: an array that the loop may
 * write is used only at a place that is the iteration's own.
 */
final class BodyValues {
  /** Arrays that may be one and the same are in one group. */
  enum Group {
    OUT("out", "twin"),
    PLACES("places"),
    INPUTS("left", "right"),
    BYTES("bytes"),
    FLOATS("floats"),
    POINTS("points"),
    SHAPES("shapes"),
    KINDS("kinds"),
    PARTICLES("particles"),
    BUFFER("buffer"),
    BLOCKS("blocks"),
    ROWS("grid");

    private final String first;
    private final String second;

    Group(String only) {
      this(only, only);
    }

    Group(String first, String second) {
      this.first = first;
      this.second = second;
    }
  }

  private static final List<Group> INTS =
      List.of(Group.INPUTS, Group.INPUTS, Group.PLACES, Group.PLACES, Group.OUT);
  private static final List<String> RELATIONS = List.of("<", "<=", ">", ">=", "==", "!=");

  /** The ints in scope. */
  final List<String> variables;

  private final Choices choices;
  private final Captures captures;
  private final Set<Group> written;
  private final int dimensions;
  private final String own;
  private final String ownCell;

  BodyValues(Choices choices, Captures captures, int dimensions, Set<Group> written) {
    this.choices = choices;
    this.captures = captures;
    this.dimensions = dimensions;
    this.written = written;
    variables = new ArrayList<>(List.of("x", "y", "z").subList(0, dimensions));
    String numbered =
        choices.among(
            switch (dimensions) {
              case 1 ->
                  List.of("x", "x", "x", "{w} - 1 - x", "x * 2 + 1", "(x ^ 1)", "x * {stride}");
              case 2 ->
                  List.of(
                      "y * {w} + x", "x * {h} + y", "y * {stride} + x", "({h} - 1 - y) * {w} + x");
              default ->
                  List.of(
                      "(z * {h} + y) * {w} + x",
                      "(x * {h} + y) * {d} + z",
                      "(z * {h} + y) * {stride} + x");
            });
    own = routed(numbered + choices.among(List.of("", "", "", " + {k0}", " + {k0} - {k1}")));
    ownCell =
        routed(
            choices.among(
                switch (dimensions) {
                  case 1 -> List.of("[x][0]", "[1][x]", "[x][x]", "[x + {k0}][{k1}]");
                  case 2 -> List.of("[y][x]", "[y][x]", "[x][y]", "[y + {k0}][x]", "[y][x + {k1}]");
                  default -> List.of("[z][y][x]", "[z][y][x]", "[x][y][z]", "[z][y + {k0}][x]");
                }));
  }

  /** Puts a way to reach each field that a template names in braces. */
  private String routed(String template) {
    String[] parts = template.split("[{}]", -1);
    for (int i = 1; i < parts.length; i += 2) parts[i] = captures.of(parts[i]);
    return String.join("", parts);
  }

  private String array(Group group) {
    return captures.of(choices.oneIn(3) ? group.second : group.first);
  }

  /** The element that only this iteration uses. */
  String ownElement(Group group) {
    return group == Group.ROWS
        ? captures.of(dimensions == 3 ? "cube" : "grid") + ownCell
        : array(group) + "[" + own + "]";
  }

  private String element(Group group, int size) {
    return array(group) + "[" + index(group, size) + "]";
  }

  private String index(Group group, int size) {
    return written.contains(group) ? own : integer(size - 1);
  }

  String place() {
    return element(Group.PLACES, 1);
  }

  String scalar() {
    return captures.of(choices.among(List.of("k0", "k1", "k2")));
  }

  String length() {
    return array(choices.among(INTS)) + ".length";
  }

  String variable() {
    return choices.oneIn(2) ? variables.getLast() : choices.among(variables);
  }

  /** An array of ints that any iteration may read anywhere. */
  String input(int size) {
    List<Group> free = INTS.stream().filter(group -> !written.contains(group)).toList();
    return choices
        .<String>menu("input")
        .addIf(!free.isEmpty(), "flat array", 8, () -> array(choices.among(free)))
        .add("row", 2, () -> row(size))
        .addIf(
            size > 1,
            "one of two arrays",
            1,
            () -> "(%s ? %s : %s)".formatted(condition(size / 2), input(size / 2), input(size / 2)))
        .pick();
  }

  /** A row that no iteration writes. */
  String row(int size) {
    boolean isOfCube = written.contains(Group.ROWS) ? dimensions < 3 : choices.oneIn(4);
    return row(isOfCube ? "cube" : "grid", size);
  }

  private String row(String field, int size) {
    return captures.of(field)
        + (field.equals("cube") ? "[" + integer(0) + "]" : "")
        + "["
        + integer(size / 2)
        + "]";
  }

  String integer(int size) {
    return choices
        .<String>menu("int")
        .add("variable", size > 1 ? 4 : 12, this::variable)
        .add("constant", 2, () -> String.valueOf(choices.below(4)))
        .add("captured int", 3, this::scalar)
        .add(
            "other capture",
            1,
            () ->
                routed(
                    choices.among(
                        List.of(
                            "{w}",
                            "{tiny}",
                            "(int) {wide}",
                            "{kind}.step",
                            "{point}.x()",
                            "{point}.y()",
                            "{shape}.size()",
                            "(int) {scale}"))))
        .addIf(size > 0, "operation", 16, () -> operation(size - 1))
        .addIf(
            size > 0, "load of an int", 10, () -> input(size - 1) + "[" + integer(size - 1) + "]")
        .addIf(
            size > 0,
            "load from the end",
            1,
            () -> "%s[%1$s.length - 1 - %s]".formatted(input(1), integer(size / 2)))
        .addIf(size > 0, "load of a place", 3, this::place)
        .addIf(size > 0, "other load", 5, () -> load(size - 1))
        .addIf(
            size > 1,
            "choice",
            3,
            () ->
                "(%s ? %s : %s)"
                    .formatted(condition(size / 2), integer(size / 2), integer(size / 2)))
        .addIf(
            size > 1,
            "captured lambda",
            1,
            () -> "%s.of(%s)".formatted(captures.of("mapping"), integer(size - 1)))
        .addIf(
            size > 2,
            "recursion",
            1,
            () -> "total(%s, %s, %s & 3)".formatted(input(1), integer(size / 2), integer(0)))
        .pick();
  }

  /** The operations whose ranges the host works out, and some that it cannot follow. */
  private String operation(int size) {
    String a = integer(size);
    return choices
        .<String>menu("operation")
        .add("sum", 8, () -> "(%s + %s)".formatted(a, integer(size / 2)))
        .add("difference", 3, () -> "(%s - %s)".formatted(a, integer(0)))
        .add("offset that cancels", 2, () -> routed("(%s + {k0} - {k1})").formatted(a))
        .add("product", 3, () -> "(%s * %s)".formatted(a, integer(0)))
        .add(
            "product that may wrap",
            1,
            () ->
                "(%s * %s >> %d)"
                    .formatted(
                        a,
                        choices.oneIn(2) ? scalar() : "0x20000000",
                        choices.among(List.of(1, 29))))
        .add(
            "quotient or remainder",
            4,
            () -> "(%s %s %s)".formatted(a, choices.oneIn(2) ? "/" : "%", divisor()))
        .add(
            "bits",
            3,
            () -> "(%s %s %s)".formatted(a, choices.among(List.of("&", "|", "^")), integer(0)))
        .add(
            "shift",
            3,
            () ->
                "(%s %s %s)"
                    .formatted(
                        a,
                        choices.among(List.of(">>", ">>>", "<<")),
                        choices.oneIn(2) ? scalar() : "1"))
        .add(
            "least or greatest",
            3,
            () ->
                "Math.%s(%s, %s)".formatted(choices.oneIn(2) ? "min" : "max", a, integer(size / 2)))
        .add(
            "clamp",
            2,
            () ->
                "Math.max(%d, Math.min(%s, %s - %d))"
                    .formatted(choices.oneIn(4) ? -1 : 0, a, length(), choices.oneIn(4) ? 0 : 1))
        .add("floorMod", 1, () -> "Math.floorMod(%s, %s)".formatted(a, divisor()))
        .add(
            "negation",
            1,
            () -> choices.among(List.of("Math.abs(%s)", "(5 + -(%s))", "(~(%s) + 8)")).formatted(a))
        .add(
            "narrowing",
            1,
            () ->
                "(%s) %s"
                    .formatted(choices.among(List.of("byte", "short", "char", "int) (long")), a))
        .add("sum of longs", 1, () -> "(int) (%s + %s)".formatted(a, captures.of("wide")))
        .pick();
  }

  private String divisor() {
    return choices
        .<String>menu("divisor")
        .add("constant divisor", 2, () -> String.valueOf(choices.among(List.of(2, 3, 3, -2))))
        .add("captured divisor", 3, () -> captures.of("k2"))
        .add("length as a divisor", 2, this::length)
        .pick();
  }

  private String load(int size) {
    return choices
        .<String>menu("load")
        .add("byte", 2, () -> element(Group.BYTES, size))
        .add("float", 2, () -> "(int) " + element(Group.FLOATS, size))
        .add("own int", 3, () -> ownElement(choices.among(List.of(Group.OUT, Group.ROWS))))
        .add("length of a row", 1, () -> "(%s.length >> 2)".formatted(row("grid", size)))
        .add(
            "record in an array",
            2,
            () -> element(Group.POINTS, size) + (choices.oneIn(2) ? ".x()" : ".y()"))
        .add(
            "enum in an array",
            1,
            () -> element(Group.KINDS, size) + (choices.oneIn(2) ? ".step" : ".ordinal()"))
        .add(
            "array in a record",
            1,
            () ->
                element(Group.BLOCKS, size)
                    + (written.contains(Group.BLOCKS)
                        ? ".scale()"
                        : ".parts()[" + integer(0) + "]"))
        .add(
            "int in a buffer",
            2,
            () -> "%s.get(%s)".formatted(array(Group.BUFFER), index(Group.BUFFER, size)))
        .add(
            "bytes in a buffer",
            1,
            () ->
                "(%s.%s(%s) & 7)"
                    .formatted(
                        captures.of("raw"),
                        choices.among(List.of("get", "getShort", "getInt")),
                        integer(size)))
        .add(
            "element of a list",
            1,
            () ->
                choices.oneIn(2)
                    ? "((Particle) %s.get(%s)).hits"
                        .formatted(captures.of("crowd"), index(Group.PARTICLES, size))
                    : "((Point) %s.get(%s)).x()".formatted(captures.of("marks"), integer(size - 1)))
        .add("sealed record in an array", 1, () -> element(Group.SHAPES, size) + ".size()")
        .add(
            "pattern",
            1,
            () ->
                "(switch (%s) { case Circle c%d -> c%2$d.size(); case Frame f%2$d -> (int) f%2$d.corner().y(); })"
                    .formatted(element(Group.SHAPES, size), size))
        .add(
            "field of an object",
            3,
            () ->
                element(Group.PARTICLES, size)
                    + choices.among(
                        List.of(
                            ".hits",
                            ".kind.step",
                            ".shape.size()",
                            ".next.id",
                            ".next.rank()",
                            ".rank()",
                            ".trail[k2]")))
        .pick();
  }

  String condition(int size) {
    return choices
        .<String>menu("condition")
        .add(
            "comparison",
            8,
            () -> "%s %s %s".formatted(variable(), choices.among(RELATIONS), integer(size)))
        .add("all but one index", 4, () -> choices.oneIn(2) ? "x != 0" : "x == 0")
        .add(
            "comparison of values",
            2,
            () -> "%s %s %s".formatted(integer(size), choices.among(RELATIONS), integer(size / 2)))
        .add(
            "test against a length",
            3,
            () -> "%s %s %s".formatted(variable(), choices.oneIn(3) ? "<=" : "<", length()))
        .add(
            "comparison of longs",
            1,
            () -> "%s %s %s".formatted(variable(), choices.among(RELATIONS), captures.of("wide")))
        .add(
            "captured test",
            2,
            () ->
                routed(
                    choices.among(
                        List.of(
                            "{flag}",
                            "{kind} == Kind.LOW",
                            "{right} != null",
                            "{shape} instanceof Circle",
                            "{grid}[x] != null",
                            "{particles}[x] != null"))))
        .add(
            "identity of objects",
            1,
            () ->
                "%s.next == %s[%s]"
                    .formatted(element(Group.PARTICLES, 0), captures.of("particles"), integer(0)))
        .addIf(
            size > 0,
            "two tests",
            2,
            () ->
                "(%s %s %s)"
                    .formatted(
                        condition(size - 1), choices.oneIn(2) ? "&&" : "||", condition(size - 1)))
        .pick();
  }

  /** A statement that changes this iteration's element. */
  String store(Group group, int size) {
    String element = ownElement(group);
    String value = integer(size);
    String kind = "Kind.values()[%s & 1]".formatted(value);
    String shape =
        choices
            .among(
                List.of(
                    "new Circle(%s)", "new Frame(new Point(%s, (short) 2), 1)", "null", "shape"))
            .formatted(value);
    String statement =
        switch (group) {
          case OUT, PLACES, INPUTS, ROWS -> element + (choices.oneIn(4) ? " += " : " = ") + value;
          case BYTES -> element + " = (byte) " + value;
          case FLOATS -> element + " = (%s & 255) * %s".formatted(value, captures.of("scale"));
          case POINTS -> element + " = new Point(%s, (short) x)".formatted(value);
          case SHAPES -> element + " = " + shape;
          case BLOCKS ->
              element + " = new Block(x, new int[] {1, %s, 2, 3, x, 0})".formatted(value);
          case KINDS -> element + " = " + kind;
          case BUFFER -> "%s.put(%s, %s)".formatted(array(group), own, value);
          case PARTICLES ->
              element
                  + choices.among(
                      List.of(
                          ".hits += " + value,
                          ".mass = " + value,
                          ".kind = " + kind,
                          ".shape = " + shape,
                          ".next = particles[%s]".formatted(value),
                          ".trail[k2] = " + value));
        };
    return statement + ";\n";
  }
}
