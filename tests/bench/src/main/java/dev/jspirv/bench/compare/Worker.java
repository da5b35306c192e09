package dev.jspirv.bench.compare;

import com.sun.management.ThreadMXBean;
import dev.jspirv.bench.backend.IrBench;
import dev.jspirv.bench.backend.IrScaleBench;
import dev.jspirv.bench.checker.Workload;
import dev.jspirv.bench.frontend.CompileBench;
import dev.jspirv.bench.frontend.Scaling;
import dev.jspirv.bench.twins.Twin;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Program;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;

/**
 * One side of a comparison, in a JVM of its own. It prints the names of its benchmarks on one line.
 * Then, for each name that it reads, it runs that benchmark briefly and prints the nanoseconds and
 * the bytes of one run. It may use only the API that the earlier build has too.
 */
final class Worker {
  private static final long SLICE_NANOS = 60_000_000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Worker() {}

  /** Takes the folder that holds the checker's modules. */
  public static void main(String[] args) throws IOException {
    try (Device checker = Device.checker()) {
      Map<String, IntSupplier> benchmarks = benchmarks(checker, Path.of(args[0]));
      System.out.println(String.join(",", benchmarks.keySet()));
      var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
      requests.lines().forEach(name -> measure(Objects.requireNonNull(benchmarks.get(name))));
    }
  }

  /** Each returns the size of what it made, so that none can be optimized away. */
  private static Map<String, IntSupplier> benchmarks(Device checker, Path modules) {
    Map<String, IntSupplier> all = new LinkedHashMap<>();
    CompileBench twins = new CompileBench();
    all.put("compile: six kernels from class files", twins::fromClassFile);
    all.put("compile: six kernels already parsed", twins::fromParsedClass);
    for (Scaling.Statement kind : List.of(Scaling.Statement.CALL, Scaling.Statement.LOOP)) {
      byte[] classFile = Scaling.chain(kind, 1_000);
      all.put(
          "compile: 1000 of " + label(kind),
          () -> ((CompiledKernel) Scaling.compile(classFile)).module().wordCount());
    }
    all.put(
        "IR: six kernels",
        () -> Arrays.stream(Twin.values()).mapToInt(twin -> IrBench.lower(twin).wordCount()).sum());
    for (IrScaleBench.Shape shape : IrScaleBench.Shape.values()) {
      IrScaleBench scale = new IrScaleBench();
      scale.shape = shape;
      scale.operations = 10_000;
      all.put("IR: 10000 operations in " + label(shape), () -> scale.lower().wordCount());
    }
    for (Workload workload : Workload.values()) {
      Program program = checker.program(modules.resolve(workload.label() + ".spv"));
      all.put("checker: " + workload.label(), () -> workload.run(program).length);
    }
    return all;
  }

  private static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static void measure(IntSupplier benchmark) {
    long allocated = THREADS.getTotalThreadAllocatedBytes();
    long start = System.nanoTime();
    long runs = 0;
    do {
      if (benchmark.getAsInt() == 0) throw new IllegalStateException("nothing was made");
      runs++;
    } while (System.nanoTime() - start < SLICE_NANOS);
    long nanos = System.nanoTime() - start;
    long bytes = THREADS.getTotalThreadAllocatedBytes() - allocated;
    System.out.println(nanos / runs + " " + bytes / runs);
  }
}
