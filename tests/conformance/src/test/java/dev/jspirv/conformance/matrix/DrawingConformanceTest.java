package dev.jspirv.conformance.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.cli.amber.Verdict;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.DeviceOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The public cases that draw: none fails, and most pass. The drivers run under the validation
 * layer.
 */
class DrawingConformanceTest {
  /**
   * SwiftShader has the features for this case, which tests volatile loads of HelperInvocation, and
   * fails it.
   */
  private static final Map<String, List<String>> DRIVER_FAULTS =
      Map.of("swiftshader", List.of("helper_invocation_volatile_mem_model"));

  /** The cases in which the checker finds a real race; docs/conformance.md gives each reason. */
  private static final Set<String> RACES =
      Set.of(
          "initialized_struct",
          "line-strip",
          "fs_clamp",
          "ez_fs_clamp",
          "bias_fs_clamp",
          "bias_outside_range");

  private static Suite suite;

  @BeforeAll
  static void read() {
    Prerequisites.installed("conda.installed");
    Prerequisites.installed("swiftshader");
    suite = Suite.drawing(Prerequisites.corpus());
  }

  @ParameterizedTest
  @CsvSource({"lavapipe, 103", "swiftshader, 92", "checker, 107"})
  void noneFails(String choice, int passing) {
    Map<String, List<String>> failed = new TreeMap<>();
    List<String> skipped = new ArrayList<>();
    try (Candidate device =
        new Candidate(choice, DeviceOptions.defaults().withValidationLayer(true))) {
      for (Case one : suite.cases()) {
        Candidate.Result result = device.run(one);
        boolean races = choice.equals("checker") && RACES.contains(one.name());
        assertThat(result.faults())
            .as(one.name())
            .isEqualTo(races ? List.of("data race") : List.of());
        switch (result.verdict()) {
          case Verdict.Passed passed ->
              assertThat(passed.expectations()).as(one.name()).isPositive();
          case Verdict.Unsupported(List<String> needs) ->
              skipped.add(one.name() + " needs " + needs);
          case Verdict.Failed(List<String> messages) -> failed.put(one.name(), messages);
        }
      }
    }
    assertThat(failed).containsOnlyKeys(DRIVER_FAULTS.getOrDefault(choice, List.of()));
    assertThat(suite.cases().size() - failed.size() - skipped.size())
        .as("%s", skipped)
        .isGreaterThanOrEqualTo(passing);
  }
}
