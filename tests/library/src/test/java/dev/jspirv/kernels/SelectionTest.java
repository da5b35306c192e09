package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceDoubles;
import dev.jspirv.vulkan.DeviceInts;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SelectionTest {
  @Provide
  Arbitrary<int[]> ints() {
    return GpuArbitraries.intArrays(5000);
  }

  @Provide
  Arbitrary<double[]> doubles() {
    return GpuArbitraries.arrays(double[].class, GpuArbitraries.doubles(), 0, 2500);
  }

  @Property(seed = "1", tries = 5)
  void intsAreSelectedInOrder(@ForAll("ints") int[] values) {
    int[] expected = IntStream.of(values).filter(x -> x % 3 == 0).toArray();
    Everywhere.check(
        trial -> {
          DeviceInts selected = Everywhere.output(trial, values.length);
          int count = Select.where(Everywhere.upload(trial, values), selected, x -> x % 3 == 0);
          Compare.exact(expected, selected.read(0, count));
          assertThat(selected.read(count, values.length - count))
              .isEqualTo(IntStream.range(count, values.length).map(i -> 0xBAD).toArray());
        });
  }

  @Property(seed = "2", tries = 4)
  void doublesAreSelectedAndRankedAsTheyAreSorted(@ForAll("doubles") double[] values) {
    int[] descending =
        IntStream.range(0, values.length)
            .boxed()
            .sorted((a, b) -> Double.compare(values[b], values[a]))
            .mapToInt(i -> i)
            .toArray();
    int k = values.length / 3;
    Everywhere.check(
        trial -> {
          DeviceDoubles buffer = trial.own(trial.device().upload(values));
          DeviceDoubles output = trial.own(trial.device().doubles(values.length));
          Compare.exact(
              Arrays.stream(values).filter(x -> x > 0).toArray(),
              output.read(0, Select.where(buffer, output, x -> x > 0)));
          assertThat(Reduce.argMax(buffer)).isEqualTo(values.length == 0 ? -1 : descending[0]);
          DeviceInts indices = Everywhere.output(trial, k);
          TopK.largest(buffer, k, output, indices);
          Compare.exact(Arrays.copyOf(descending, k), indices.read());
          Compare.exact(
              IntStream.of(descending).limit(k).mapToDouble(i -> values[i]).toArray(),
              output.read(0, k));
        });
  }

  @Example
  void tiesGoToTheEarlierElement() {
    int[] values = new Random(1).ints(9000, -3, 4).toArray();
    int[] ascending = References.stableOrder(values, Integer::compare);
    Everywhere.check(
        trial -> {
          DeviceInts buffer = Everywhere.upload(trial, values);
          assertThat(Reduce.argMin(buffer)).isEqualTo(ascending[0]);
          assertThat(Reduce.argMin(buffer.slice(0, 0))).isEqualTo(-1);
          for (int k : new int[] {0, 1, 2000}) {
            DeviceInts indices = Everywhere.output(trial, k);
            TopK.smallest(buffer, k, Everywhere.output(trial, k), indices);
            Compare.exact(Arrays.copyOf(ascending, k), indices.read());
          }
        });
  }

  @Example
  void mistakesAreNamed() {
    try (Device device = Device.checker()) {
      DeviceInts values = device.upload(new int[] {3, 1, 2});
      assertThatThrownBy(() -> TopK.largest(values, 4, device.ints(4), device.ints(4)))
          .hasMessage("k must be from 0 to the length 3, not 4");
      assertThatThrownBy(() -> Select.where(values, values, x -> x > 1))
          .hasMessage("values and selected must not share memory");
      assertThatThrownBy(() -> Select.where(values, device.ints(2), x -> x > 1))
          .hasMessage("selected must have room for 3 elements, not 2");
      assertThatThrownBy(() -> Reduce.argMax(device.halves(2)))
          .hasMessageContaining("must hold ints, longs, floats or doubles");
      assertThatThrownBy(
              () -> Scan.inclusive(device.halves(2), device.halves(2), Operator.FLOAT_SUM))
          .hasMessageContaining("must hold ints");
      assertThat(values.read()).containsExactly(3, 1, 2);
    }
  }
}
