package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.testkit.Compare;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceDoubles;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RunsTest {
  private static final Operator<int[]> AFFINE =
      Operator.ofInts(References.AFFINE_IDENTITY, References::affine);

  /** Offsets of runs that are empty, short, or longer than several tiles. */
  @Provide
  Arbitrary<int[]> offsets() {
    return Arbitraries.of(0, 0, 1, 1, 1, 2, 3, 64, 255, 256, 2100)
        .list()
        .ofMaxSize(30)
        .map(
            lengths -> {
              int[] offsets = new int[lengths.size() + 1];
              for (int i = 0; i < lengths.size(); i++) offsets[i + 1] = offsets[i] + lengths.get(i);
              return offsets;
            });
  }

  @Property(seed = "1", tries = 6)
  void runsAndSegmentsKeepTheirOrder(@ForAll("offsets") int[] offsets) {
    int segments = offsets.length - 1;
    int[] maps = References.affineMaps(References.random(offsets[segments]));
    int[] totals =
        IntStream.range(0, segments)
            .map(
                s ->
                    Arrays.stream(maps, offsets[s], offsets[s + 1])
                        .reduce(References.AFFINE_IDENTITY, References::affine))
            .toArray();
    int[] filled = IntStream.range(0, segments).filter(s -> offsets[s] < offsets[s + 1]).toArray();
    int[] keys =
        IntStream.of(filled)
            .flatMap(s -> IntStream.range(offsets[s], offsets[s + 1]).map(i -> -s))
            .toArray();
    Everywhere.check(
        trial -> {
          DeviceInts values = Everywhere.upload(trial, maps);
          DeviceInts bySegment = Everywhere.output(trial, segments);
          Reduce.bySegment(values, Everywhere.upload(trial, offsets), bySegment, AFFINE);
          Compare.exact(totals, bySegment.read());

          DeviceInts runKeys = Everywhere.output(trial, maps.length);
          DeviceInts byKey = Everywhere.output(trial, maps.length);
          int runs = Reduce.byKey(Everywhere.upload(trial, keys), values, runKeys, byKey, AFFINE);
          Compare.exact(IntStream.of(filled).map(s -> -s).toArray(), runKeys.read(0, runs));
          Compare.exact(References.gather(totals, filled), byKey.read(0, runs));
        });
  }

  @Example
  void longKeysThatDifferInTheirHighWordSumDoublesAlikeInEveryRun() {
    long[] keys = LongStream.range(0, 6000).map(i -> (i / 2500) << 32).toArray();
    double[] values = new Random(1).doubles(keys.length).toArray();
    double[] sums =
        IntStream.range(0, 3)
            .mapToDouble(s -> Arrays.stream(values).skip(2500L * s).limit(2500).sum())
            .toArray();
    Everywhere.check(
        trial -> {
          Device device = trial.device();
          DeviceLongs runKeys = trial.own(device.longs(keys.length));
          DeviceDoubles results = trial.own(device.doubles(keys.length));
          Supplier<double[]> run =
              () ->
                  results.read(
                      0,
                      Reduce.byKey(
                          trial.own(device.upload(keys)),
                          trial.own(device.upload(values)),
                          runKeys,
                          results,
                          Operator.DOUBLE_SUM));
          double[] first = run.get();
          Compare.withinTolerance(sums, first, 0, 1e-12);
          Compare.exact(first, run.get());
          Compare.exact(new long[] {0, 1L << 32, 2L << 32}, runKeys.read(0, 3));
        });
  }

  @Example
  void keysMayBeTheirOwnValues() {
    try (Device device = Device.checker()) {
      DeviceInts keys = device.upload(new int[] {4, 4, 7});
      DeviceInts sums = device.ints(3);
      assertThat(Reduce.byKey(keys, keys, device.ints(3), sums, Operator.INT_SUM)).isEqualTo(2);
      assertThat(sums.read(0, 2)).containsExactly(8, 7);
      assertThatThrownBy(() -> Reduce.byKey(keys, sums, device.ints(3), sums, Operator.INT_SUM))
          .hasMessage("values and results must not share memory");
    }
  }

  @Example
  void wrongOffsetsAreNamed() {
    try (Device device = Device.checker()) {
      DeviceInts values = device.upload(new int[] {1, 2, 3, 4});
      Map.of(
              "must start at 0, not at 1", new int[] {1, 2, 3, 4},
              "as they do at index 2", new int[] {0, 3, 1, 4},
              "must end at the length 4, not at 9", new int[] {0, 1, 2, 9},
              "3 results need 4 offsets, not 2", new int[] {0, 4})
          .forEach(
              (message, offsets) ->
                  assertThatThrownBy(
                          () ->
                              Reduce.bySegment(
                                  values, device.upload(offsets), device.ints(3), Operator.INT_SUM))
                      .isInstanceOf(IllegalArgumentException.class)
                      .hasMessageContaining(message));
    }
  }
}
