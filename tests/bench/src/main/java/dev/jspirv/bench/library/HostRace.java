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
    try (DeviceInts buffer = device.scratch(values.length); DeviceInts counts = device.ints(256)) {
      return List.of(
          race("sum", values, buffer, array -> new int[] {Reduce.sum(buffer)}, array -> new int[] {Arrays.stream(array).parallel().sum()}),
          race("histogram", values, buffer, array -> {
            Histogram.ofBytes(buffer.asBytes(), counts);
            return counts.read();
          }, Inputs::countBytes),
          race("scan", values, buffer, array -> {
            Scan.inclusive(buffer, buffer);
            buffer.read(0, array, 0, array.length);
            return array;
          }, array -> {
            Arrays.parallelPrefix(array, Integer::sum);
            return array;
          }),
          race("sort", values, buffer, array -> {
            RadixSort.sort(buffer);
            buffer.read(0, array, 0, array.length);
            return array;
          }, array -> {
            Arrays.parallelSort(array);
            return array;
          }));
    }
  }

  private record Timed(double millis, int[] result) {}

  private static Result race(String name, int[] values, DeviceInts buffer, UnaryOperator<int[]> afterUpload, UnaryOperator<int[]> jvm) {
    Timed onGpu = time(values, array -> {
      buffer.write(array);
      return afterUpload.apply(array);
    });
    Timed onJvm = time(values, jvm);
    if (!Arrays.equals(onGpu.result, onJvm.result)) {
      throw new IllegalStateException(name + " of " + values.length + " differs from the JVM's");
    }
    return new Result(name, Integer.numberOfTrailingZeros(values.length), onGpu.millis, onJvm.millis);
  }

  private static Timed time(int[] values, UnaryOperator<int[]> operation) {
    int[] array = values.clone();
    int[] result;
    long warm = System.nanoTime() + WARM_UP_NANOS;
    do {
      System.arraycopy(values, 0, array, 0, array.length);
      result = operation.apply(array);
    } while (System.nanoTime() < warm);
    double[] times = new double[values.length > 1 << 24 ? 3 : 11];
    for (int run = 0; run < times.length; run++) {
      System.arraycopy(values, 0, array, 0, array.length);
      long start = System.nanoTime();
      result = operation.apply(array);
      times[run] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(times);
    return new Timed(times[times.length / 2], result);
  }
}
