package dev.jspirv.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernels.Parallel;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

@WithDevices
class LoopTrialsTest {
  private static final class Node {
    float weight;
    Node next = this;
  }

  @Provide
  Arbitrary<int[]> values() {
    return GpuArbitraries.intArrays(300);
  }

  @Property(tries = 10, seed = "1")
  void squares(@ForAll("values") int[] values, Trials trials) {
    trials.checkLoops(
        gpu -> {
          int[] squares = new int[values.length];
          gpu.forEach(values.length, i -> squares[i] = values[i] * values[i]);
          return squares;
        });
  }

  @Example
  void dependentIterationsFailAtTheirLine(Trials trials) {
    assertThatThrownBy(
            () ->
                trials.checkLoops(
                    gpu -> {
                      int[] sums = {1, 2, 3, 4};
                      gpu.forEach(3, i -> sums[i + 1] += sums[i]);
                      return sums;
                    }))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("failed on the checker", "data race", "LoopTrialsTest.java:");
  }

  @Example
  void aSumOfFloatsNeedsATolerance(Trials trials) {
    Function<Parallel, Object> sum =
        gpu -> List.of(gpu.reduceFloats(5000, 0, i -> 1f / (i + 1), Float::sum));
    assertThatThrownBy(() -> trials.checkLoops(sum))
        .hasMessageContaining("1 value differs\n  result[0]: expected 9.09");
    trials.checkLoops(0, 1e-5, sum);
  }

  @Example
  void anArrayThatAllRunsShareIsRefused(Trials trials) {
    int[] shared = new int[4];
    assertThatThrownBy(
            () ->
                trials.checkLoops(
                    gpu -> {
                      gpu.forEach(4, i -> shared[i]++);
                      return List.of(shared);
                    }))
        .hasMessageContaining("each run returned the same int[]");
  }

  @Example
  void tolerancesAddUpAndReachThroughFieldsAndRings() {
    Node expected = new Node();
    Node actual = new Node();
    expected.weight = 100;
    actual.weight = 101.5f;
    assertThatCode(() -> Compare.withinTolerance(expected, actual, 0.5, 0.01))
        .doesNotThrowAnyException();
    assertThatThrownBy(
            () ->
                Compare.withinTolerance(
                    new Node[][] {{expected}}, new Node[][] {{actual}}, 0.25, 0.01))
        .hasMessage(
            "1 value differs by more than 0.25 absolute and 0.01 relative\n  result[0][0].weight: expected 100.0, but got 101.5");
  }

  @Example
  void noToleranceExcusesANanAnIntOrALength() {
    List<Object> expected = List.of(1.0, Double.MAX_VALUE, 7, new float[2], Float.NaN);
    List<Object> actual = List.of(Double.NaN, Double.POSITIVE_INFINITY, 8, new float[3], Float.NaN);
    assertThatThrownBy(() -> Compare.withinTolerance(expected, actual, 1e300, 1e300))
        .hasMessageStartingWith("4 values differ");
    assertThatThrownBy(() -> Compare.withinTolerance(1f, 1f, -1, 0))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
