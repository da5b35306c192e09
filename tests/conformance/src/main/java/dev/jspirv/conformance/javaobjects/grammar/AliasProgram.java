package dev.jspirv.conformance.javaobjects.grammar;

import dev.jspirv.conformance.generate.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A program of few classes and many aliases. It makes, shares, changes and replaces mutable objects
 * and arrays, in loops, in methods that call each other, and in helpers that are called often
 * enough to stay functions.
 */
final class AliasProgram {
  private static final String CLASSES =
      """
      interface Tag {
      int code();
      }
      static final class Small implements Tag {
      final int n;
      Small(int n) { this.n = n; }
      public int code() { return n; }
      public boolean equals(Object o) { return this == o || o instanceof Small && ((Small) o).n == n; }
      }
      static final class Wide implements Tag {
      final long n;
      Wide(long n) { this.n = n; }
      public int code() { return (int) (n >> 1); }
      public boolean equals(Object o) { return o != null && getClass() == o.getClass() && ((Wide) o).n == n; }
      }
      static final class Cell {
      int n;
      Tag tag;
      Cell(int n) { this.n = n; }
      int hash() { return tag == null ? n : n + 7 * tag.code(); }
      public boolean equals(Object o) {
      if (this == o) return true;
      if (o == null || getClass() != o.getClass()) return false;
      return (n & 3) == (((Cell) o).n & 3) && java.util.Objects.equals(tag, ((Cell) o).tag);
      }
      }
      static final class Pair {
      final Cell cell;
      final int[] row;
      Pair(Cell cell, int[] row) { this.cell = cell; this.row = row; }
      }
      static int sum(int[] row) { return row[0] + 3 * row[1] + row.length; }
      static int[] row(int n) {
      int[][] rows = new int[3][];
      for (int i = 0; i < 3; i++) rows[i] = new int[] {n, i};
      return rows[(n & 1) + 1];
      }
      static int sum(Pair pair) { return pair.cell.n + sum(pair.row); }
      static int code(Tag tag) { return tag == null ? -1 : tag.code(); }
      """;

  /**
   * Each level calls the one below this often, so that the last is inlined past the point where it
   * becomes a function.
   */
  private static final int FAN_OUT = 5;

  private enum Kind {
    INT("int"),
    CELL("Cell"),
    ROW("int[]"),
    PAIR("Pair"),
    TAG("Tag"),
    RANDOM("Random");

    private final String source;

    Kind(String source) {
      this.source = source;
    }

    @Override
    public String toString() {
      return source;
    }
  }

  private record Local(String name, Kind kind) {}

  /** Its first parameter, which is not listed, counts the depth down. */
  private record Method(String name, Kind result, List<Kind> parameters) {}

  /** What code sees, the methods that it may call with {@code fuel}, and what it may return. */
  private record Scope(
      List<Local> locals,
      List<Method> callees,
      String fuel,
      @Nullable Kind result,
      int depth,
      boolean isInLoop) {
    Scope with(Local local) {
      return new Scope(
          Stream.concat(locals.stream(), Stream.of(local)).toList(),
          callees,
          fuel,
          result,
          depth,
          isInLoop);
    }

    Scope deeper(boolean loops) {
      return new Scope(locals, callees, fuel, result, depth - 1, isInLoop || loops);
    }

    List<String> of(Kind kind) {
      return locals.stream().filter(local -> local.kind() == kind).map(Local::name).toList();
    }
  }

  private final Choices choices;
  private final List<Kind> kinds = new ArrayList<>(List.of(Kind.INT, Kind.CELL));
  private final boolean hasNulls;
  private int names;

  /** The calls that the method being written may still make, since recursion multiplies them. */
  private int calls;

  private AliasProgram(Choices choices) {
    this.choices = choices;
    hasNulls = choices.oneIn(3);
    kinds.addAll(choices.several(1, 2, () -> choices.among(List.of(Kind.values()))));
  }

  /** The members of the main class. */
  static Syntax generate(Choices choices) {
    return new AliasProgram(choices).members();
  }

  private Syntax members() {
    List<Syntax> members = new ArrayList<>(List.of(Syntax.of(CLASSES)));
    List<Method> callable =
        choices
            .<List<Method>>menu("methods")
            .add("objects replaced in loops", 3, List::of)
            .add(
                "recursion",
                6,
                () -> {
                  List<Method> group = choices.several(1, 3, this::signature);
                  for (Method method : group) members.add(method(method, group));
                  return group;
                })
            .add("helper with many calls", 1, () -> List.of(often(members)))
            .pick();
    calls = 3;
    Scope at =
        new Scope(
            List.of(new Local("a", Kind.INT), new Local("b", Kind.INT)),
            callable,
            "(v[0] & 3)",
            null,
            3,
            false);
    members.add(
        Syntax.of(
            "@dev.jspirv.kernel.Kernel\npublic static void kernel(int[] v) {\nint a = v[0], b = v[1];\n#}\n",
            block(
                at,
                5,
                8,
                last -> {
                  List<Syntax> observations = new ArrayList<>();
                  for (Method method : callable) {
                    observations.add(
                        observation(
                            observations.size(), hash(method.result(), call(method, last))));
                  }
                  for (Local local : last.locals()) {
                    observations.add(
                        observation(observations.size(), hash(local.kind(), local.name())));
                  }
                  return Syntax.join("", observations);
                })));
    return Syntax.join("", members);
  }

