package dev.jspirv.conformance.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.cli.amber.Verdict;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.DeviceOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

  private static Suite suite;

  @BeforeAll
  static void read() {
    Prerequisites.installed("conda.installed");
    Prerequisites.installed("swiftshader");
    suite = Suite.drawing(Prerequisites.corpus());
  }

  @ParameterizedTest
  @CsvSource({"lavapipe, 103", "swiftshader, 92"})
  void noneFails(String choice, int passing) {
    Map<String, List<String>> failed = new TreeMap<>();
    List<String> skipped = new ArrayList<>();
    try (Candidate device =
        new Candidate(choice, DeviceOptions.defaults().withValidationLayer(true))) {
      for (Case one : suite.cases()) {
        switch (device.run(one).verdict()) {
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
