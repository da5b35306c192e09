package dev.jspirv.bench.runtime;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.vulkan.Submission;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Records a sequence, plans it and submits it, at 2,000 and at 200,000 passes. Each figure is the
 * calling thread's least CPU time for one pass, so the ratio is near 1 if the time is linear.
 *
 * <p>The arguments are a device and, if not all are wanted, a pattern. On the checker the time
 * includes running the passes. lavapipe refuses so many different slices.
 */
public final class SequenceBenchmark {
  private static final int FEW = 2_000;
  private static final int MANY = 200_000;

  /** 256 bytes, which suits every device as the start of a slice. */
  private static final int SLICE = 64;

  private SequenceBenchmark() {}

  /** Which slice of one buffer each pass adds 1 to. */
  private enum Pattern {
    /** Each has its own, so there is no barrier. */
    INDEPENDENT,
    /** The same, in a scattered order. */
    SCATTERED,
    /** All have the first, so there is a barrier after each. */
    CHAIN;

    long slice(int pass, int passes) {
      return switch (this) {
        case INDEPENDENT -> pass;
        case SCATTERED -> pass * 7_919L % passes;
        case CHAIN -> 0;
      };
    }
  }

  public static void main(String[] args) {
    try (Device device = Device.open(args.length > 0 ? args[0] : "vulkan")) {
      System.out.println(device + ", " + device.info().driver());
      Program program = device.program(Increment.MODULE);
      for (Pattern pattern :
          args.length > 1 ? List.of(Pattern.valueOf(args[1])) : List.of(Pattern.values())) {
        // The long sequences come first, and warm the JVM up for the short ones.
        double many = microsPerPass(program, pattern, MANY, 3);
        double few = microsPerPass(program, pattern, FEW, 30);
        System.out.printf(
            "%-12s %6.2f us a pass at %,d, %6.2f us at %,d, ratio %.2f%n",
            pattern, few, FEW, many, MANY, many / few);
      }
    }
  }

  private static double microsPerPass(Program program, Pattern pattern, int passes, int rounds) {
    long least = Long.MAX_VALUE;
    for (int round = 0; round < rounds; round++) {
      try (DeviceInts counters = program.device().ints((long) SLICE * passes);
          Sequence sequence = program.device().sequence()) {
        long start = cpuNanos();
        for (int pass = 0; pass < passes; pass++) {
          DeviceInts slice = counters.slice(SLICE * pattern.slice(pass, passes), SLICE);
          sequence.dispatch(program.groups(1).args(slice));
        }
        Submission submission = sequence.submit();
        least = Math.min(least, cpuNanos() - start);
        submission.await();
        int sum = IntStream.of(counters.read()).sum();
        if (sum != passes) throw new AssertionError("counted " + sum + ", not " + passes);
      }
    }
    return least / 1e3 / passes;
  }

  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
