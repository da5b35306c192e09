package dev.jspirv.kernels.parallel;

import static dev.jspirv.kernels.parallel.Both.agree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernels.Operator;
import dev.jspirv.kernels.Parallel;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReductionsTest {
  record Best(int index, int value) {}

  /** Sizes on each side of where a second loop, and then a second round, begins. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 4096, 4097, 262_145})
  void sumsAndOperatorsThatDoNotCommute(int count) {
    int[] values = Both.ints(count);
    Parallel gpu = count > 10_000 ? Both.driver() : Both.CHECKER;
    assertThat(gpu.sumLongs(count, i -> (long) values[i] << 30))
        .isEqualTo(IntStream.of(values).asLongStream().sum() << 30);
    assertThat(gpu.sumDoubles(count, i -> values[i] * 0.5))
        .isEqualTo(IntStream.of(values).sum() * 0.5);
    Operator.OnInts lastOdd = (left, right) -> right % 2 != 0 ? right : left;
    assertThat(gpu.reduceInts(count, 0, i -> values[i] % 2 == 0 ? 0 : values[i], lastOdd))
        .isEqualTo(IntStream.of(values).reduce(0, lastOdd::apply));
    Best none = new Best(-1, Integer.MIN_VALUE);
    Operator.OnRecords<Best> firstLargest =
        (left, right) -> right.value() > left.value() ? right : left;
    assertThat(gpu.reduce(count, none, i -> new Best(i, values[i]), firstLargest))
        .isEqualTo(
            IntStream.range(0, count)
                .mapToObj(i -> new Best(i, values[i]))
                .reduce(none, firstLargest::apply));
  }

  @Test
  void everyPrimitiveHasItsReduction() {
    float[] values = Both.floats(5000);
    agree(
        gpu ->
            List.of(
                gpu.reduceFloats(5000, Float.NEGATIVE_INFINITY, i -> values[i], Math::max),
                gpu.reduceDoubles(5000, Double.POSITIVE_INFINITY, i -> values[i], Math::min),
                gpu.reduceLongs(5000, 1, i -> 2L * i + 1, (a, b) -> a * b)));
  }

  @Test
  void aTermsExceptionComesBack() {
    int[] values = new int[5000];
    assertThatThrownBy(() -> Both.CHECKER.sumLongs(5001, i -> values[i]))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class)
        .hasMessageContaining("ReductionsTest.java:")
        .hasMessageContaining("Index 5000 out of bounds for length 5000");
  }
}