  private static Syntax observation(int number, Syntax value) {
    return Syntax.of("v[#] += #;\n", ObjectProgram.INPUTS + number % ObjectProgram.OUTPUTS, value)
        .as(Syntax.Sort.STATEMENT);
  }

  private Method signature() {
    return new Method(
        "m" + names++, choices.among(kinds), choices.several(1, 3, () -> choices.among(kinds)));
  }

  private Scope scopeOf(Method method, List<Method> callees) {
    List<Local> locals =
        method.parameters().stream().map(kind -> new Local("p" + names++, kind)).toList();
    return new Scope(locals, callees, "fuel - 1", method.result(), 2, false);
  }

  private Syntax declaration(Method method, Scope at, Syntax body) {
    String parameters =
        at.locals().stream()
            .map(local -> ", " + local.kind() + " " + local.name())
            .collect(Collectors.joining());
    return Syntax.of(
        "static # #(int fuel#) {\n#}\n", method.result(), method.name(), parameters, body);
  }

  private Syntax method(Method method, List<Method> callees) {
    Scope at = scopeOf(method, callees);
    Function<Scope, Syntax> leave = last -> Syntax.of("return #;\n", value(method.result(), last));
    calls = 0;
    Syntax base = block(at, 1, 2, leave);
    Local first =
        new Local("o" + names++, callees.isEmpty() ? Kind.INT : callees.getFirst().result());
    Syntax rest =
        block(
            at,
            0,
            2,
            before -> {
              Syntax value =
                  callees.isEmpty() ? Syntax.of("fuel") : call(callees.getFirst(), before);
              calls = 2;
              return Syntax.of(
                  "# # = #;\n#",
                  first.kind(),
                  first.name(),
                  value,
                  block(before.with(first), 1, 4, leave));
            });
    return declaration(method, at, Syntax.of("if (fuel <= 0) {\n#}\n#", base, rest));
  }

  /** Adds a helper and three levels of callers, and gives the outermost. */
  private Method often(List<Syntax> members) {
    Method callee = signature();
    members.add(method(callee, List.of()));
    for (int level = 0; level < 3; level++) {
      Method caller = new Method("m" + names++, callee.result(), callee.parameters());
      Scope at = scopeOf(caller, List.of());
      String passed =
          "fuel, " + at.locals().stream().map(Local::name).collect(Collectors.joining(", "));
      String again =
          "sum = sum * 3 + "
              + hash(callee.result(), callee.name() + "(" + passed + ")").toString().strip()
              + ";\n";
      members.add(
          declaration(
              caller,
              at,
              Syntax.of(
                  "int sum = 0;\n# first = #(#);\n#return sum % 2 == 0 ? first : #(#);\n",
                  callee.result(),
                  callee.name(),
                  passed,
                  again.repeat(FAN_OUT - 2),
                  callee.name(),
                  passed)));
      callee = caller;
    }
    return callee;
  }

  private Syntax block(Scope start, int least, int most, Function<Scope, Syntax> end) {
    List<Syntax> code = new ArrayList<>();
    Scope at = start;
    for (int i = choices.between(least, most); i > 0; i--) {
      if (choices.oneIn(3) || at.of(Kind.CELL).isEmpty()) {
        Local local =
            new Local("o" + names++, at.of(Kind.CELL).isEmpty() ? Kind.CELL : choices.among(kinds));
        code.add(
            Syntax.of("# # = #;\n", local.kind(), local.name(), value(local.kind(), at))
                .as(Syntax.Sort.STATEMENT));
        at = at.with(local);
      } else {
        code.add(statement(at).as(Syntax.Sort.STATEMENT));
      }
    }
    code.add(end.apply(at));
    return Syntax.join("", code);
  }

  private Syntax inner(Scope at, boolean loops) {
    return block(at.deeper(loops), 2, 4, last -> Syntax.of(""));
  }

