package dev.jspirv.bench.compare;

import dev.jspirv.bench.library.Inputs;
import dev.jspirv.bench.twins.ExactKernels;
import dev.jspirv.bench.twins.FastKernels;
import dev.jspirv.bench.twins.Problem;
import dev.jspirv.bench.twins.Twin;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernels.BoxBlur;
import dev.jspirv.kernels.Histogram;
import dev.jspirv.kernels.Operator;
import dev.jspirv.kernels.RadixSort;
import dev.jspirv.kernels.Reduce;
import dev.jspirv.kernels.Scan;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Sequence;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;

/**
 * As {@link Worker}, for the twins and the library by a device's own clock. It may use only the API
 * that the earlier build has too.
 */
final class DeviceWorker {
  private static final long SLICE_NANOS = 40_000_000;

  /** One blur is over too soon for the device's clock, so several are timed together. */
  private static final int BLUR_BATCH = 16;

  private final Device device;

  /** Each runs once, and gives its milliseconds. */
  private final Map<String, DoubleSupplier> benchmarks = new LinkedHashMap<>();

  private DeviceWorker(Device device) {
    this.device = device;
  }

  /** Takes the device, and the power of two that divides each axis. */
  public static void main(String[] args) {
    try (Device device = Device.open(args[0])) {
      DeviceWorker worker = new DeviceWorker(device);
      int shrink = Integer.parseInt(args[1]);
      for (Twin twin : Twin.values()) worker.addTwin(twin, shrink);
      worker.addLibrary(Inputs.uniform((1 << 25) / shrink / shrink));
      worker.addBlurs(2048 / shrink);
      System.out.println(String.join(",", worker.benchmarks.keySet()));
      var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
      requests
          .lines()
          .forEach(name -> measure(Objects.requireNonNull(worker.benchmarks.get(name))));
    }
  }

  private void addTwin(Twin twin, int shrink) {
    Problem problem = Problem.of(twin, device, shrink);
    for (Class<?> owner : List.of(ExactKernels.class, FastKernels.class)) {
      Dispatch dispatch =
          problem
              .dispatch()
              .apply(device.program(new KernelCompiler().compile(owner, twin.method())));
      String name = (owner == ExactKernels.class ? "exact " : "fast ") + twin.method();
      benchmarks.put(name, () -> dispatch.time().millis());
    }
  }

  private void addLibrary(int[] values) {
    DeviceInts input = device.upload(values);
    add(
        "reduce",
        new int[] {Arrays.stream(values).sum()},
        (work, sum) -> Reduce.of(work, input, sum, Operator.INT_SUM));
    add("scan", Inputs.exclusiveSums(values), (work, sums) -> Scan.exclusive(work, input, sums));
    add(
        "histogram",
        Inputs.countBytes(values),
        (work, counts) -> Histogram.ofBytes(work, input.asBytes(), counts));
    add(
        "copy and sort",
        Inputs.sorted(values),
        (work, keys) -> RadixSort.sort(work.copy(input, keys), keys));

    // So few ones that every partial sum is exact, in any order.
    int one = Float.floatToIntBits(1);
    int[] ones = Arrays.stream(values).map(value -> (value & 7) == 0 ? one : 0).toArray();
    int[] counts = Inputs.exclusiveSums(Arrays.stream(ones).map(Integer::signum).toArray());
    DeviceFloats reals = device.upload(ones).asFloats();
    add(
        "reduce floats",
        new int[] {one},
        (work, most) -> Reduce.of(work, reals, most.asFloats(), Operator.FLOAT_MAX));
    add(
        "scan floats",
        Arrays.stream(counts).map(count -> Float.floatToIntBits((float) count)).toArray(),
        (work, sums) -> Scan.exclusive(work, reals, sums.asFloats(), Operator.FLOAT_SUM));
  }

  private void addBlurs(int side) {
    int[] pixels = Inputs.uniform(side * side);
    DeviceInts input = device.upload(pixels);
    for (int radius : List.of(2, 16)) {
      add(
          BLUR_BATCH + " blurs of radius " + radius,
          Inputs.blurred(pixels, side, radius),
          (work, blurred) -> {
            for (int i = 0; i < BLUR_BATCH; i++) {
              BoxBlur.blur(work, input, blurred, side, side, radius);
            }
          });
    }
  }

  private void add(String name, int[] expected, BiConsumer<Sequence, DeviceInts> recorder) {
    DeviceInts output = device.ints(expected.length);
    Sequence work = device.sequence();
    recorder.accept(work, output);
    work.run();
    if (!Arrays.equals(output.read(), expected)) {
      throw new IllegalStateException(name + " is wrong");
    }
    benchmarks.put(name, () -> work.time().millis());
  }

  private static void measure(DoubleSupplier benchmark) {
    List<Double> millis = new ArrayList<>();
    long start = System.nanoTime();
    do {
      millis.add(benchmark.getAsDouble());
    } while (System.nanoTime() - start < SLICE_NANOS);
    millis.sort(null);
    System.out.println(Math.round(millis.get(millis.size() / 2) * 1e6) + " 0");
  }
}
