package dev.jspirv.bench.library;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernels.Operator;
import dev.jspirv.kernels.Reduce;
import dev.jspirv.kernels.Scan;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times the one-call sum and scan of a small Java array, beside a recorded dispatch. */
public final class SmallCalls {
  private static final int WARM_UPS = 5000;
  private static final int RUNS = 1001;

  private SmallCalls() {}

  /** Prints a Markdown table of wall times. */
  public static void main(String[] args) {
    System.out.println("| Ints | Recorded dispatch, µs | Sum, µs | Ratio | Scan, µs | Ratio |");
    System.out.println("|---|--:|--:|--:|--:|--:|");
    try (Device device = Device.vulkan();
        Sequence recorded = device.sequence()) {
      Program copy = device.program(new KernelCompiler().compile(PlainKernels::copy));
      recorded.dispatch(copy.groups(1).args(device.ints(4096), device.ints(4096)));
      for (int length : List.of(1024, 16_384)) row(device, recorded, Inputs.uniform(length));
    }
  }

  private static void row(Device device, Sequence recorded, int[] values) {
    if (Reduce.sum(device, values) != IntStream.of(values).sum()
        || !Arrays.equals(
            Scan.exclusive(device, values, Operator.INT_SUM), Inputs.exclusiveSums(values))) {
      throw new IllegalStateException("a result for " + values.length + " ints is wrong");
    }
    List<Runnable> calls =
        List.of(
            recorded::run,
            () -> Reduce.sum(device, values),
            () -> Scan.exclusive(device, values, Operator.INT_SUM));
    double[][] micros = new double[calls.size()][RUNS];
    for (int run = -WARM_UPS; run < RUNS; run++) {
      for (int call = 0; call < calls.size(); call++) {
        long start = System.nanoTime();
        calls.get(call).run();
        micros[call][Math.max(run, 0)] = (System.nanoTime() - start) / 1e3;
      }
    }
    double[] medians =
        Stream.of(micros)
            .mapToDouble(all -> Arrays.stream(all).sorted().toArray()[RUNS / 2])
            .toArray();
    System.out.printf(
        Locale.ROOT,
        "| %,d | %.0f | %.0f | %.2f | %.0f | %.2f |%n",
        values.length,
        medians[0],
        medians[1],
        medians[1] / medians[0],
        medians[2],
        medians[2] / medians[0]);
  }
}
