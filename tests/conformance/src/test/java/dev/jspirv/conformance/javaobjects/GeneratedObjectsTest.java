package dev.jspirv.conformance.javaobjects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.javaobjects.grammar.Syntax;
import dev.jspirv.vulkan.Device;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A seeded few of the programs that {@link ObjectProof} runs by the thousand. */
class GeneratedObjectsTest {
  private static final long SEED = 1;
  private static final int PER_TOOLCHAIN = 8;

  @Test
  void noProgramGivesAWrongResultAndMostCompile() {
    List<Outcome> outcomes = new ArrayList<>();
    try (Device checker = Device.checker()) {
      for (int batch = 0; batch < Toolchain.ALL.size(); batch++) {
        List<ObjectCase> cases = cases(batch * ObjectCase.BATCH, PER_TOOLCHAIN);
        Iterator<ObjectCase> next = cases.iterator();
        new Judge(checker, Supplier::get)
            .judge(
                cases.getFirst().toolchain(),
                cases.stream().map(ObjectCase::source).toList(),
                outcome -> outcomes.add(outcome.noting(next.next().toString())));
      }
    }
    assertThat(outcomes).filteredOn(outcome -> outcome.status().isFailure()).isEmpty();
    assertThat(outcomes)
        .filteredOn(outcome -> outcome.status() == Outcome.Status.RIGHT)
        .hasSizeGreaterThan(outcomes.size() * 2 / 3);
  }

  @Test
  void theProgramsUseEachPartOfTheObjectModel() {
    Set<String> options = new HashSet<>();
    StringBuilder sources = new StringBuilder();
    for (ObjectCase each : cases(0, 200)) {
      Sample<Syntax> sample = each.sample();
      options.addAll(sample.options());
      sources.append(sample.value());
    }
    assertThat(options)
        .contains(
            "class",
            "abstract class",
            "interface",
            "enum",
            "record",
            "anonymous class",
            "lambda",
            "composed function",
            "redeclared method",
            "namesake of a JDK method",
            "default for null",
            "null on one path",
            "box",
            "unboxing",
            "identity",
            "equals",
            "clone",
            "assignment of a reference field",
            "store of a reference",
            "throw of a value",
            "try",
            "initialisation of another class",
            "store to a table",
            "shared structure",
            "objects replaced in loops",
            "recursion",
            "helper with many calls");
    Map<String, String> shapes =
        Map.of(
            "a subclass", "class C\\d+ extends C",
            "a private method", "private int \\w+\\(",
            "a protected method", "protected int \\w+\\(",
            "a package-private method", "\n +int \\w+\\(",
            "a default method", "default int ",
            "a method that needs a bridge", "Integer apply\\(int",
            "a lambda of the program's own interface", "\\(I\\d+\\) p\\d+ ->",
            "an enum constant with a body", "\n +[A-C]\\(.*\\) \\{\n",
            "a constructor that leaks this", "this\\.\\w+ = .*\\bthis\\b[^.]",
            "a finally", "finally \\{");
    shapes.forEach(
        (name, shape) ->
            assertThat(Pattern.compile(shape).matcher(sources).find()).as(name).isTrue());
  }

  private static List<ObjectCase> cases(int first, int count) {
    return IntStream.range(first, first + count)
        .mapToObj(index -> new ObjectCase(SEED, index))
        .toList();
  }
}
