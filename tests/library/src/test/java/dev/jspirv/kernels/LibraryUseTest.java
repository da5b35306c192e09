package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.testkit.Compare;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.Schedule;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What all the operations have in common, on the checker alone. */
class LibraryUseTest {
  private static final Device DEVICE =
      Device.checker(CheckerOptions.defaults().withSubgroupSize(4).withSchedule(Schedule.HOSTILE));

  @AfterAll
  static void closeDevice() {
    DEVICE.close();
  }

  @Test
  void aSequenceCanBeRunAgainOnNewData() {
    DeviceInts keys = DEVICE.ints(1100);
    DeviceInts sorted = DEVICE.ints(1100);
    DeviceInts sums = DEVICE.ints(1100);
    DeviceInts counts = DEVICE.ints(10);
    DeviceInts most = DEVICE.ints(1);
    try (Sequence sequence = DEVICE.sequence()) {
      CountingSort.sort(sequence, keys, 10, sorted);
      Scan.inclusive(sequence, sorted, sums);
      Histogram.ofKeys(sequence, keys, counts);
      Reduce.of(sequence, counts, most, Operator.INT_MAX);
      for (int seed = 0; seed < 2; seed++) {
        int[] data = new Random(seed).ints(1100, 0, 10).toArray();
        keys.write(data);
        sequence.run();
        Compare.exact(
            References.scan(IntStream.of(data).sorted().toArray(), 0, Integer::sum, true),
            sums.read());
        assertThat(most.read())
            .containsExactly(
                IntStream.of(References.count(IntStream.of(data), 10)).max().orElseThrow());
      }
    }
  }

  @Test
  void aRunInWhichTheOperatorThrewDoesNotSpoilTheNext() {
    CheckerOptions options = CheckerOptions.defaults().withSubgroupSize(4);
    List<Report> reports = new ArrayList<>();
    try (Device device = Device.checker(options.withReportHandler(reports::addAll));
        Sequence sequence = device.sequence()) {
      DeviceInts values = device.ints(4096);
      DeviceInts sum = device.ints(1);
      Reduce.of(sequence, values, sum, Operator.ofInts(0, Math::addExact));
      values.slice(3072, 1024).fill(Integer.MAX_VALUE);
      sequence.run();
      reports.clear();
      values.fill(3);
      sequence.run();
      assertThat(reports).isEmpty();
      assertThat(sum.read()).containsExactly(3 * 4096);
    }
  }

  @Test
  void theSmallestWorkgroupCountsAllTheOddBytes() {
    try (Device device = Device.checker(CheckerOptions.defaults().withSubgroupSize(1))) {
      DeviceInts counts = device.ints(256);
      Histogram.ofBytes(device.upload(new byte[] {0, 0, 0, 0, 1, 2, 3}), counts);
      assertThat(counts.read(0, 4)).containsExactly(4, 1, 1, 1);
    }
  }

  @Test
  void emptyBuffersGiveIdentities() {
    assertThat(Reduce.sum(DEVICE.longs(0))).isZero();
    assertThat(Reduce.max(DEVICE.floats(0))).isEqualTo(Float.NEGATIVE_INFINITY);
    assertThat(Reduce.max(DEVICE.ints(0))).isEqualTo(Integer.MIN_VALUE);
    assertThat(Reduce.min(DEVICE.longs(0))).isEqualTo(Long.MAX_VALUE);
    DeviceInts counts = DEVICE.upload(References.random(256));
    Scan.exclusive(DEVICE.ints(0), DEVICE.ints(0));
    RadixSort.sort(DEVICE.ints(0), DEVICE.floats(0));
    CountingSort.order(DEVICE.ints(0), 3, DEVICE.ints(0));
    Histogram.ofKeys(DEVICE.ints(0), counts);
    assertThat(counts.read()).containsOnly(0);
  }

