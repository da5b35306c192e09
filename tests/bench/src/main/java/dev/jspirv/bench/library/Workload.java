package dev.jspirv.bench.library;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernels.internal.blur.BlurPasses;
import dev.jspirv.kernels.internal.histogram.HistogramPasses;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.reduce.ReducePasses;
import dev.jspirv.kernels.internal.runs.RunPasses;
import dev.jspirv.kernels.internal.scan.ScanPasses;
import dev.jspirv.kernels.internal.select.Filter;
import dev.jspirv.kernels.internal.select.SelectPasses;
import dev.jspirv.kernels.internal.sort.SortPasses;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.vulkan.Timings;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One operation on one input, with its right result. */
final class Workload implements AutoCloseable {
  static final int BLUR_SIDE = 2048;
  static final List<Integer> RADII = List.of(1, 2, 4, 8, 16, 32);

  private static final int UNWRITTEN = 0xBAD;
  private static final int WARM_UPS = 5;
  private static final int RUNS = 21;

  /** One blur is over too soon for the device's clock, so several are timed together. */
  private static final int BLUR_BATCH = 16;

  record Measured(double millis, long scratchBytes) {}

  private interface Recorder {
    void record(Sequence sequence, PassRecorder passes, DeviceInts input, DeviceInts output);
  }

  private enum Style {
    PLAIN,
    IN_PLACE,
    BATCHED
  }

  final String name;
  final String peer;
  final int size;
  private final DeviceInts input;
  private final DeviceInts output;
  private final int[] expected;
  private final Style style;
  private final Recorder recorder;

  private Workload(
      String name, int size, DeviceInts input, int[] expected, Style style, Recorder recorder) {
    this.name = name;
    this.peer = name.equals("sum") ? "reduce" : name;
    this.size = size;
    this.input = input;
    this.output = input.device().scratch(expected.length);
    this.expected = expected;
    this.style = style;
    this.recorder = recorder;
  }

  static Workload copy(Device device, int[] values) {
    Program copy = device.sharedProgram(new KernelCompiler().compile(PlainKernels::copy));
    return new Workload(
        "copy",
        values.length,
        device.upload(values),
        values,
        Style.PLAIN,
        (sequence, passes, in, out) ->
            sequence.dispatch(copy.threads(values.length / 4).args(in, out)));
  }

  static Workload sum(Device device, int[] values) {
    Program sum = device.sharedProgram(new KernelCompiler().compile(PlainKernels::sum));
    return new Workload(
        "sum",
        values.length,
        device.upload(values),
        total(values),
        Style.PLAIN,
        (sequence, passes, in, out) ->
            sequence
                .clear(out)
                .dispatch(sum.threads(values.length / 4 / PlainKernels.SUM_VECTORS).args(in, out)));
  }

  static Workload reduce(Device device, int[] values) {
    return new Workload(
        "reduce",
        values.length,
        device.upload(values),
        total(values),
        Style.PLAIN,
        (sequence, passes, in, out) -> new ReducePasses(passes).reduce(in, out, Monoid.INT_SUM));
  }

  static Workload scan(Device device, int[] values) {
    return new Workload(
        "scan",
        values.length,
        device.upload(values),
        Inputs.exclusiveSums(values),
        Style.PLAIN,
        (sequence, passes, in, out) -> new ScanPasses(passes).scan(in, out, Monoid.INT_SUM, false));
  }

  static Workload histogram(Device device, int bytes, boolean skewed) {
    int[] words = skewed ? Inputs.skewed(bytes / 4) : Inputs.uniform(bytes / 4);
    return new Workload(
        skewed ? "histogram-skewed" : "histogram-uniform",
        bytes,
        device.upload(words),
        Inputs.countBytes(words),
        Style.PLAIN,
        (sequence, passes, in, out) -> new HistogramPasses(passes).ofBytes(in.asBytes(), out));
  }

  static Workload sort(Device device, int[] values) {
    return new Workload(
        "sort",
        values.length,
        device.upload(values),
        Inputs.sorted(values),
        Style.IN_PLACE,
        (sequence, passes, in, out) ->
            new SortPasses(passes).sort(out, Optional.empty(), KeyOrder.SIGNED, Integer.SIZE));
  }

