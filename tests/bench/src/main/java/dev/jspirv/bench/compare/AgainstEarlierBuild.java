package dev.jspirv.bench.compare;

import dev.jspirv.bench.checker.Workload;
import dev.jspirv.bench.compare.WorkerProcess.Cost;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.internal.tools.Glslang;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Runs the same benchmarks on two builds. Each has its own JVM, and they take short turns, so both
 * meet the same noise. The JIT compiler decides differently in each JVM, so there are several
 * pairs.
 */
@Command(
    name = "AgainstEarlierBuild",
    description = "Compares time and allocation with other jars.")
public final class AgainstEarlierBuild implements Callable<Integer> {
  private static final List<String> LIBRARIES =
      List.of("builder", "ir", "frontend", "vulkan", "kernels");

  @Parameters(description = "A folder with the earlier build's jars.")
  Path earlierJars = Path.of("");

  @Option(names = "--pairs", description = "Pairs of JVMs; 4 by default.")
  int pairs = 4;

  @Option(names = "--warm-up", description = "Turns that are not counted; 60 by default.")
  int warmUpTurns = 60;

  @Option(names = "--turns", description = "Turns that are counted; 9 by default.")
  int turns = 9;

  @Option(
      names = "--device",
      description = "Times the twins and the library on this device instead.")
  Optional<String> device = Optional.empty();

  @Option(
      names = "--shrink",
      description = "With --device, divides each axis by this power of two.")
  int shrink = 1;

  private record Turn(Cost earlier, Cost now) {
    double timeRatio() {
      return now.nanos() / earlier.nanos();
    }
  }

  private final Map<String, List<Turn>> results = new LinkedHashMap<>();

  public static void main(String[] args) {
    System.exit(new CommandLine(new AgainstEarlierBuild()).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    String header = "| Benchmark | Earlier, us | Now, us | Time ratio | By pair of JVMs |";
    if (device.isPresent()) {
      compare(DeviceWorker.class, List.of(device.get(), Integer.toString(shrink)));
      System.out.println(header + "\n|---|--:|--:|--:|--:|");
    } else {
      compareOnHost();
      System.out.println(
          header
              + " Earlier, kB | Now, kB | Allocation ratio |\n|---|--:|--:|--:|--:|--:|--:|--:|");
    }
    results.forEach(this::print);
    return 0;
  }

  private void compareOnHost() throws IOException {
    Path modules = Files.createTempDirectory("jspirv-compare");
    try {
      for (Workload workload : Workload.values()) {
        String glsl = Files.readString(workload.source(modules, ".comp"));
        Glslang.compile(glsl, workload.label() + ".comp", "main", TargetEnv.VULKAN_1_1)
            .write(modules.resolve(workload.label() + ".spv"));
      }
      compare(Worker.class, List.of(modules.toString()));
    } finally {
      Workload.deleteFolder(modules);
    }
  }

  private void compare(Class<?> worker, List<String> arguments) throws IOException {
    String present = System.getProperty("java.class.path");
    String earlier = earlierLibraries() + File.pathSeparator + present;
    for (int pair = 0; pair < pairs; pair++) {
      try (WorkerProcess before = new WorkerProcess(earlier, worker, arguments);
          WorkerProcess after = new WorkerProcess(present, worker, arguments)) {
        if (!before.benchmarks().equals(after.benchmarks())) {
          throw new IOException("the builds have different benchmarks");
        }
        takeTurns(before, after);
      }
    }
  }

  /** They go first on the class path, where they hide this build's classes. */
  private String earlierLibraries() throws IOException {
    List<String> jars = new ArrayList<>();
    for (String library : LIBRARIES) {
      String name = "jspirv-" + library + "-[\\d.]+(-SNAPSHOT)?\\.jar";
      try (Stream<Path> files = Files.list(earlierJars)) {
        jars.add(
            files
                .filter(file -> file.getFileName().toString().matches(name))
                .findFirst()
                .orElseThrow(() -> new IOException(earlierJars + " lacks jspirv-" + library))
                .toString());
      }
    }
    return String.join(File.pathSeparator, jars);
  }

  private void takeTurns(WorkerProcess before, WorkerProcess after) throws IOException {
    for (int turn = -warmUpTurns; turn < turns; turn++) {
      for (String benchmark : after.benchmarks()) {
        Turn costs = new Turn(before.measure(benchmark), after.measure(benchmark));
        if (turn >= 0) results.computeIfAbsent(benchmark, name -> new ArrayList<>()).add(costs);
      }
    }
  }

  private void print(String benchmark, List<Turn> all) {
    List<String> byPair = new ArrayList<>();
    for (int pair = 0; pair < pairs; pair++) {
      List<Turn> own = all.subList(pair * turns, (pair + 1) * turns);
      byPair.add(String.format(Locale.ROOT, "%.3f", median(own, Turn::timeRatio)));
    }
    System.out.printf(
        Locale.ROOT,
        "| %s | %,.1f | %,.1f | %.3f | %s |",
        benchmark,
        median(all, turn -> turn.earlier().nanos()) / 1000,
        median(all, turn -> turn.now().nanos()) / 1000,
        median(all, Turn::timeRatio),
        String.join(" ", byPair));
    if (device.isPresent()) {
      System.out.println();
      return;
    }
    System.out.printf(
        Locale.ROOT,
        " %,.0f | %,.0f | %.2f |%n",
        median(all, turn -> turn.earlier().bytes()) / 1000,
        median(all, turn -> turn.now().bytes()) / 1000,
        median(all, turn -> turn.now().bytes() / turn.earlier().bytes()));
  }

  private static double median(List<Turn> all, ToDoubleFunction<Turn> figure) {
    return all.stream().mapToDouble(figure).sorted().toArray()[all.size() / 2];
  }
}
