package dev.jspirv.bench.checker;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Times the checker and Oclgrind, both with every check on, and compares their results.
 *
 * <p>Oclgrind uses all cores. Its time leaves out what a run of only the first and last workgroup
 * takes, which covers starting, compiling and printing. The checker uses one core; its first
 * dispatch, before the JVM has compiled anything for the kernel, is shown apart.
 */
public final class AgainstOclgrind {
  private static final Pattern DUMPED = Pattern.compile("\\w+\\[\\d+] = (\\d+)");
  private static final long WARM_NANOS = 1_000_000_000;
  private static final int SAMPLES = 11;

  private AgainstOclgrind() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createTempDirectory("jspirv-oclgrind");
    System.out.printf(
        "%-10s %12s %12s %11s %11s %8s %8s%n",
        "kernel", "invocations", "Oclgrind ms", "first ms", "warm ms", "first", "warm");
    try (Device checker = Device.checker()) {
      for (Workload workload : Workload.values()) compare(workload, checker, folder);
    } finally {
      Workload.deleteFolder(folder);
    }
  }

  private static void compare(Workload workload, Device checker, Path folder) throws IOException {
    int width = workload.comparedWidth;
    String simulation = simulation(workload, folder).toString();
    List<String> command =
        List.of("oclgrind-kernel", "--data-races", "--uninitialized", simulation);
    List<String> quick = new ArrayList<>(command);
    quick.add(1, "--quick");
    double overhead = Double.MAX_VALUE;
    for (int i = 0; i < 2; i++) {
      long start = System.nanoTime();
      Workload.execute(quick);
      overhead = Math.min(overhead, millisSince(start));
    }
    long start = System.nanoTime();
    String printed = Workload.execute(command);
    double theirs = millisSince(start) - overhead;
    int[] expected =
        DUMPED
            .matcher(printed)
            .results()
            .mapToInt(m -> Integer.parseUnsignedInt(m.group(1)))
            .toArray();

    Program program = checker.program(workload.compile(folder));
    double first = time(workload, program, expected);
    for (long end = System.nanoTime() + WARM_NANOS; System.nanoTime() < end; ) {
      time(workload, program, expected);
    }
    double[] samples = new double[SAMPLES];
    Arrays.setAll(samples, unused -> time(workload, program, expected));
    Arrays.sort(samples);
    double warm = samples[SAMPLES / 2];
    System.out.printf(
        Locale.ROOT,
        "%-10s %12d %12.0f %11.1f %11.2f %7.0fx %7.0fx%n",
        workload.label(),
        workload.inputs(width),
        theirs,
        first,
        warm,
        theirs / first,
        theirs / warm);
  }

  private static double time(Workload workload, Program program, int[] expected) {
    long start = System.nanoTime();
    int[] output = workload.run(program, workload.comparedWidth);
    double millis = millisSince(start);
    if (!Arrays.equals(output, expected)) {
      throw new IllegalStateException("the checker and Oclgrind disagree on " + workload.label());
    }
    return millis;
  }

  private static Path simulation(Workload workload, Path folder) throws IOException {
    int width = workload.comparedWidth;
    String text =
        """
        %s
        %s
        %s %s 1
        %s %s 1
        <size=%s range=0:1:%s>
        <size=%s fill=0 dump>
        """
            .formatted(
                workload.source(folder, ".cl"),
                workload.label(),
                width,
                workload.height(width),
                workload.groupWidth,
                workload.groupHeight,
                4 * workload.inputs(width),
                workload.inputs(width) - 1,
                4 * workload.outputs(width));
    return Files.writeString(folder.resolve(workload.label() + ".sim"), text);
  }

  private static double millisSince(long start) {
    return (System.nanoTime() - start) / 1e6;
  }
}
