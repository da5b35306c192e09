package dev.jspirv.bench.runtime;

import dev.jspirv.kernels.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Times new JVMs, in turns, until each prints its first result: a parallel loop, and bare LWJGL
 * with a prebuilt module.
 */
public final class FirstResult {
  private FirstResult() {}

  /** The program that is timed. */
  static final class OneLoop {
    private OneLoop() {}

    public static void main(String[] args) {
      int[] counter = {41};
      Parallel.auto().forEach(1, i -> counter[i]++);
      System.out.println(counter[0]);
    }
  }

  /** Takes the number of runs; 7 by default. */
  public static void main(String[] args) throws IOException, InterruptedException {
    int runs = args.length > 0 ? Integer.parseInt(args[0]) : 7;
    Path module = Files.createTempFile("increment", ".spv");
    Increment.MODULE.write(module);
    long[] ours = new long[runs];
    long[] theirs = new long[runs];
    // The first pair fills the caches of the disk and of the driver, and the second overwrites its
    // times.
    for (int i = -1; i < runs; i++) {
      ours[Math.max(i, 0)] = untilResult(OneLoop.class, module);
      theirs[Math.max(i, 0)] = untilResult(BareFirstResult.class, module);
    }
    Files.delete(module);
    double loop = DispatchBenchmark.median(ours);
    double bare = DispatchBenchmark.median(theirs);
    System.out.printf(
        "a loop %.0f ms, bare LWJGL %.0f ms, ratio %.2f%n", loop / 1e6, bare / 1e6, loop / bare);
  }

  private static long untilResult(Class<?> main, Path module)
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    var command =
        new ProcessBuilder(
            java,
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName(),
            module.toString());
    // Named so, a CPU driver will do too.
    command.environment().put("JSPIRV_DEVICE", "vulkan");
    long start = System.nanoTime();
    Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String result = process.inputReader().readLine();
    long nanos = System.nanoTime() - start;
    if (process.waitFor() != 0 || !"42".equals(result)) {
      throw new AssertionError(main.getSimpleName() + " gave " + result);
    }
    return nanos;
  }
}
