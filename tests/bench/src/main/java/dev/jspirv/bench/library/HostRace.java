package dev.jspirv.bench.library;

import dev.jspirv.kernels.Histogram;
import dev.jspirv.kernels.RadixSort;
import dev.jspirv.kernels.Reduce;
import dev.jspirv.kernels.Scan;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Races the library's one-call forms, transfers included, against the JVM's parallel code. */
final class HostRace {
  /** Wall-clock medians for a Java array of {@code 2^log2Size} ints. */
  record Result(String name, int log2Size, double gpuMillis, double jvmMillis) {
    double speedUp() {
      return jvmMillis / gpuMillis;
    }
  }

  private static final long WARM_UP_NANOS = 100_000_000;

  private HostRace() {}

  static List<Result> run(Device device, int log2Size) {
    int[] values = Inputs.uniform(1 << log2Size);
    try (DeviceInts buffer = device.scratch(values.length);
        DeviceInts counts = device.ints(256)) {
      return List.of(
          race(
              "sum",
              values,
              array -> {
                buffer.write(array);
                return new int[] {Reduce.sum(buffer)};
              },
              array -> new int[] {Arrays.stream(array).parallel().sum()}),
          race(
              "histogram",
              values,
              array -> {
                buffer.write(array);
                Histogram.ofBytes(buffer.asBytes(), counts);
                return counts.read();
              },
              Inputs::countBytes),
          race(
              "scan",
              values,
              array -> {
                buffer.write(array);
                Scan.inclusive(buffer, buffer);
                buffer.read(0, array, 0, array.length);
                return array;
              },
              array -> {
                Arrays.parallelPrefix(array, Integer::sum);
                return array;
              }),
          race(
              "sort",
              values,
              array -> {
                buffer.write(array);
                RadixSort.sort(buffer);
                buffer.read(0, array, 0, array.length);
                return array;
              },
              array -> {
                Arrays.parallelSort(array);
                return array;
              }));
    }
  }

  private static Result race(
      String name, int[] values, UnaryOperator<int[]> gpu, UnaryOperator<int[]> jvm) {
    if (!Arrays.equals(gpu.apply(values.clone()), jvm.apply(values.clone()))) {
      throw new IllegalStateException(name + " of " + values.length + " differs from the JVM's");
    }
    return new Result(
        name,
        Integer.numberOfTrailingZeros(values.length),
        millis(values, gpu),
        millis(values, jvm));
  }

  private static double millis(int[] values, UnaryOperator<int[]> operation) {
    int[] array = new int[values.length];
    boolean large = values.length > 1 << 24;
    for (long warm = System.nanoTime() + WARM_UP_NANOS; !large && System.nanoTime() < warm; ) {
      once(values, array, operation);
    }
    double[] times = new double[large ? 3 : 11];
    Arrays.setAll(times, run -> once(values, array, operation));
    Arrays.sort(times);
    return times[times.length / 2];
  }

  @SuppressWarnings("ReturnValueIgnored") // The result has been checked already.
  private static double once(int[] values, int[] array, UnaryOperator<int[]> operation) {
    System.arraycopy(values, 0, array, 0, array.length);
    long start = System.nanoTime();
    operation.apply(array);
    return (System.nanoTime() - start) / 1e6;
  }
}
