package dev.jspirv.bench.checker;

import com.sun.management.ThreadMXBean;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Shows the checker's time for each invocation as dispatches grow, and all that a dispatch
 * allocates as a multiple of its buffers. The second is an upper bound on the memory that it needs.
 * Times are the CPU time of the one thread that the checker runs in.
 */
public final class Scaling {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int TRIES = 1000;

  private Scaling() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createTempDirectory("jspirv-scaling");
    try (Device checker = Device.checker()) {
      Program reduction = checker.program(Workload.REDUCTION.compile(folder));
      long start = THREADS.getCurrentThreadCpuTime();
      for (int i = 0; i < TRIES; i++) Workload.REDUCTION.run(reduction, 1024);
      System.out.printf(
          Locale.ROOT,
          "%d reductions of 1,024 elements, in a fresh JVM: %.2f s%n",
          TRIES,
          (THREADS.getCurrentThreadCpuTime() - start) / 1e9);
      System.out.printf(
          "%-10s %12s %14s %20s%n", "kernel", "invocations", "ns/invocation", "allocated/buffers");
      for (Workload workload : List.of(Workload.HISTOGRAM, Workload.REDUCTION, Workload.BLUR)) {
        Program program = checker.program(workload.compile(folder));
        for (int bits = 16; bits <= 22; bits += 2) {
          measure(workload, program, 1 << (workload.groupHeight == 1 ? bits : bits / 2));
        }
      }
    } finally {
      Workload.deleteFolder(folder);
    }
  }

  private static void measure(Workload workload, Program program, int width) {
    int count = workload.inputs(width);
    try (DeviceInts input = program.device().upload(IntStream.range(0, count).toArray());
        DeviceInts output = program.device().ints(workload.outputs(width))) {
      Dispatch dispatch = program.threads(width, workload.height(width));
      long best = Long.MAX_VALUE;
      long allocated = 0;
      for (long done = 0; done < 1 << 21; done += count) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        long start = THREADS.getCurrentThreadCpuTime();
        dispatch.run(input, output);
        best = Math.min(best, THREADS.getCurrentThreadCpuTime() - start);
        allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
      }
      System.out.printf(
          Locale.ROOT,
          "%-10s %12d %14.0f %20.2f%n",
          workload.label(),
          count,
          (double) best / count,
          (double) allocated / (input.byteSize() + output.byteSize()));
    }
  }
}
