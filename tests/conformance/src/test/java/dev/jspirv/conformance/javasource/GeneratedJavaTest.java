package dev.jspirv.conformance.javasource;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.conformance.generate.OnTwoDevices;
import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.generate.TestDevices;
import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.conformance.javasource.JavaType.Primitive;
import dev.jspirv.conformance.javasource.LibrarySweep.Outcome;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.vulkan.Device;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class GeneratedJavaTest extends OnTwoDevices {
  record Case(Dialect dialect, List<Subject> subjects) {}

  @Provide
  Arbitrary<Case> cases() {
    return Sample.arbitrary(
        choices -> {
          Dialect dialect = choices.among(Dialect.all());
          return new Case(
              dialect, choices.several(1, 4, () -> ClassGenerator.generate(choices, dialect)));
        });
  }

  @Property(tries = 12, seed = "1")
  void methodsComputeWhatTheJvmComputes(@ForAll("cases") Case generated) {
    for (Device device : List.of(checker, lavapipe)) {
      new JvmComparison(device)
          .check(generated.dialect(), generated.subjects())
          .forEach(TestDevices::assertPasses);
    }
  }

  @Example
  void methodsComputeTheSameInShaders() {
    List<Dialect> dialects =
        List.of(
            new Dialect(Dialect.Compiler.JAVAC, 21, true, true),
            new Dialect(Dialect.Compiler.ECJ, 17, false, false));
    for (ExecutionModel stage : List.of(ExecutionModel.Vertex, ExecutionModel.Fragment)) {
      for (Dialect dialect : dialects) {
        List<Subject> subjects =
            IntStream.range(0, 3)
                .mapToObj(
                    i ->
                        Sample.of(
                                choices -> ClassGenerator.generate(choices, dialect),
                                stage.value(),
                                i)
                            .value())
                .toList();
        for (Device device : List.of(checker, lavapipe)) {
          new JvmComparison(device, stage)
              .check(dialect, subjects)
              .forEach(TestDevices::assertPasses);
        }
      }
    }
  }

  @Example
  void everyCompilerGivesTheSameResultWithOrWithoutDebugInformation() {
    String method =
        """
        static int f(int x) {
          int sum = 0;
          rows: for (int i = 0; i < (x & 7); i++) {
            int j = 0;
            while (j++ < 5 && (sum != x || i > 2)) {
              switch (x >> j & 3) {
                case 0: continue rows;
                case 1: sum -= x;
                default: sum = sum * 31 + (x < 0 ? i : j);
              }
            }
          }
          return sum;
        }
        """;
    Subject subject = new Subject(method, "f", List.of(Primitive.INT), Primitive.INT, 1);
    for (Dialect dialect : Dialect.all()) {
      TestDevices.assertPasses(new JvmComparison(checker).check(dialect, subject));
    }
  }

  @Example
  void aDifferenceFromTheJvmIsNoticed() {
    Dialect unchecked = Dialect.all().getFirst();
    Subject throwing =
        new Subject(
            "static int f(int x) { return 1 / (x & 1); }",
            "f",
            List.of(Primitive.INT),
            Primitive.INT,
            1);
    assertThat(new JvmComparison(lavapipe).check(unchecked, throwing))
        .isInstanceOf(Verdict.Fails.class);
  }

  @Example
  void aFloatDividedByAConstantZeroIsInfiniteOrNan() {
    List<Subject> subjects =
        Stream.of("x / 0.0", "x / -0.0", "(float) x / 0", "StrictMath.log(x)")
            .map(value -> "static double f(double x) { return " + value + "; }")
            .map(method -> new Subject(method, "f", List.of(Primitive.DOUBLE), Primitive.DOUBLE, 1))
            .toList();
    new JvmComparison(lavapipe)
        .check(Dialect.all().getFirst(), subjects)
        .forEach(TestDevices::assertPasses);
  }

  @Example
  void theGeneratorUsesTheWholeLanguage() {
    Dialect dialect = new Dialect(Dialect.Compiler.JAVAC, 21, true, true);
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < 200; i++) {
      seen.addAll(Sample.of(choices -> ClassGenerator.generate(choices, dialect), 1, i).options());
    }
    assertThat(seen)
        .contains(
            "+ - * / % & | ^ ~ << >> >>> < <= > >= == != ! = += -= *= /= %= &= |= ^= <<= >>= >>>="
                .split(" ", -1))
        .contains(
            "boolean &&", "boolean ||", "prefix ++", "postfix --", "negate", "cast", "conditional")
        .contains(
            "if else",
            "for",
            "while",
            "do while",
            "for each",
            "endless loop",
            "loops that share a header")
        .contains("labelled block", "labelled break", "labelled continue", "early return", "throw")
        .contains(
            "fall through",
            "sparse switch",
            "enum switch",
            "arrow switch",
            "switch expression",
            "early yield")
        .contains(
            "second call of a helper",
            "record method",
            "compact constructor",
            "array initialiser",
            "zeroed array")
        .contains(
            "table element",
            "static constant",
            "lambda with a block",
            "method reference",
            "JDK call");
  }

  @Example
  void aSpreadOfLibraryMethodsMatchesOrIsRefused() {
    List<Method> all = LibrarySweep.methods();
    List<Method> some = IntStream.range(0, all.size() / 12).mapToObj(i -> all.get(12 * i)).toList();
    var findings = new LibrarySweep(checker, 1).sweep(some).values();
    assertThat(findings).filteredOn(finding -> finding.outcome() == Outcome.WRONG).isEmpty();
    assertThat(findings)
        .filteredOn(finding -> finding.outcome() == Outcome.REFUSED)
        .hasSizeLessThan(some.size() / 4);
  }
}
