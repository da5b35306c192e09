package dev.jspirv.conformance.loops;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.loops.BodyValues.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Writes a class with up to three loops over the data of a {@link World}. */
final class LoopGenerator {
  private static final int SIZE = 3;

  /** Whatever its bounds, an inner loop ends once the iteration has made this many passes. */
  private static final int MOST_PASSES = 12;

  /** A method of {@link Loop} up to its body, and what that body returns. */
  private record Form(String call, int dimensions, String type, String result) {
    static Form forEach(String extents) {
      return new Form("forEach(" + extents, extents.split(",", -1).length, "void", "");
    }
  }

  private final Choices choices;
  private final Captures captures;
  private final StringBuilder methods = new StringBuilder();
  private int names;

  /** Whether an earlier loop writes the places, of which the host may have known the range. */
  private boolean isAfterPlaces;

  private LoopGenerator(Choices choices) {
    this.choices = choices;
    captures = new Captures(choices);
  }

  static LoopProgram generate(Choices choices) {
    long seed = choices.bits();
    LoopGenerator generator = new LoopGenerator(choices);
    List<String> loops = choices.several(1, choices.oneIn(2) ? 3 : 1, generator::loop);
    return new LoopProgram(
        "%s%spublic List<Loop> loops() {\n%sList<Loop> loops = new ArrayList<>();\n%sreturn loops;\n}\n"
            .formatted(
                generator.captures.members(),
                generator.methods,
                generator.captures.prologue(),
                String.join("", loops)),
        seed);
  }

  private String loop() {
    Form form =
        choices
            .<Form>menu("loop")
            .add("one dimension", 8, () -> Form.forEach("w"))
            .add("two dimensions", 5, () -> Form.forEach("w, h"))
            .add("three dimensions", 2, () -> Form.forEach("w, h, d"))
            .add("sum of longs", 1, () -> new Form("sumLongs(w", 1, "long", "%s * 0x100000001L"))
            .add("sum of doubles", 1, () -> new Form("sumDoubles(w", 1, "double", "%s"))
            .add(
                "reduction of ints",
                1,
                () ->
                    new Form(
                        "reduceInts(w, "
                            + choices.among(
                                List.of(
                                    "Integer.MIN_VALUE, Math::max",
                                    "0, (a, b) -> a != 0 ? a : b",
                                    "k0, (a, b) -> b != this.k0 ? b : a")),
                        1,
                        "int",
                        "%s"))
            .add(
                "reduction of records", 1, () -> new Form("reduce(w", 1, "Line", "new Line(3, %s)"))
            .pick();
    List<Group> written =
        choices.several(
            form.result().isEmpty() ? 1 : 0,
            2,
            () ->
                choices.among(
                    choices.oneIn(2)
                        ? List.of(Group.values())
                        : List.of(Group.OUT, Group.PLACES, Group.ROWS)));
    BodyValues values = new BodyValues(choices, captures, form.dimensions(), Set.copyOf(written));
    List<String> indices = List.copyOf(values.variables);
    String body = new Body(form, values, written).text();
    isAfterPlaces |= written.contains(Group.PLACES);
    String function =
        choices
            .<String>menu("function")
            .add("lambda", 5, () -> "(%s) -> %s".formatted(String.join(", ", indices), body))
            .add(
                "method reference",
                1,
                () -> {
                  String name = "body" + names++;
                  methods.append(
                      "%s %s(int %s) %s\n"
                          .formatted(form.type(), name, String.join(", int ", indices), body));
                  return "this::" + name;
                })
            .pick();
    return "loops.add(Loop.%s, %s));\n".formatted(form.call(), function);
  }

  /** The statements of one loop. */
  private final class Body {
    private final Form form;
    private final BodyValues values;
    private final List<Group> written;
    private final List<String> assignable = new ArrayList<>();

    Body(Form form, BodyValues values, List<Group> written) {
      this.form = form;
      this.values = values;
      this.written = written;
    }

    String text() {
      StringBuilder text = new StringBuilder("{\nint passes = 0, sum = 0;\n");
      choices.several(0, 3, () -> statement(2)).forEach(text::append);
      values.variables.add("sum");
      for (Group group : written) {
        text.append(choices.oneIn(3) ? "if (%s) ".formatted(values.condition(1)) : "")
            .append(values.store(group, SIZE));
      }
      return text + (form.result().isEmpty() ? "" : leave()) + "}";
    }

