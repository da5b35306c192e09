package dev.jspirv.bench.library;

import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.vulkan.Device;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Measures the kernel library and two plain kernels against CUDA, and against the JVM.
 *
 * <p>Usage: {@code LibraryBenchmark [PLOT.svg [LOG2_SIZE...]]}. It needs an NVIDIA GPU and nvcc.
 */
public final class LibraryBenchmark {
  private static final int SMALLEST_RACE = 12;

  private final Device device;
  private final CudaPeers peers;
  private final Map<String, Double> lastRatios = new LinkedHashMap<>();

  private LibraryBenchmark(Device device, CudaPeers peers) {
    this.device = device;
    this.peers = peers;
  }

  /** Prints Markdown tables and writes the plot. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path plot = Path.of(args.length > 0 ? args[0] : "library.svg");
    List<Integer> sizes =
        args.length > 1
            ? Stream.of(args).skip(1).map(Integer::valueOf).sorted().toList()
            : List.of(20, 24, 28);
    if (sizes.getFirst() < 14 || sizes.getLast() > 28) {
      System.err.println("a size is a power of two, given by its exponent from 14 to 28");
      System.exit(2);
    }
    try (Device device = Device.vulkan()) {

      System.out.printf(
          "%s, %s; %d host threads, JDK %s%n%n",
          device,
          device.info().driver(),
          Runtime.getRuntime().availableProcessors(),
          Runtime.version());
      LibraryBenchmark benchmark;
      try (CudaPeers peers = new CudaPeers(sizes)) {
        benchmark = new LibraryBenchmark(device, peers);
        benchmark.againstCuda(sizes);
      }
      List<HostRace.Result> races = benchmark.againstJvm(sizes.getLast());
      Files.writeString(
          plot,
          Plot.draw(
              device + ": bars at 2^" + sizes.getLast() + " elements, blurs at 2048²",
              benchmark.lastRatios,
              races));
    }
  }

  private void againstCuda(List<Integer> sizes) {
    System.out.println(
        "| Kernel | Elements | jspirv, µs | Peer, µs | Ratio | Scratch, bytes | Peer's scratch |");
    System.out.println("|---|---|--:|--:|--:|--:|--:|");
    for (int size : sizes) {
      int[] values = Inputs.uniform(1 << size);
      row(Workload.copy(device, values));
      row(Workload.sum(device, values));
      row(Workload.reduce(device, values));
      row(Workload.histogram(device, values.length, false));
      row(Workload.histogram(device, values.length, true));
      row(Workload.scan(device, values));
      row(Workload.sort(device, values));
      row(Workload.sortPairs(device, values.length));
      row(Workload.sortLongs(device, values.length));
      row(Workload.select(device, values));
      row(Workload.byKey(device, values.length));
    }
    Workload.RADII.forEach(radius -> row(Workload.blur(device, radius)));
  }

  private void row(Workload workload) {
    try (workload) {
      Workload.Measured ours = workload.measure(Tuning.of(device.info()));
      Workload.Measured theirs = peers.of(workload);
      double ratio = theirs.millis() / ours.millis();
      lastRatios.put(workload.name, ratio);
      System.out.printf(
          Locale.ROOT,
          "| %s | 2^%d | %,.1f | %,.1f | %.3f | %,d | %,d |%n",
          workload.name,
          Integer.numberOfTrailingZeros(workload.size),
          1000 * ours.millis(),
          1000 * theirs.millis(),
          ratio,
          ours.scratchBytes(),
          theirs.scratchBytes());
    }
  }

  private List<HostRace.Result> againstJvm(int largest) {
    System.out.println("\n| Ints | sum | histogram | scan | sort |\n|---|--:|--:|--:|--:|");
    List<HostRace.Result> all = new ArrayList<>();
    for (int size = SMALLEST_RACE; size <= largest; size += 2) {
      List<HostRace.Result> races = HostRace.run(device, size);
      all.addAll(races);
      System.out.println(
          races.stream()
              .map(
                  race ->
                      String.format(Locale.ROOT, "%.3f / %.3f", race.gpuMillis(), race.jvmMillis()))
              .collect(Collectors.joining(" | ", "| 2^" + size + " | ", " |")));
    }
    System.out.println("\nMilliseconds on the GPU with transfers / on the JVM.");
    return all;
  }
}
