package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceDoubles;
import dev.jspirv.vulkan.DeviceRecords;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Reduce and scan over doubles, records and Java arrays. */
class ElementTypesTest {
  /** Five words, which no vector holds. Its maps do not commute. */
  record Summary(int map, int least, int greatest, int count, float total) {
    static final Operator<Summary[]> THEN =
        Operator.ofRecords(
            new Summary(References.AFFINE_IDENTITY, Integer.MAX_VALUE, Integer.MIN_VALUE, 0, 0),
            Summary::then);

    Summary then(Summary later) {
      return new Summary(
          References.affine(map, later.map),
          Math.min(least, later.least),
          Math.max(greatest, later.greatest),
          count + later.count,
          total + later.total);
    }
  }

  @Provide
  Arbitrary<int[]> ints() {
    return GpuArbitraries.intArrays(2500);
  }

  @Property(seed = "1", tries = 4)
  void recordsAreReducedAndScannedInOrder(@ForAll("ints") int[] any) {
    Summary[] values =
        IntStream.of(References.affineMaps(any))
            .mapToObj(map -> new Summary(map, map, map, 1, map & 7))
            .toArray(Summary[]::new);
    Summary[] prefixes = new Summary[values.length + 1];
    prefixes[0] =
        new Summary(References.AFFINE_IDENTITY, Integer.MAX_VALUE, Integer.MIN_VALUE, 0, 0);
    for (int i = 0; i < values.length; i++) prefixes[i + 1] = prefixes[i].then(values[i]);
    Everywhere.check(
        trial -> {
          DeviceRecords<Summary> buffer = trial.upload(values);
          assertThat(Reduce.of(buffer, Summary.THEN)).isEqualTo(prefixes[values.length]);
          DeviceRecords<Summary> results = trial.upload(values);
          Scan.exclusive(buffer, results, Summary.THEN);
          Compare.exact(Arrays.copyOf(prefixes, values.length), results.read());
          Compare.exact(
              Arrays.copyOfRange(prefixes, 1, prefixes.length),
              Scan.inclusive(trial.device(), values, Summary.THEN));
        });
  }

  @Example
  void smallAndLargeJavaArraysOfDoublesAreSummed() {
    for (int length : new int[] {0, 3000, 8200}) {
      double[] values = new Random(1).ints(length, -99, 99).asDoubleStream().toArray();
      double[] sums = values.clone();
      Arrays.parallelPrefix(sums, Double::sum);
      Everywhere.check(
          trial -> {
            assertThat(Reduce.sum(trial.device(), values)).isEqualTo(Arrays.stream(values).sum());
            Compare.exact(sums, Scan.inclusive(trial.device(), values, Operator.DOUBLE_SUM));
          });
    }
  }

  @Example
  void everyPrimitiveArrayKeepsItsBits() {
    try (Device device = Device.checker()) {
      assertThat(Reduce.sum(device, new int[] {1, -5})).isEqualTo(-4);
      assertThat(Reduce.sum(device, new long[] {1L << 40, -5})).isEqualTo((1L << 40) - 5);
      assertThat(Scan.exclusive(device, new float[] {1.5f, 2, 9}, Operator.FLOAT_SUM))
          .containsExactly(0, 1.5f, 3.5f);
      DeviceDoubles doubles = device.upload(new double[] {0.0, -0.0, 1e300});
      assertThat(Double.compare(Reduce.min(doubles), -0.0)).isZero();
      assertThat(Reduce.max(doubles)).isEqualTo(1e300);
    }
  }
}
