package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ReduceAndScanTest {
  private static final Operator<int[]> AFFINE =
      Operator.ofInts(References.AFFINE_IDENTITY, References::affine);

  @Provide
  Arbitrary<int[]> ints() {
    return GpuArbitraries.intArrays(9000);
  }

  @Provide
  Arbitrary<long[]> longs() {
    return GpuArbitraries.longArrays(4500);
  }

  @Provide
  Arbitrary<float[]> floats() {
    return GpuArbitraries.floatArrays(40);
  }

  @Property(seed = "1", tries = 12)
  void intsReduceAsStreamsDo(@ForAll("ints") int[] values) {
    Everywhere.check(
        trial -> {
          DeviceInts buffer = Everywhere.upload(trial, values);
          assertThat(Reduce.sum(buffer)).isEqualTo(IntStream.of(values).sum());
          assertThat(Reduce.min(buffer))
              .isEqualTo(IntStream.of(values).min().orElse(Integer.MAX_VALUE));
        });
  }

  @Property(seed = "2", tries = 12)
  void intsScanToRunningSums(@ForAll("ints") int[] values) {
    Everywhere.check(
        trial -> {
          DeviceInts buffer = Everywhere.upload(trial, values);
          DeviceInts results = Everywhere.output(trial, values.length);
          Scan.exclusive(buffer, results);
          Compare.exact(References.scan(values, 0, Integer::sum, false), results.read());
          Scan.exclusive(buffer, buffer);
          Compare.exact(results.read(), buffer.read());
        });
  }

  @Property(seed = "3", tries = 10)
  void aUsersOperatorNeedNotCommute(@ForAll("ints") int[] any) {
    int[] maps = References.affineMaps(any);
    Everywhere.check(
        trial -> {
          DeviceInts buffer = Everywhere.upload(trial, maps);
          DeviceInts results = Everywhere.output(trial, maps.length);
          assertThat(Reduce.of(buffer, AFFINE))
              .isEqualTo(IntStream.of(maps).reduce(References.AFFINE_IDENTITY, References::affine));
          Scan.inclusive(buffer, results, AFFINE);
          Compare.exact(
              References.scan(maps, References.AFFINE_IDENTITY, References::affine, true),
              results.read());
        });
  }

  @Property(seed = "4", tries = 8)
  void longsCarryBetweenTheirWords(@ForAll("longs") long[] values) {
    long[] sums = values.clone();
    Arrays.parallelPrefix(sums, Long::sum);
    Everywhere.check(
        trial -> {
          if (trial.device().info().supports(DeviceFeature.SHADER_INT64)) {
            DeviceLongs buffer = trial.own(trial.device().upload(values));
            DeviceLongs results = trial.own(trial.device().longs(values.length));
            assertThat(Reduce.max(buffer))
                .isEqualTo(LongStream.of(values).max().orElse(Long.MIN_VALUE));
            Scan.inclusive(buffer, results);
            Compare.exact(sums, results.read());
          } else {
            assertThatThrownBy(() -> Reduce.max(trial.own(trial.device().upload(values))))
                .hasMessageContaining("shaderInt64");
          }
        });
  }

  @Property(seed = "5", tries = 25)
  void floatMinimaFollowMath(@ForAll("floats") float[] values) {
    float least =
        IntStream.range(0, values.length)
            .mapToObj(i -> values[i])
            .reduce(Float.POSITIVE_INFINITY, Math::min);
    Everywhere.check(
        trial ->
            Compare.exact(
                new float[] {least},
                new float[] {Reduce.min(trial.own(trial.device().upload(values)))}));
  }
}