    private String leave() {
      return form.result().isEmpty()
          ? "return;\n"
          : "return %s;\n"
              .formatted(form.result().formatted("(sum + %s)".formatted(values.integer(SIZE))));
    }

    private String statement(int depth) {
      return choices
          .<String>menu("statement")
          .add("addition", 4, () -> "sum += %s;\n".formatted(values.integer(SIZE)))
          .add("load at a variable", 5, this::load)
          .add(
              "gather",
              isAfterPlaces ? 20 : 2,
              () -> "sum += %s[%s];\n".formatted(values.input(0), values.place()))
          .add("declaration", 5, this::declaration)
          .addIf(
              !assignable.isEmpty(),
              "assignment",
              3,
              () -> "%s = %s;\n".formatted(choices.among(assignable), values.integer(2)))
          .addIf(!written.isEmpty(), "store", 2, () -> values.store(choices.among(written), SIZE))
          .add("early return", 2, () -> "if (%s) %s".formatted(values.condition(1), leave()))
          .add(
              "throw",
              1,
              () ->
                  "if (%s > 20) throw new IllegalStateException();\n".formatted(values.variable()))
          .addIf(
              depth > 0,
              "branch",
              4,
              () ->
                  "if (%s) {\n%s}%s\n"
                      .formatted(
                          values.condition(2),
                          block(depth),
                          choices.oneIn(2) ? " else {\n" + block(depth) + "}" : ""))
          .addIf(depth > 0, "inner loop", 5, () -> scoped(() -> innerLoop(depth)))
          .add(
              "loop over an array",
              1,
              () ->
                  "for (int each%d : %s) {\nsum += each%1$d;\n%s}\n"
                      .formatted(names++, values.input(2), fuel()))
          .add("arrays swapped in a loop", 2, this::swap)
          .pick();
    }

    private String load() {
      return "sum += %s[%s];\n".formatted(values.input(1), values.variable());
    }

    private String declaration() {
      String name = "v" + names++;
      String text = "int %s = %s;\n".formatted(name, values.integer(2));
      values.variables.add(name);
      assignable.add(name);
      return text;
    }

    private static String fuel() {
      return "if (++passes > " + MOST_PASSES + ") break;\n";
    }

    private String swap() {
      String name = "s" + names++;
      return "int[] %sa = %s, %1$sb = %s;\nfor (int %1$s = 0; %1$s < (%s & 3); %1$s++) {\nint[] %1$st = %1$sa;\n%1$sa = %1$sb;\n%1$sb = %s;\nsum += %1$sa[%s];\n}\n"
          .formatted(
              name,
              values.input(1),
              values.input(1),
              values.integer(0),
              choices.oneIn(2) ? name + "t" : values.row(1),
              values.variable());
    }

    /** With a base, the counter can be near the end of the ints while the index is small. */
    private String innerLoop(int depth) {
      String counter = "j" + names++;
      String base = choices.oneIn(2) ? values.scalar() : "0";
      String low = !choices.oneIn(3) ? base : base + " + " + values.integer(1);
      String high =
          choices.oneIn(4)
              ? values.length()
              : base + " + " + (choices.oneIn(2) ? "3" : values.integer(2));
      int step = choices.among(List.of(1, 1, 2, 3));
      boolean rises = !choices.oneIn(3);
      String relation =
          choices.among(rises ? List.of("<", "<", "<=", "!=") : List.of(">", ">=", ">="));
      String header =
          "for (int %s = %s; %1$s %s %s; %1$s %s= %d) {\n"
              .formatted(
                  counter,
                  rises ? low : high,
                  relation,
                  rises ? high : low,
                  rises ? "+" : "-",
                  step);
      values.variables.add(
          choices.oneIn(4) || base.equals("0") ? counter : "(%s - %s)".formatted(counter, base));
      if (choices.oneIn(6)) assignable.add(counter);
      return header + fuel() + (choices.oneIn(4) ? "" : load()) + block(depth) + "}\n";
    }

    private String block(int depth) {
      return scoped(() -> String.join("", choices.several(1, 2, () -> statement(depth - 1))));
    }

    private String scoped(Supplier<String> code) {
      int visible = values.variables.size();
      int changeable = assignable.size();
      String text = code.get();
      values.variables.subList(visible, values.variables.size()).clear();
      assignable.subList(changeable, assignable.size()).clear();
      return text;
    }
  }
}
