package dev.jspirv.kernels.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernels.References;
import dev.jspirv.kernels.internal.blur.BlurPasses;
import dev.jspirv.kernels.internal.histogram.HistogramPasses;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.reduce.ReducePasses;
import dev.jspirv.kernels.internal.scan.ScanPasses;
import dev.jspirv.kernels.internal.sort.SortPasses;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.vulkan.checker.CheckerException;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.checker.Schedule;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs on the checker what only a GPU would otherwise choose, and the scan's fallback. */
class TuningTest {
  private static Device hostile(int lanes) {
    return Device.checker(
        CheckerOptions.defaults()
            .withSubgroupSize(lanes)
            .withSchedule(Schedule.HOSTILE)
            .withPortability(Portability.RUNTIME)
            .withStepLimit(20_000_000));
  }

  private static int[] run(
      Device device, Tuning tuning, int[] input, int length, Operation operation) {
    try (Sequence sequence = device.sequence()) {
      DeviceInts output = device.ints(length);
      operation.record(new PassRecorder(sequence, tuning), device.upload(input), output);
      sequence.run();
      return output.read();
    }
  }

  private interface Operation {
    void record(PassRecorder passes, DeviceInts input, DeviceInts output);
  }

  @Test
  void withoutItsFallbackTheScanWouldHang() {
    int[] values = References.random(20_000);
    Operation scan =
        (passes, in, out) -> new ScanPasses(passes).scan(in, out, Monoid.INT_SUM, false);
    try (Device device = hostile(4)) {
      assertThat(run(device, Tuning.small(4, 2), values, values.length, scan))
          .isEqualTo(References.scan(values, 0, Integer::sum, false));
      assertThatThrownBy(
              () -> run(device, Tuning.small(4, Integer.MAX_VALUE), values, values.length, scan))
          .isInstanceOf(CheckerException.class)
          .hasMessageStartingWith("step limit");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 64})
  void theShapesForLargeDevicesAreClean(int lanes) {
    int radius = lanes == 32 ? 2 : 128;
    Tuning large = Tuning.large(lanes);
    int[] values = References.random(300 * 121);
    int[] keys =
        IntStream.of(values)
            .limit(large.sort().shape().tile() + 99)
            .map(key -> key & 255)
            .toArray();
    try (Device device = hostile(lanes)) {
      assertThat(
              run(
                  device,
                  large,
                  values,
                  1,
                  (passes, in, out) -> new ReducePasses(passes).reduce(in, out, Monoid.INT_SUM)))
          .containsExactly(IntStream.of(values).sum());
      assertThat(
              run(
                  device,
                  large,
                  values,
                  values.length,
                  (passes, in, out) -> new ScanPasses(passes).scan(in, out, Monoid.INT_SUM, true)))
          .isEqualTo(References.scan(values, 0, Integer::sum, true));
      assertThat(
              run(
                  device,
                  large,
                  values,
                  256,
                  (passes, in, out) -> new HistogramPasses(passes).ofBytes(in.asBytes(), out)))
          .isEqualTo(
              References.count(
                  IntStream.of(values)
                      .flatMap(word -> IntStream.range(0, 4).map(i -> word >>> 8 * i & 255)),
                  256));
      assertThat(
              run(
                  device,
                  large,
                  keys,
                  keys.length,
                  (passes, in, out) -> new SortPasses(passes).countingSort(in, 256, out, true)))
          .isEqualTo(References.stableOrder(keys, Integer::compare));
      assertThat(
              run(
                  device,
                  large,
                  values,
                  values.length,
                  (passes, in, out) -> new BlurPasses(passes).blur(in, out, 300, 121, radius)))
          .isEqualTo(References.blur(values, 300, 121, radius));
    }
  }
}
