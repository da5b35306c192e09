package dev.jspirv.conformance.loops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.generate.TestDevices;
import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.vulkan.Device;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A seeded few of the programs that {@link LoopProof} runs by the thousand. */
class GeneratedLoopsTest {
  private static final long SEED = 1;

  @Test
  void theCheckerGivesWhatPlainLoopsGive() {
    try (Device checker = Device.checker()) {
      LoopComparison comparison = new LoopComparison(checker);
      for (int dialect = 0; dialect < LoopComparison.DIALECTS.size(); dialect++) {
        requireAgreement(comparison, dialect, 5);
      }
      // Each setting that fits is followed by several that just do not.
      assertThat(comparison.shareThrowing()).isBetween(0.4, 0.8);
    }
  }

  @Test
  void lavapipeGivesWhatPlainLoopsGive() {
    try (Device driver = TestDevices.lavapipe()) {
      requireAgreement(new LoopComparison(driver), 0, 2);
    }
  }

  private static void requireAgreement(LoopComparison comparison, int dialect, int count) {
    int first = dialect * LoopProof.PROGRAMS_PER_DIALECT;
    List<LoopProgram> programs = samples(first, count).stream().map(Sample::value).toList();
    List<Verdict> verdicts = comparison.check(LoopComparison.DIALECTS.get(dialect), programs);
    for (int i = 0; i < count; i++) {
      assertThat(verdicts.get(i))
          .as("case %d:%n%s", first + i, programs.get(i))
          .isInstanceOf(Verdict.Passes.class);
    }
  }

  @Test
  void theProgramsUseEachKindOfLoopAndOfCapture() {
    assertThat(samples(0, 100).stream().flatMap(sample -> sample.options().stream()).distinct())
        .contains(
            "one dimension",
            "two dimensions",
            "three dimensions",
            "sum of longs",
            "sum of doubles",
            "reduction of ints",
            "reduction of records",
            "method reference",
            "captured variable",
            "field of this",
            "field of a captured object",
            "component of a captured record",
            "static field",
            "row",
            "load of a place",
            "field of an object",
            "sealed record in an array",
            "element of a list",
            "captured lambda",
            "product that may wrap",
            "inner loop",
            "early return");
  }

  private static List<Sample<LoopProgram>> samples(int first, int count) {
    return IntStream.range(first, first + count)
        .mapToObj(i -> Sample.of(LoopGenerator::generate, SEED, i))
        .toList();
  }
}
