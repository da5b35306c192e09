package dev.jspirv.bench.text;

import com.sun.management.ThreadMXBean;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.Disassembler;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Time and memory for each instruction, at 100,000 and at 1,000,000: linear means alike. */
public final class Scaling {
  private static final int REPEATS = 6;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Scaling() {}

  public static void main(String[] args) {
    for (Shape shape : Shape.values()) {
      // The large size goes first, and warms the code for the small one.
      Map<String, String> large = measure(shape, 1_000_000);
      Map<String, String> small = measure(shape, 100_000);
      large.forEach(
          (job, cost) ->
              System.out.printf("%-18s %-11s %s -> %s%n", shape, job, small.get(job), cost));
      System.out.printf("%-18s a parsed module holds %.2fx its file%n", shape, held(shape));
    }
  }

  private static Map<String, String> measure(Shape shape, int count) {
    SpirvModule module = shape.build(count);
    byte[] binary = module.toBytes();
    byte[] text = Disassembler.standard().disassemble(module).getBytes(StandardCharsets.UTF_8);
    Map<String, String> costs = new LinkedHashMap<>();
    costs.put("build", cost(count, () -> shape.build(count).toBytes()));
    costs.put("parse", cost(count, () -> SpirvModule.parse(binary)));
    costs.put("disassemble", cost(count, () -> Disassembler.standard().disassemble(module)));
    costs.put("assemble", cost(count, () -> Assembler.standard().assemble(text)));
    return costs;
  }

  private static String cost(int count, Supplier<Object> job) {
    long nanos = Long.MAX_VALUE;
    long bytes = Long.MAX_VALUE;
    for (int i = 0; i < REPEATS; i++) {
      long allocated = THREADS.getCurrentThreadAllocatedBytes();
      long start = System.nanoTime();
      Objects.requireNonNull(job.get());
      nanos = Math.min(nanos, System.nanoTime() - start);
      bytes = Math.min(bytes, THREADS.getCurrentThreadAllocatedBytes() - allocated);
    }
    return "%4d ns %4d B".formatted(nanos / count, bytes / count);
  }

  private static double held(Shape shape) {
    byte[] binary = shape.build(1_000_000).toBytes();
    long before = liveBytes();
    SpirvModule module = SpirvModule.parse(binary);
    try {
      return (double) (liveBytes() - before) / binary.length;
    } finally {
      Reference.reachabilityFence(module);
      Reference.reachabilityFence(binary);
    }
  }

  private static long liveBytes() {
    // The serial collector leaves some dead objects in place until every fourth full collection.
    for (int i = 0; i < 4; i++) System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
