package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.testkit.Trial;
import dev.jspirv.testkit.Trials;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Schedule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** A second run owes nothing to the first, and repeats its rounding. */
class ReplayTest {
  @Provide
  Arbitrary<long[]> longs() {
    return GpuArbitraries.longArrays(300);
  }

  @Property(seed = "1", tries = 2)
  void oneSequenceSelectsRanksAndGroupsLongs(@ForAll("longs") long[] keys) {
    Everywhere.check(trial -> query(trial, keys));
  }

  @Example
  void itTakesNoElementsOrOne() {
    try (Trials checker = Trials.onChecker(List.of(CheckerOptions.defaults()))) {
      checker.check(trial -> query(trial, new long[0]));
      checker.check(trial -> query(trial, new long[] {-7}));
    }
  }

  private static void query(Trial trial, long[] any) {
    int length = any.length;
    int k = (length + 1) / 2;
    Device device = trial.device();
    DeviceLongs keys = trial.own(device.longs(length));
    DeviceLongs positive = trial.own(device.longs(length));
    DeviceLongs runKeys = trial.own(device.longs(length));
    DeviceInts values = Everywhere.output(trial, length);
    DeviceInts totals = Everywhere.output(trial, length);
    DeviceInts indices = Everywhere.output(trial, k);
    DeviceInts count = Everywhere.output(trial, 1);
    DeviceInts least = Everywhere.output(trial, 1);
    DeviceInts runs = Everywhere.output(trial, 1);
    try (Sequence sequence = device.sequence()) {
      Select.where(sequence, keys, positive, count, key -> key > 0);
      Reduce.argMin(sequence, keys, least);
      TopK.smallest(sequence, keys, k, trial.own(device.longs(k)), indices);
      RadixSort.sort(sequence, keys, values);
      Reduce.byKey(sequence, keys, values, runKeys, totals, runs, Operator.INT_SUM);

      for (long[] data : List.of(any, LongStream.of(any).map(key -> ~key >> 62 << 40).toArray())) {
        keys.write(data);
        values.write(IntStream.range(0, length).toArray());
        sequence.run();

        int[] order =
            IntStream.range(0, length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> data[i]))
                .mapToInt(i -> i)
                .toArray();
        Map<Long, Integer> groups = new TreeMap<>();
        for (int i = 0; i < length; i++) groups.merge(data[i], i, Integer::sum);
        Compare.exact(
            LongStream.of(data).filter(key -> key > 0).toArray(), positive.read(0, count.get(0)));
        assertThat(least.get(0)).isEqualTo(length == 0 ? -1 : order[0]);
        Compare.exact(Arrays.copyOf(order, k), indices.read());
        Compare.exact(order, values.read());
        Compare.exact(
            groups.keySet().stream().mapToLong(key -> key).toArray(), runKeys.read(0, runs.get(0)));
        Compare.exact(
            groups.values().stream().mapToInt(sum -> sum).toArray(), totals.read(0, runs.get(0)));
      }
    }
  }

  @Example
  void sumsOfFloatsRoundAlikeUnderEverySchedule() {
    float[] data = new float[10_000];
    Random random = new Random(1);
    for (int i = 0; i < data.length; i++) data[i] = (float) random.nextGaussian();
    List<float[]> all = new ArrayList<>();
    for (Schedule schedule : List.of(Schedule.INTERLEAVED, Schedule.REVERSED, Schedule.HOSTILE)) {
      try (Device device = Device.checker(CheckerOptions.defaults().withSchedule(schedule))) {
        DeviceFloats values = device.upload(data);
        DeviceFloats sums = device.floats(4 * 64);
        sums.slice(0, 1).fill(Reduce.sum(values));
        DeviceInts offsets = device.upload(new int[] {0, 7, data.length});
        Reduce.bySegment(values, offsets, sums.slice(64, 2), Operator.FLOAT_SUM);
        MatrixProduct.multiply(
            DeviceMatrix.of(values, 2, 5000), values.slice(0, 5000), sums.slice(128, 2));
        DeviceMatrix a = DeviceMatrix.of(values.slice(0, 128), 2, 64);
        MatrixProduct.multiply(a, a.transposed(), DeviceMatrix.of(sums.slice(192, 4), 2, 2));
        all.add(sums.read());
      }
    }
    assertThat(new float[] {all.get(0)[0], all.get(0)[65], all.get(0)[129], all.get(0)[195]})
        .doesNotContain(0f);
    for (float[] sums : all) Compare.exact(all.getFirst(), sums);
  }
}
