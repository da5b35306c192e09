package dev.jspirv.conformance.numbers;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.generate.Menu;
import java.util.List;
import java.util.function.Supplier;

/**
 * Statements on the locals that {@link NumberProgram} declares, and the expressions in them. Every
 * float passes through {@code tame}, which hides what a device may change: NaN and subnormals.
 */
final class NumberStatements {
  private static final List<String> OPERATIONS = List.of("plus", "minus", "times");

  private final Choices choices;

  NumberStatements(Choices choices) {
    this.choices = choices;
  }

  /** One that any subset of the lanes may run. */
  String alone(int size) {
    return choices
        .<String>menu("statement")
        .add("float", 3, () -> local("f") + " = " + real(size) + ";")
        .add("int", 2, () -> local("i") + " = " + integer(size) + ";")
        .add(
            "double",
            1,
            () -> "d = tame(Math.fma(d, %s, %s));".formatted(real(size / 2), real(size / 2)))
        .add(
            "narrow element",
            1,
            () -> "halves[me] = Half4.of(tame(%s.toFloat()));".formatted(vector("Half", size)))
        .add(
            "float atomic",
            1,
            () ->
                "Atomics.%s, %s);"
                    .formatted(
                        choices.among(
                            List.of(
                                "min(floats, 0", "max(floats, 1", "min(near, 0", "max(near, 1")),
                        real(size)))
        .add(
            "double atomic",
            1,
            () ->
                choices.among(
                    List.of(
                        "Atomics.min(doubles, 0, d);",
                        "Atomics.max(doubles, 1, d);",
                        "Atomics.add(doubles, 2, i0);")))
        .addIf(
            size > 2,
            "branch",
            1,
            () ->
                "if (%s < %s) { %s } else { %s }"
                    .formatted(real(1), real(1), alone(size / 2), alone(size / 2)))
        .pick();
  }

  /** One that all lanes run together. */
  String together() {
    String cluster =
        "Cluster.%s(%%s, %d);"
            .formatted(choices.among(List.of("min", "max")), 1 << choices.below(3));
    String quad =
        choices.among(
            List.of(
                "swapHorizontal(%s)",
                "swapVertical(%s)", "swapDiagonal(%s)", "broadcast(%s, " + choices.below(4) + ")"));
    String any = choices.among(List.of("d", local("f"), local("i")));
    return choices
        .<String>menu("collective")
        .add("cluster extreme", 1, () -> any + " = " + cluster.formatted(any))
        .add(
            "cluster of integers",
            1,
            () ->
                "i0 = Cluster.%s(%s, 4);"
                    .formatted(
                        choices.among(List.of("add", "multiply", "and", "or", "xor")), integer(2)))
        .add("quad", 1, () -> any + " = Quad." + quad.formatted(any) + ";")
        .add(
            "sum of doubles",
            1,
            () ->
                "d = Subgroup.%s((double) %s);"
                    .formatted(choices.among(List.of("add", "inclusiveAdd")), integer(2)))
        .add(
            "extreme of doubles",
            1,
            () ->
                "d = Subgroup.%s(d);"
                    .formatted(
                        choices.among(
                            List.of("min", "inclusiveMax", "exclusiveMin", "broadcastFirst"))))
        .pick();
  }

  private String local(String prefix) {
    return prefix + choices.below(2);
  }

  private String real(int size) {
    Menu<String> menu = choices.menu("float");
    menu.add("local", 2, () -> local("f"))
        .add(
            "input", 1, () -> "tame(Float.intBitsToFloat(v[me + %d]))".formatted(choices.below(8)));
    menu.add(
        "bits of a half",
        2,
        () -> "tame(Float.float16ToFloat((short) %s))".formatted(integer(size / 2)));
    if (size < 2) return menu.pick();
    String narrow = choices.among(List.of("Half", "BFloat"));
    return menu.add(
            "fma",
            2,
            () ->
                "tame(Math.fma(%s, %s, %s))"
                    .formatted(real(size / 3), real(size / 3), real(size / 3)))
        .add(
            "narrow arithmetic",
            3,
            () ->
                "tame(%1$s.of(%2$s).%3$s(%1$s.of(%4$s)).toFloat())"
                    .formatted(
                        narrow,
                        rounded(narrow, size / 2),
                        choices.among(OPERATIONS),
                        rounded(narrow, size / 2)))
        .add(
            "narrow vector",
            2,
            () ->
                "tame(%s.%s().toFloat())"
                    .formatted(vector(narrow, size), choices.among(List.of("x", "y", "z", "w"))))
        .pick();
  }

  private String rounded(String narrow, int size) {
    return "tame(%s.of(%s).toFloat())".formatted(narrow, real(size));
  }

  private String vector(String narrow, int size) {
    Supplier<String> made =
        () ->
            "%s4.of(new Float4(%s, f0, f1, %s))".formatted(narrow, real(size / 4), real(size / 4));
    return "%s.%s(%s)"
        .formatted(
            narrow.equals("Half") && choices.oneIn(2) ? "halves[me]" : made.get(),
            choices.among(OPERATIONS),
            made.get());
  }

  private String integer(int size) {
    return choices
        .<String>menu("int")
        .add("local", 2, () -> local("i"))
        .add("input", 2, () -> "v[me + %d]".formatted(choices.below(8)))
        .addIf(
            size > 1, "rounded half", 2, () -> "Float.floatToFloat16(%s)".formatted(real(size - 1)))
        .addIf(
            size > 1,
            "packed dot",
            2,
            () ->
                "PackedBytes.%s(%s, %s)"
                    .formatted(
                        choices.among(List.of("dot", "dotUnsigned", "dotMixed")),
                        integer(size / 2),
                        integer(size / 2)))
        .pick();
  }
}
