package dev.jspirv.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.jspirv.vulkan.Device;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

/** Runs whole test classes through the engines, to see what their users would see. */
class EnginesTest {
  private static final List<Device> SUPPLIED = new ArrayList<>();

  @Test
  void aCheckerReportShrinksToTheLeastLength() {
    assertThat(failureOf(WrongId.class))
        .startsWith(
            "failed on the checker (subgroup size 32, schedule interleaved, seed 0)\nout of bounds: Samples.java:")
        .contains("values = [0, 0, 0,", "(65 elements)")
        .containsPattern(
            "jspirv run .+Samples.copyByGlobalId-\\w+.spv'? --threads 65 --device checker")
        .endsWith(
            "--subgroup-size 32 --schedule interleaved --seed 0 values=zeros:65 --print values");
  }

  @Test
  void aWrongResultShrinksToTheLeastValues() {
    assertThat(failureOf(WrongReference.class))
        .contains(
            "[0] expected 1, but got -1",
            "values = [-1]",
            "values=-1 result=zeros:1 --print result");
  }

  @Test
  void bothEnginesCloseTheDevicesThatTheySupplied() {
    run("jqwik", SuppliedProperty.class).assertStatistics(events -> events.succeeded(1));
    run("junit-jupiter", SuppliedCase.class).assertStatistics(events -> events.succeeded(1));
    assertThat(SUPPLIED).hasSize(4);
    assertThat(SUPPLIED.stream().distinct())
        .hasSize(2)
        .allSatisfy(
            device -> assertThatThrownBy(() -> device.ints(1)).hasMessageContaining("closed"));
  }

  private static String failureOf(Class<?> properties) {
    TestExecutionResult result =
        run("jqwik", properties)
            .failed()
            .list()
            .getFirst()
            .getRequiredPayload(TestExecutionResult.class);
    return result.getThrowable().orElseThrow().getMessage();
  }

  private static Events run(String engine, Class<?> tests) {
    return EngineTestKit.engine(engine).selectors(selectClass(tests)).execute().testEvents();
  }

  abstract static class IntArrays {
    @Provide
    Arbitrary<int[]> values() {
      return GpuArbitraries.intArrays(1000);
    }
  }

  @WithDevices
  static class WrongId extends IntArrays {
    @Property(seed = "1")
    void copies(@ForAll("values") int[] values, Trials trials) {
      trials.check(
          trial ->
              Compare.exact(
                  values,
                  trial
                      .pass(Samples.class, "copyByGlobalId")
                      .threads(values.length)
                      .run(values)
                      .ints("values")));
    }
  }

  @WithDevices
  static class WrongReference extends IntArrays {
    @Property(seed = "1")
    void sumsMagnitudes(@ForAll("values") int[] values, Trials trials) {
      int[] expected = {IntStream.of(values).map(Math::abs).sum()};
      trials.check(
          trial ->
              Compare.exact(
                  expected,
                  trial
                      .pass(Samples.class, "total")
                      .threads(values.length)
                      .run(values, new int[1])
                      .ints("result")));
    }
  }

  @WithDevices
  static class SuppliedProperty {
    @Property(tries = 3, seed = "1")
    void works(@ForAll int value, Device device) {
      SUPPLIED.add(device);
      assertThat(device.upload(new int[] {value}).get(0)).isEqualTo(value);
    }
  }

  @WithDevices
  static class SuppliedCase {
    @Test
    void works(Device device) {
      SUPPLIED.add(device);
      assertThat(device.ints(1).get(0)).isZero();
    }
  }
}
