package dev.jspirv.conformance.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.jspirv.cli.amber.Verdict;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.DeviceOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** Every case on lavapipe and SwiftShader under the validation layer, and on the checker. */
class ConformanceTest {
  private static final List<String> RACE = List.of("data race");
  private static final List<String> UNDEFINED = List.of("undefined result");

  /** The public cases that really have a fault; docs/conformance.md gives each reason. */
  private static final Map<String, List<String>> FAULTS =
      Map.ofEntries(
          Map.entry("compute_push_constant_and_ssbo", RACE),
          Map.entry("copy_memory_two_invocations", RACE),
          Map.entry("copy_memory_variable_pointers", RACE),
          Map.entry("zero_ext_block", RACE),
          Map.entry("zero_ext_other_block", RACE),
          Map.entry("zero_ext_block_with_offset", RACE),
          Map.entry("uint_umulextended", List.of("out of bounds")),
          Map.entry("frexpstruct_1_comp", UNDEFINED),
          Map.entry("frexpstruct_2_comp", UNDEFINED),
          Map.entry("frexpstruct_3_comp", UNDEFINED),
          Map.entry("frexpstruct_4_comp", UNDEFINED));

  private static final Map<String, Candidate> DEVICES = new LinkedHashMap<>();

  @BeforeAll
  static void open() {
    Prerequisites.installed("conda.installed");
    Prerequisites.installed("swiftshader");
    DeviceOptions options = DeviceOptions.defaults().withValidationLayer(true);
    for (String choice : List.of("lavapipe", "swiftshader", "checker")) {
      DEVICES.put(choice, new Candidate(choice, options));
    }
  }

  @AfterAll
  static void close() {
    DEVICES.values().forEach(Candidate::close);
  }

  @TestFactory
  Stream<DynamicNode> publicCases() {
    return onEachDevice(Suite.published(Prerequisites.corpus()));
  }

  @TestFactory
  Stream<DynamicNode> matrix() {
    return onEachDevice(Suite.matrix());
  }

  private static Stream<DynamicNode> onEachDevice(List<Suite> suites) {
    suites.forEach(suite -> assertThat(suite.cases()).as(suite.name()).isNotEmpty());
    List<Case> cases = suites.stream().flatMap(suite -> suite.cases().stream()).toList();
    return DEVICES.keySet().stream()
        .map(
            device ->
                dynamicContainer(
                    device,
                    cases.stream().map(one -> dynamicTest(one.name(), () -> run(one, device)))));
  }

  private static void run(Case one, String choice) {
    Candidate device = DEVICES.get(choice);
    boolean checker = choice.equals("checker");
    Candidate.Result result = device.run(one);
    List<String> faults = checker ? FAULTS.getOrDefault(one.name(), List.of()) : List.of();
    assertThat(result.faults()).isEqualTo(faults);
    switch (result.verdict()) {
      case Verdict.Passed passed -> assertThat(passed.expectations()).isPositive();
      case Verdict.Unsupported(List<String> needs) -> {
        assertThat(checker).as("the checker lacks %s", needs).isFalse();
        assertThat(needs)
            .isNotEmpty()
            .noneMatch(
                name -> device.info().supports(DeviceFeature.fromVulkanName(name).orElseThrow()));
      }
      // The checker drops a store out of bounds, which a case may count on.
      case Verdict.Failed failed -> assertThat(faults).as("%s", failed).contains("out of bounds");
    }
  }
}