  private Syntax statement(Scope at) {
    Local local = choices.among(at.locals());
    Kind result = at.result();
    return choices
        .<Syntax>menu("statement on aliases")
        .add(
            "replacement of an object",
            8,
            () -> Syntax.of("# = #;\n", local.name(), value(local.kind(), at)))
        .add(
            "throw among aliases",
            1,
            () -> Syntax.of("if (# % 11 == 7) throw new IllegalStateException();\n", leaf(at)))
        .add(
            "change of a field",
            6,
            () -> Syntax.of("#.n += #;\n", choices.among(at.of(Kind.CELL)), value(Kind.INT, at)))
        .addIf(
            kinds.contains(Kind.TAG),
            "change of a field of references",
            3,
            () -> Syntax.of("#.tag = #;\n", choices.among(at.of(Kind.CELL)), value(Kind.TAG, at)))
        .addIf(
            kinds.contains(Kind.ROW) || kinds.contains(Kind.PAIR),
            "change of an element",
            4,
            () ->
                Syntax.of("(#)[# & 1] += #;\n", value(Kind.ROW, at), leaf(at), value(Kind.INT, at)))
        .addIf(
            at.depth() > 0,
            "branch on aliases",
            3,
            () -> Syntax.of("if (#) {\n#}\n", condition(at), inner(at, false)))
        .addIf(
            at.depth() > 1,
            "loop over aliases",
            6,
            () -> {
              String counter = "i" + names++;
              return Syntax.of(
                  "for (int # = # & 3; # > 0; #--) {\n#}\n",
                  counter,
                  leaf(at),
                  counter,
                  counter,
                  inner(at, true));
            })
        .addIf(
            at.isInLoop(),
            "jump among aliases",
            2,
            () -> Syntax.of("if (#) #;\n", condition(at), choices.oneIn(2) ? "break" : "continue"))
        .addIf(
            result != null,
            "return among aliases",
            1,
            () ->
                Syntax.of(
                    "if (#) return #;\n", condition(at), value(Objects.requireNonNull(result), at)))
        .pick();
  }

  private Syntax condition(Scope at) {
    List<String> cells = at.of(Kind.CELL);
    if (!cells.isEmpty() && choices.oneIn(5)) {
      return Syntax.of("#.equals(#)", choices.among(cells), choices.among(cells))
          .as(Syntax.Sort.BOOLEAN);
    }
    return Syntax.of("(# & #) == 0", leaf(at), choices.between(1, 2)).as(Syntax.Sort.BOOLEAN);
  }

  private Syntax leaf(Scope at) {
    Local local = choices.among(at.locals());
    return hash(local.kind(), local.name());
  }

  private static Syntax hash(Kind kind, Object value) {
    return Syntax.of(
            switch (kind) {
              case INT -> "(#)";
              case CELL -> "#.hash()";
              case ROW, PAIR -> "sum(#)";
              case TAG -> "code(#)";
              case RANDOM -> "#.nextInt(64)";
            },
            value)
        .as(Syntax.Sort.INT);
  }

  private Syntax call(Method method, Scope at) {
    Scope flat = new Scope(at.locals(), List.of(), at.fuel(), null, 1, false);
    return Syntax.of(
        "#(#, #)",
        method.name(),
        at.fuel(),
        Syntax.join(", ", method.parameters().stream().map(kind -> value(kind, flat)).toList()));
  }

  private Syntax value(Kind kind, Scope at) {
    Scope inner = at.deeper(false);
    List<Method> callees = at.callees().stream().filter(method -> method.result() == kind).toList();
    boolean isInPair = (kind == Kind.CELL || kind == Kind.ROW) && !at.of(Kind.PAIR).isEmpty();
    return choices
        .<Syntax>menu("aliased value")
        .add("fresh object", 5, () -> fresh(kind, inner))
        .addIf(!at.of(kind).isEmpty(), "alias", 8, () -> Syntax.of(choices.among(at.of(kind))))
        .addIf(
            isInPair,
            "alias in another object",
            4,
            () ->
                Syntax.of(
                    "#.#", choices.among(at.of(Kind.PAIR)), kind == Kind.CELL ? "cell" : "row"))
        .addIf(
            at.depth() > 0,
            "one of two objects",
            2,
            () -> Syntax.of("(# ? # : #)", condition(at), value(kind, inner), value(kind, inner)))
        .addIf(
            calls > 0 && !callees.isEmpty(),
            "call on aliases",
            6,
            () -> {
              calls--;
              return call(choices.among(callees), at);
            })
        .pick();
  }

  private Syntax fresh(Kind kind, Scope at) {
    return switch (kind) {
      case INT ->
          choices.oneIn(3)
              ? Syntax.of("#", choices.below(3))
              : Syntax.of("(# * 3 + #)", leaf(at), choices.between(1, 9)).as(Syntax.Sort.INT);
      case CELL ->
          Syntax.of(
              hasNulls && choices.oneIn(4)
                  ? "(# % 5 == 4 ? null : new Cell(2))"
                  : "new Cell(# + 1)",
              leaf(at));
      case ROW ->
          Syntax.of(
              choices.oneIn(4)
                  ? "new int[] {#, 1, 2}"
                  : choices.oneIn(6) ? "row(#)" : "new int[] {#, 5}",
              leaf(at));
      case PAIR -> Syntax.of("new Pair(#, #)", value(Kind.CELL, at), value(Kind.ROW, at));
      case TAG ->
          choices.oneIn(4)
              ? Syntax.of("(Tag) null")
              : Syntax.of(choices.oneIn(2) ? "(Tag) new Small(#)" : "(Tag) new Wide(#)", leaf(at));
      case RANDOM -> Syntax.of("new Random(#)", leaf(at));
    };
  }
}
