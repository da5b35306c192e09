package dev.jspirv.conformance.numbers;

import dev.jspirv.conformance.generate.Choices;
import java.util.List;

/**
 * Statements on the matrices that {@link NumberProgram} declares. Their elements stay small whole
 * numbers, so that every order of summing gives one result, and none depends on which lane holds
 * it.
 */
final class MatrixStatements {
  private final Choices choices;

  MatrixStatements(Choices choices) {
    this.choices = choices;
  }

  String any() {
    String sums = "sums[%s]".formatted(uniform(2));
    return choices
        .<String>menu("matrix statement")
        .add(
            "load of a factor",
            3,
            () ->
                "%s.load(%s, %s);"
                    .formatted(
                        choices.among(List.of("left", "right")),
                        choices.among(List.of("small", "staged")),
                        place(16)))
        .add("product", 4, () -> sums + ".addProduct(left, right);")
        .add(
            "load of bytes",
            2,
            () ->
                "%s.load(bytes, %s);"
                    .formatted(choices.among(List.of("leftBytes", "rightBytes")), place(32)))
        .add("product of bytes", 2, () -> "counts.addProduct(leftBytes, rightBytes);")
        .add(
            "fill",
            1,
            () ->
                "%s.fill(%d);"
                    .formatted(
                        choices.among(List.of(sums, "left", "right", "counts")),
                        choices.between(-3, 3)))
        .add(
            "each element",
            2,
            () ->
                "for (int e = 0; e < %1$s.length(); e++) %1$s.set(e, Math.%2$s(%1$s.get(e) - %3$d, 9f));"
                    .formatted(sums, choices.among(List.of("min", "max")), choices.below(9)))
        .add("copy", 1, () -> "sums[0].copyFrom(sums[1]);")
        .add("conversion", 1, () -> "narrow.copyFrom(%1$s); %1$s.copyFrom(narrow);".formatted(sums))
        .add(
            "transposition",
            2,
            () ->
                "Subgroup.barrier(); %1$s.store(turned, Subgroup.id() * m * n, n, ROW_MAJOR); Subgroup.barrier(); %1$s.load(turned, Subgroup.id() * m * n, m, COLUMN_MAJOR);"
                    .formatted(sums))
        .pick();
  }

  /** A number below a bound that is the same throughout a subgroup. */
  String uniform(int bound) {
    return choices
        .<String>menu("uniform")
        .add("constant", 2, () -> String.valueOf(choices.below(bound)))
        .add("subgroup's id", 1, () -> "Subgroup.id() % " + bound)
        .add("broadcast", 1, () -> "(Subgroup.broadcastFirst(i0) >>> 1) % " + bound)
        .pick();
  }

  private String place(int row) {
    return "%s * 16, %d, %s"
        .formatted(
            uniform(4),
            choices.oneIn(8) ? 0 : row + 16 * choices.below(2),
            choices.among(List.of("ROW_MAJOR", "COLUMN_MAJOR")));
  }
}
