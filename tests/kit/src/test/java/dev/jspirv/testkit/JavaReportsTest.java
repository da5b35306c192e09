package dev.jspirv.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.CodeLocation;
import dev.jspirv.vulkan.checker.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the checker finds in Java kernels, and how it tells it. */
class JavaReportsTest {
  private static void put(int[] values, int index) {
    values[index] = 1;
  }

  private static void count(int[] values, int index) {
    Atomics.add(values, index, 1);
  }

  private static void each(int index, IntConsumer action) {
    action.accept(index);
  }

  @Kernel(x = 1)
  static void nested(int[] values, int first, int second, int third) {
    put(values, first);
    put(values, second);
    each(
        third,
        index -> {
          count(values, index);
        });
  }

  @Kernel(x = 2)
  static void racing(Invocation at, int[] values) {
    if (at.localIndex() == 0) put(values, 0);
    if (at.localIndex() == 1) put(values, 0);
  }

  @Kernel(x = 128)
  static void neighbours(Invocation at, int[] values) {
    int i = at.localIndex();
    if (i < 64) {
      if (i % 2 == 0) values[i] = i;
      Subgroup.barrier();
      values[i] = Subgroup.shuffleXor(values[i], 1);
    }
  }

  private static List<Report> reports(String kernel, Object... arguments) {
    List<Report> reports = new ArrayList<>();
    try (Device device =
        Device.checker(CheckerOptions.defaults().withReportHandler(reports::addAll))) {
      var module = new KernelCompiler().withDebugInfo(true).compile(JavaReportsTest.class, kernel);
      device.program(module).groups(1).run(arguments);
    }
    return reports;
  }

  private static List<Integer> lines(CodeLocation location) {
    return Stream.iterate(
            Optional.of(location), Optional::isPresent, at -> at.orElseThrow().caller())
        .map(at -> at.orElseThrow().line().orElseThrow().line())
        .toList();
  }

  /** The lines of this file in the JVM's own stack trace, below the test. */
  private static List<Integer> linesOnTheJvm(int first, int second, int third) {
    try {
      nested(new int[1], first, second, third);
    } catch (IndexOutOfBoundsException thrown) {
      return Stream.of(thrown.getStackTrace())
          .filter(frame -> frame.getClassName().equals(JavaReportsTest.class.getName()))
          .takeWhile(frame -> !frame.getMethodName().equals("linesOnTheJvm"))
          .map(StackTraceElement::getLineNumber)
          .toList();
    }
    throw new AssertionError("no index was out of bounds");
  }

  @Test
  void aReportHasTheCallsOfTheJvmsStackTrace() {
    for (int[] at : new int[][] {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}) {
      Report report = reports("nested", new int[1], at[0], at[1], at[2]).getFirst();
      assertThat(lines(report.location()))
          .hasSizeGreaterThan(1)
          .isEqualTo(linesOnTheJvm(at[0], at[1], at[2]));
    }
  }

  @Test
  void eachSideOfARaceHasItsOwnCalls() {
    Report race = reports("racing", new int[1]).getFirst();
    List<Integer> later = lines(race.events().get(0).location());
    assertThat(lines(race.events().get(1).location()))
        .containsExactly(later.get(0), later.get(1) - 1);
    assertThat(race.toString()).contains(", called from JavaReportsTest.java:" + later.get(1));
  }

  @Test
  void theUsualTrialsFindAKernelThatNeedsLanesToRejoin() {
    int[] expected = IntStream.range(0, 64).map(i -> i % 2 == 0 ? 0 : i - 1).toArray();
    try (Trials trials = Trials.onChecker()) {
      assertThatThrownBy(
              () ->
                  trials.check(
                      trial -> {
                        Outputs out =
                            trial
                                .pass(JavaReportsTest.class, "neighbours")
                                .groups(1)
                                .run(new int[64]);
                        Compare.exact(expected, out.ints("values"));
                      }))
          .hasMessageContainingAll("need not have rejoined", "--portability runtime");
    }
  }
}