  static Workload sortLongs(Device device, int length) {
    int[] words = Inputs.uniform(2 * length);
    return new Workload(
        "sort-longs",
        length,
        device.upload(words),
        Inputs.sortedLongs(words),
        Style.IN_PLACE,
        (sequence, passes, in, out) ->
            new SortPasses(passes)
                .sort(out.asLongs(), Optional.empty(), KeyOrder.SIGNED, Long.SIZE));
  }

  static Workload sortPairs(Device device, int length) {
    int[] words = Inputs.uniform(2 * length);
    return new Workload(
        "sort-pairs",
        length,
        device.upload(words),
        Inputs.sortedPairs(words),
        Style.IN_PLACE,
        (sequence, passes, in, out) ->
            new SortPasses(passes)
                .sort(
                    out.slice(0, length),
                    Optional.of(out.slice(length, length)),
                    KeyOrder.SIGNED,
                    Integer.SIZE));
  }

  static Workload select(Device device, int[] values) {
    int[] kept = Arrays.stream(values).parallel().filter(x -> x > 0).toArray();
    int[] expected = Arrays.copyOf(kept, values.length);
    Arrays.fill(expected, kept.length, expected.length, UNWRITTEN);
    return new Workload(
        "select",
        values.length,
        device.upload(values),
        expected,
        Style.PLAIN,
        (sequence, passes, in, out) ->
            new SelectPasses(passes).select(in, out, sequence.scratch(1), new IsPositive()));
  }

  private record IsPositive() implements Filter {
    @Override
    public int words() {
      return 1;
    }

    @Override
    public boolean keeps(Element bits) {
      return bits.low() > 0;
    }
  }

  static Workload byKey(Device device, int length) {
    int[] words = Inputs.runs(length);
    return new Workload(
        "by-key",
        length,
        device.upload(words),
        Inputs.sumsByKey(words, UNWRITTEN),
        Style.PLAIN,
        (sequence, passes, in, out) ->
            new RunPasses(passes, Monoid.INT_SUM)
                .byKey(
                    in.slice(0, length),
                    in.slice(length, length),
                    out.slice(0, length),
                    out.slice(length, length),
                    sequence.scratch(1)));
  }

  static Workload blur(Device device, int radius) {
    int[] pixels = Inputs.uniform(BLUR_SIDE * BLUR_SIDE);
    return new Workload(
        "blur-" + radius,
        pixels.length,
        device.upload(pixels),
        Inputs.blurred(pixels, BLUR_SIDE, radius),
        Style.BATCHED,
        (sequence, passes, in, out) ->
            new BlurPasses(passes).blur(in, out, BLUR_SIDE, BLUR_SIDE, radius));
  }

  private static int[] total(int[] values) {
    return new int[] {Arrays.stream(values).parallel().sum()};
  }

  /** Returns the median device time, having checked the result of the last run. */
  Measured measure(Tuning tuning) {
    Device device = input.device();
    try (Sequence reset = device.sequence();
        Sequence work = device.sequence()) {
      if (style == Style.IN_PLACE) {
        reset.copy(input, output);
      } else {
        reset.fill(output, UNWRITTEN);
      }
      PassRecorder passes = new PassRecorder(work, tuning);
      int batch = style == Style.BATCHED ? BLUR_BATCH : 1;
      for (int i = 0; i < batch; i++) {
        recorder.record(work, passes, input, output);
      }
      double[] times = new double[RUNS];
      for (int run = -WARM_UPS; run < RUNS; run++) {
        if (run <= 0 || style == Style.IN_PLACE) {
          reset.run();
        }
        times[Math.max(run, 0)] = work.time().millis() / batch;
      }
      if (!Arrays.equals(output.read(), expected)) {
        throw new IllegalStateException(name + " of " + size + " is wrong with " + tuning);
      }
      Arrays.sort(times);
      return new Measured(times[RUNS / 2], passes.scratchBytes() / batch);
    }
  }

  /** Returns the time of each pass of one run. */
  Timings profile(Tuning tuning) {
    try (Sequence work = input.device().sequence()) {
      if (style == Style.IN_PLACE) {
        work.copy(input, output);
      }
      recorder.record(work, new PassRecorder(work, tuning), input, output);
      work.run();
      return work.timePasses();
    }
  }

  @Override
  public void close() {
    input.close();
    output.close();
  }
}
