package dev.jspirv.bench.runtime;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Allocates, dispatches and closes, again and again, and fails if the heap or the process grows.
 * The optional argument is the number of cycles. Give the JVM one compiler thread and a heap that
 * is resident from the start: -Xms64m -Xmx64m -XX:+AlwaysPreTouch -XX:TieredStopAtLevel=1
 * -XX:CICompilerCount=1. It reads /proc, so it needs Linux.
 */
public final class LeakRun {
  private static final int ROUNDS = 5;
  private static final int WARMING_READINGS = 300;

  /**
   * The JVM compiles a running method when its loops have made 60,000 passes, and its compiler
   * takes megabytes to do so. In batches, all the loops that matter are compiled while warming up.
   */
  private static final int BATCH = 50;

  /** Less than the smallest object or native block, so a leak in every cycle cannot pass. */
  private static final int NOISE_BYTES_PER_CYCLE = 8;

  private LeakRun() {}

  public static void main(String[] args) throws IOException {
    int cycles = args.length > 0 ? Integer.parseInt(args[0]) : 100_000;
    try (Device device = Device.vulkan()) {
      Program program = device.program(Increment.MODULE);
      requireNoGrowth(device, cycles, number -> cycle(device, program, number));
    }
  }

  /** Repeats some work, and throws if the heap or the process grows meanwhile. */
  public static void requireNoGrowth(Device device, int cycles, IntConsumer cycle)
      throws IOException {
    // Compilers and the driver's pools grow until they are warm.
    round(cycle, cycles / ROUNDS);
    // The code that measures must be warm too, or compiling it would be measured.
    for (int i = 0; i < WARMING_READINGS; i++) {
      residentParts();
      residentBytes();
    }
    long heap = heapBytes();
    long resident = residentBytes();
    for (int round = 1; round <= ROUNDS; round++) {
      round(cycle, cycles / ROUNDS);
      System.out.println(
          device
              + ", "
              + round * (cycles / ROUNDS)
              + " cycles: heap "
              + (heapBytes() - heap)
              + " bytes more, resident "
              + (residentBytes() - resident)
              + "; "
              + residentParts());
    }
    if (Math.max(heapBytes() - heap, residentBytes() - resident)
        > (long) NOISE_BYTES_PER_CYCLE * cycles) {
      throw new AssertionError("memory grew");
    }
  }

  private static void round(IntConsumer cycle, int cycles) {
    for (int first = 0; first < cycles; first += BATCH) {
      batch(cycle, first, Math.min(cycles, first + BATCH));
    }
  }

  private static void batch(IntConsumer cycle, int first, int end) {
    for (int i = first; i < end; i++) cycle.accept(i);
  }

  private static void cycle(Device device, Program program, int number) {
    try (DeviceInts counter = device.ints(1 + number % 5000);
        DeviceImage image = device.image(TexelFormat.R32I, 1, 1);
        Sequence sequence = device.sequence()) {
      sequence.dispatch(program.groups(1).args(counter)).copy(counter.slice(0, 1), image).run();
      Increment.requireCount(counter, 1);
    }
  }

  private static long heapBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  /** Tells a leak from files being paged in, or from pages being merged into huge ones. */
  private static List<String> residentParts() throws IOException {
    return Files.readAllLines(Path.of("/proc/self/smaps_rollup")).stream()
        .filter(line -> line.matches("(Pss_File|Anonymous|AnonHugePages):.*"))
        .map(line -> line.replaceAll("\\s+", " "))
        .toList();
  }

  private static long residentBytes() throws IOException {
    for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
      if (line.startsWith("VmRSS:")) return 1024 * Long.parseLong(line.replaceAll("\\D", ""));
    }
    throw new IOException("/proc/self/status has no VmRSS");
  }
}
