package dev.jspirv.bench.loops;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.kernels.internal.parallel.DeviceLoops;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Sequence;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Times {@code Parallel}. The arguments choose among {@code kernels}, {@code calls} and {@code
 * streams}; {@code small} shrinks the data for a CPU driver.
 */
@SuppressWarnings("try") // Kept arrays are used through the loops that capture them.
public final class LoopBenchmark {
  /** For each of {@link LoopProblem#ALL}, a size that takes a large GPU about a millisecond. */
  private static final int[] SCALES = {26, 26, 22, 22, 16, 24};

  private LoopBenchmark() {}

  public static void main(String[] args) {
    Set<String> chosen = args.length == 0 ? Set.of("kernels", "calls", "streams") : Set.of(args);
    try (Device device = Device.vulkan()) {
      System.out.println(
          device
              + ", "
              + device.info().driver()
              + "; "
              + Runtime.getRuntime().availableProcessors()
              + " cores");
      if (chosen.contains("kernels")) {
        System.out.println("| Loop | Size | Loop, us | Kernel, us | Ratio |");
        for (int i = 0; i < SCALES.length; i++) {
          besideKernel(
              device, LoopProblem.ALL.get(i).apply(chosen.contains("small") ? 8 : SCALES[i]));
        }
      }
      if (chosen.contains("calls")) warmCalls(device);
      if (chosen.contains("streams")) {
        for (int i = 0; i < SCALES.length; i++) {
          besideStreams(
              device, LoopProblem.ALL.get(i), chosen.contains("small") ? 8 : SCALES[i] - 2);
        }
      }
    }
  }

  /** Both figures are the device's own time, with the data there already. */
  private static void besideKernel(Device device, LoopProblem problem) {
    List<Object> arguments =
        problem.kernelArguments().get().stream().map(value -> onDevice(device, value)).toList();
    Dispatch kernel =
        device
            .program(new KernelCompiler().compile(LoopKernels.class, problem.name()))
            .threads(
                problem.extents().getFirst(),
                problem.extents().size() > 1 ? problem.extents().getLast() : 1)
            .args(arguments.toArray());
    Parallel gpu = Parallel.on(device);
    double[] medians;
    try (Parallel.Kept kept = gpu.keepAll(problem.arrays())) {
      medians =
          inTurns(
              41,
              () -> DeviceLoops.of(device).timing(() -> problem.runOn(gpu)).toNanos(),
              () -> kernel.time().total().toNanos());
    }
    if (!Arrays.equals(problem.result(), ((DeviceFloats) arguments.getFirst()).read())) {
      throw new AssertionError(problem.name() + " differs from its kernel");
    }
    for (Object argument : arguments) {
      if (argument instanceof DeviceBuffer<?> buffer) buffer.close();
    }
    System.out.printf(
        "| %s | %s | %.0f | %.0f | %.2f |%n",
        problem.name(), problem.extents(), medians[0], medians[1], medians[0] / medians[1]);
  }

  private static Object onDevice(Device device, Object value) {
    return switch (value) {
      case float[] floats -> device.upload(floats);
      case int[] ints -> device.upload(ints);
      case Float4[] vectors -> device.upload(vectors);
      default -> value;
    };
  }

  /** A loop over 4 KB in all, by wall time. */
  private static void warmCalls(Device device) {
    Parallel gpu = Parallel.on(device);
    int n = 340;
    LoopProblem kept = LoopProblem.saxpyOf(n);
    LoopProblem moved = LoopProblem.saxpyOf(n);
    Object[] arguments =
        kept.kernelArguments().get().stream().map(value -> onDevice(device, value)).toArray();
    Sequence recorded =
        device
            .sequence()
            .dispatch(
                device
                    .program(new KernelCompiler().compile(LoopKernels::saxpy))
                    .threads(n)
                    .args(arguments));
    double[] onKept;
    try (Parallel.Kept arrays =
        gpu.keep(kept.arrays().get(0), kept.arrays().get(1), kept.arrays().get(2))) {
      onKept = inTurns(10_001, wall(() -> kept.runOn(gpu)), wall(recorded::run));
    }
    double[] moving = inTurns(10_001, wall(() -> moved.runOn(gpu)), wall(recorded::run));
    float[] expected = ((DeviceFloats) arguments[0]).read();
    if (!Arrays.equals(kept.result(), expected) || !Arrays.equals(moved.result(), expected)) {
      throw new AssertionError("a warm call differs from its kernel");
    }
    System.out.printf(
        "on kept arrays %.1f us, recorded %.1f us, ratio %.2f%n",
        onKept[0], onKept[1], onKept[0] / onKept[1]);
    System.out.printf(
        "moving 4 KB %.1f us, recorded %.1f us, ratio %.2f%n",
        moving[0], moving[1], moving[0] / moving[1]);
  }

  /**
   * Prints how many times as fast as a parallel stream the loop is at each size, transfers
   * included.
   */
  private static void besideStreams(Device device, IntFunction<LoopProblem> kind, int largest) {
    Parallel gpu = Parallel.on(device);
    StringBuilder line = new StringBuilder(kind.apply(2).name());
    LoopProblem warming = kind.apply(6);
    inTurns(500, wall(() -> warming.runOn(gpu)), wall(warming::runAsStream));
    for (int scale = 6; scale <= largest; scale += 2) {
      LoopProblem problem = kind.apply(scale);
      double[] medians =
          inTurns(scale > 16 ? 5 : 21, wall(() -> problem.runOn(gpu)), wall(problem::runAsStream));
      line.append(" 2^%d: %.2f".formatted(scale, medians[1] / medians[0]));
      if (medians[1] > 20 * medians[0]) break;
    }
    System.out.println(line);
  }

  private static LongSupplier wall(Runnable work) {
    return () -> {
      long start = System.nanoTime();
      work.run();
      return System.nanoTime() - start;
    };
  }

  /** The medians of two measures that take turns, in microseconds. A first round warms up. */
  private static double[] inTurns(int runs, LongSupplier first, LongSupplier second) {
    long[][] nanos = new long[2][runs];
    for (int i = 0; i < 2 * runs; i++) {
      nanos[0][i % runs] = first.getAsLong();
      nanos[1][i % runs] = second.getAsLong();
    }
    return Stream.of(nanos)
        .mapToDouble(times -> LongStream.of(times).sorted().toArray()[runs / 2] / 1e3)
        .toArray();
  }
}
