package dev.jspirv.conformance.generate;

import dev.jspirv.conformance.generate.Verdict.Fails;
import dev.jspirv.conformance.generate.Verdict.Passes;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.IntFunction;
import picocli.CommandLine.Option;

/** The options of a long run, and its report: counts, and each kind of failure minimised. */
public final class LongRun {
  @Option(names = "--count", description = "The number of cases.")
  int count = 1000;

  @Option(names = "--seed", description = "Decides the cases.")
  long seed = 1;

  @Option(names = "--first", description = "The number of the first case.")
  int first;

  @Option(names = "--device", description = "A device's name or index, or checker.")
  String device = "vulkan";

  @Option(names = "--threads", description = "How many cases to work on at once.")
  int threads = 1;

  @Option(names = "--shrink", description = "The most trials spent on minimising a failure.")
  int shrink = 400;

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  /**
   * A case that has been checked.
   *
   * @param label tells the reader which case it is
   * @param check checks a smaller variant of it
   */
  public record Checked<T>(
      String label, Sample<T> sample, Verdict verdict, Function<T, Verdict> check) {}

  /** The cases from {@code from} up to but not including {@code to}. */
  public interface Chunk<T> {
    List<Checked<T>> check(int from, int to);
  }

  private record Failure<T>(Checked<T> checked, Fails verdict) {}

  private int passed;
  private long compared;
  private long excused;

  public long seed() {
    return seed;
  }

  /** The device, without a pipeline cache, which would only fill with programs seen once. */
  public Device openDevice() {
    Device opened = Device.open(device, DeviceOptions.defaults().withoutPipelineCache());
    System.out.println("device: " + opened.info().name() + ", " + opened.info().driver());
    return opened;
  }

  /** Checks all the cases in chunks that start at multiples of {@code size}; 0 if all passed. */
  public <T> int run(int size, Chunk<T> chunk) {
    long started = System.nanoTime();
    Map<String, List<Failure<T>>> failures = new TreeMap<>();
    int end = first + count;
    inParallel(
        Math.ceilDiv(end, size) - first / size,
        i -> {
          int start = (first / size + i) * size;
          tally(chunk.check(Math.max(start, first), Math.min(start + size, end)), failures);
          return "";
        });
    System.out.printf(
        Locale.ROOT,
        "seed %d: %,d of %,d cases passed in %.0f s; %,d results compared, %,d excused%n",
        seed,
        passed,
        count,
        (System.nanoTime() - started) / 1e9,
        compared,
        excused);
    List<List<Failure<T>>> kinds = List.copyOf(failures.values());
    inParallel(kinds.size(), i -> describe(kinds.get(i)));
    return failures.isEmpty() ? 0 : 1;
  }

  private synchronized <T> void tally(
      List<Checked<T>> cases, Map<String, List<Failure<T>>> failures) {
    for (Checked<T> checked : cases) {
      switch (checked.verdict()) {
        case Passes passes -> {
          passed++;
          compared += passes.compared();
          excused += passes.excused();
        }
        case Fails fails ->
            failures
                .computeIfAbsent(fails.kind(), kind -> new ArrayList<>())
                .add(new Failure<>(checked, fails));
      }
    }
  }

  private <T> String describe(List<Failure<T>> alike) {
    Failure<T> smallest =
        alike.stream()
            .min(Comparator.comparing(each -> each.checked().sample().distance()))
            .orElseThrow();
    Checked<T> checked = smallest.checked();
    T minimal =
        checked
            .sample()
            .minimise(each -> smallest.verdict().isLike(checked.check().apply(each)), shrink);
    Fails verdict =
        checked.check().apply(minimal) instanceof Fails fails ? fails : smallest.verdict();
    List<String> labels =
        alike.stream().limit(12).map(each -> each.checked().label().split(" ", 2)[0]).toList();
    return "%n=== %d like this, among them %s. Case %s:%n%s%n%s%n"
        .formatted(alike.size(), labels, checked.label(), verdict.detail(), minimal);
  }

  /** Runs the tasks, and prints what they return in their order. */
  private void inParallel(int tasks, IntFunction<String> task) {
    try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
      List<CompletableFuture<String>> results = new ArrayList<>();
      for (int i = 0; i < tasks; i++) {
        int index = i;
        results.add(CompletableFuture.supplyAsync(() -> task.apply(index), pool));
      }
      results.forEach(result -> System.out.print(result.join()));
    }
  }
}
