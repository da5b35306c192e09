package dev.jspirv.kernels.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernels.References;
import dev.jspirv.kernels.internal.blur.BlurPasses;
import dev.jspirv.kernels.internal.histogram.HistogramPasses;
import dev.jspirv.kernels.internal.launch.Candidates;
import dev.jspirv.kernels.internal.launch.Choices;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.reduce.ReducePasses;
import dev.jspirv.kernels.internal.scan.ScanPasses;
import dev.jspirv.kernels.internal.sort.SortPasses;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.vulkan.checker.CheckerException;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.checker.Schedule;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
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
      assertThat(
              run(device, new Candidates(4, Choices.USUAL).small(2), values, values.length, scan))
          .isEqualTo(References.scan(values, 0, Integer::sum, false));
      assertThatThrownBy(
              () ->
                  run(
                      device,
                      new Candidates(4, Choices.USUAL).small(Integer.MAX_VALUE),
                      values,
                      values.length,
                      scan))
          .isInstanceOf(CheckerException.class)
          .hasMessageStartingWith("step limit");
    }
  }

  /** The checker serves colliding atomics in its own order, so that tiles are written again. */
  @ParameterizedTest
  @EnumSource(Schedule.class)
  void anOptimisticSortIsStableInAnyOrderOfAtomics(Schedule schedule) {
    TileShape shape = new TileShape(8, 3, 5);
    Tuning tuning =
        new Candidates(8, Choices.USUAL)
            .small(2)
            .withSort(
                Tuning.Sorting.of(shape, new TileShape(8, 1, 1), Tuning.Scattering.OPTIMISTIC));
    int[] keys = IntStream.of(References.random(1203)).map(key -> key & 0xC1030107).toArray();
    int[] floats = keys.clone();
    // Most have one second digit, which is then counted apart.
    for (int i = 0; i < keys.length; i += 3) keys[i] &= 0xFFFF00FF;
    for (int i = 0; i < 300; i += 2) floats[i] = 0x7FC00000 + i;
    int[] order = References.stableOrder(keys, Integer::compare);
    try (Device device =
        Device.checker(CheckerOptions.defaults().withSubgroupSize(8).withSchedule(schedule))) {
      assertThat(run(device, tuning, keys, keys.length, sorting(KeyOrder.SIGNED)))
          .isEqualTo(References.gather(keys, order));
      assertThat(run(device, tuning, floats, keys.length, sorting(KeyOrder.FLOAT)))
          .isEqualTo(
              References.gather(
                  floats,
                  References.stableOrder(floats, Comparator.comparing(Float::intBitsToFloat))));
      Operation pairs =
          (passes, in, out) -> {
            out.write(IntStream.range(0, keys.length).toArray());
            new SortPasses(passes).sort(in, Optional.of(out), KeyOrder.SIGNED, Integer.SIZE);
          };
      assertThat(run(device, tuning, keys, keys.length, pairs)).isEqualTo(order);
    }
  }

  private static Operation sorting(KeyOrder order) {
    return (passes, in, out) -> {
      passes.sequence().copy(in, out);
      new SortPasses(passes).sort(out, Optional.empty(), order, Integer.SIZE);
    };
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 64})
  void theShapesForLargeDevicesAreClean(int lanes) {
    int radius = lanes == 32 ? 2 : 128;
    Tuning large = new Candidates(lanes, Choices.USUAL).large(false);
    int[] values = References.random(300 * 121);
    int[] keys =
        IntStream.of(values).limit(large.sort().few().tile() + 99).map(key -> key & 255).toArray();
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