  @Test
  void floatsAndLongsSumInPlaceAndOutOfIt() {
    float[] halves = new float[3001];
    Arrays.fill(halves, 0.5f);
    DeviceFloats floats = DEVICE.upload(halves);
    DeviceFloats results = DEVICE.floats(halves.length);
    assertThat(Reduce.sum(floats)).isEqualTo(1500.5f);
    Scan.exclusive(floats, results);
    assertThat(results.read(2999, 2)).containsExactly(1499.5f, 1500);

    DeviceLongs longs = DEVICE.upload(LongStream.generate(() -> 3L << 30).limit(3001).toArray());
    Scan.exclusive(longs, longs);
    Compare.exact(LongStream.range(0, 3001).map(i -> i * (3L << 30)).toArray(), longs.read());
  }

  @Test
  void anOperatorMayCaptureAValue() {
    for (long cap : new long[] {10, 100}) {
      Operator<long[]> saturating = Operator.ofLongs(0, (a, b) -> Math.min(cap, a + b));
      assertThat(Reduce.of(DEVICE.upload(new long[] {7, 8, 9}), saturating))
          .isEqualTo(Math.min(cap, 24));
    }
  }

  @Test
  void anOperatorMayComeFromALoaderThatTheLibraryCannotSee(@TempDir Path folder) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Plugin.java"),
"""
public class Plugin {
  public static final Object OR = dev.jspirv.kernels.Operator.ofInts(0, (a, b) -> a | b);
}
""");
    String[] javac = {
      "-proc:none",
      "-cp",
      Path.of(Operator.class.getProtectionDomain().getCodeSource().getLocation().toURI())
          .toString(),
      source.toString()
    };
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, javac))
        .isZero();
    try (URLClassLoader plugins =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Operator.class.getClassLoader())) {
      @SuppressWarnings("unchecked") // It is the field above.
      Operator<int[]> or = (Operator<int[]>) plugins.loadClass("Plugin").getField("OR").get(null);
      assertThat(Reduce.of(DEVICE.upload(new int[] {1, 4, 5}), or)).isEqualTo(5);
    }
  }

  @Test
  void badArgumentsAreRefusedAndChangeNothing() {
    int[] data = References.random(256);
    DeviceInts values = DEVICE.upload(data);
    DeviceInts other = DEVICE.ints(256);
    try (Sequence sequence = DEVICE.sequence();
        Device stranger = Device.checker()) {
      refused(
          () -> Scan.inclusive(sequence, values, DEVICE.ints(3)),
          "values has 256 elements but results has 3");
      refused(
          () -> Scan.inclusive(sequence, values.slice(0, 128), values.slice(64, 128)),
          "the same memory or share none");
      refused(() -> Scan.inclusive(sequence, values, stranger.ints(256)), "another device");
      refused(
          () -> Reduce.of(sequence, values, other, Operator.INT_SUM), "result must have 1 element");
      refused(() -> RadixSort.sort(sequence, values, values), "must not share memory");
      refused(() -> RadixSort.sort(sequence, values, DEVICE.shorts(256)), "4 or 8 bytes each");
      refused(
          () -> RadixSort.sort(sequence, values, DEVICE.ints(255)),
          "keys has 256 elements but values has 255");
      refused(() -> CountingSort.sort(sequence, values, 0, other), "bins must be at least 1");
      refused(
          () -> Histogram.ofBytes(sequence, values.asBytes(), DEVICE.ints(16)),
          "256 elements, not 16");
      refused(
          () -> Histogram.ofBytes(sequence, values.asBytes().slice(1, 8), other),
          "must start at a multiple of");
      refused(
          () -> BoxBlur.blur(sequence, values, other, 16, 16, -1),
          "the radius must be from 0 to 1024, not -1");
      refused(() -> BoxBlur.blur(sequence, values, other, 16, 15, 1), "not a picture of 16x15");
      Operator<int[]> clock = Operator.ofInts(0, (a, b) -> (int) System.nanoTime());
      assertThatThrownBy(() -> Reduce.bySegment(sequence, values, DEVICE.ints(257), other, clock))
          .isInstanceOf(KernelRefusedException.class);
      assertThat(sequence.size()).isZero();
    }
    Compare.exact(data, values.read());
  }

  private static void refused(Runnable call, String message) {
    assertThatThrownBy(call::run)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }
}
