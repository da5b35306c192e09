package dev.jspirv.conformance.generate;

import dev.jspirv.conformance.generate.Verdict.Fails;
import dev.jspirv.conformance.generate.Verdict.Passes;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options of a long run, and its report: counts, and each kind of failure minimised. */
public final class LongRun {
  private static final int PROGRESS = 1000;

  @Option(names = "--count", description = "The number of cases.")
  int count = 1000;

  @Option(names = "--seed", description = "Decides the cases.")
  long seed = 1;

  @Option(names = "--first", description = "The number of the first case.")
  int first;

  @Option(names = "--only", split = ",", description = "Checks no cases but these.")
  List<Integer> only = new ArrayList<>();

  @Option(names = "--skip", split = ",", description = "Leaves out cases that crash a driver.")
  List<Integer> skip = new ArrayList<>();

  @Option(names = "--device", description = "A device's name or index, or checker.")
  String device = "vulkan";

  @Option(names = "--threads", description = "How many cases to work on at once.")
  int threads = 1;

  @Option(names = "--examples", description = "How many failures of each kind to minimise.")
  int examples = 1;

  @Option(names = "--shrink", description = "The most seconds spent on minimising a failure.")
  int shrink = 30;

  @Option(names = "--verbose", description = "Names each case first, in case a driver crashes.")
  boolean verbose;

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

  private record Span(int from, int to) {}

  private record Failure<T>(Checked<T> checked, Fails verdict) {}

  private final Map<Thread, Device> devices = new ConcurrentHashMap<>();
  private int done;
  private int passed;
  private long compared;
  private long excused;

  public void announce(int index) {
    if (verbose) System.err.println("starting " + index);
  }

  public long seed() {
    return seed;
  }

  /** This thread's device. It has no pipeline cache, which would fill with programs seen once. */
  public Device device() {
    return devices.computeIfAbsent(
        Thread.currentThread(),
        thread -> Device.open(device, DeviceOptions.defaults().withoutPipelineCache()));
  }

  /** Checks all the cases in chunks that start at multiples of {@code size}; 0 if all passed. */
  public <T> int run(int size, Chunk<T> chunk) {
    long started = System.nanoTime();
    Map<String, List<Failure<T>>> failures = new TreeMap<>();
    List<Span> spans = spans(size);
    try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
      runAll(
          pool,
          spans.stream().map(span -> () -> tally(chunk.check(span.from(), span.to()), failures)));
      devices.values().stream()
          .limit(1)
          .forEach(used -> System.out.println(used.info().name() + ", " + used.info().driver()));
      System.out.printf(
          Locale.ROOT,
          "seed %d: %,d of %,d cases passed in %.0f s; %,d results compared, %,d excused%n",
          seed,
          passed,
          done,
          (System.nanoTime() - started) / 1e9,
          compared,
          excused);
      Comparator<Failure<T>> bySize =
          Comparator.comparing(each -> each.checked().sample().distance());
      runAll(
          pool,
          failures.values().stream()
              .flatMap(alike -> alike.stream().sorted(bySize).limit(examples))
              .map(failure -> () -> printMinimised(failure)));
    } finally {
      devices.values().forEach(Device::close);
    }
    return failures.isEmpty() ? 0 : 1;
  }

  private List<Span> spans(int size) {
    List<Span> spans = new ArrayList<>();
    for (int index = first; index < first + count; index++) {
      if (skip.contains(index) || !(only.isEmpty() || only.contains(index))) continue;
      boolean joins = index % size != 0 && !spans.isEmpty() && spans.getLast().to() == index;
      spans.add(new Span(joins ? spans.removeLast().from() : index, index + 1));
    }
    return spans;
  }

  private static void runAll(ExecutorService pool, Stream<Runnable> tasks) {
    tasks
        .map(task -> CompletableFuture.runAsync(task, pool))
        .toList()
        .forEach(CompletableFuture::join);
  }

  private synchronized <T> void tally(
      List<Checked<T>> cases, Map<String, List<Failure<T>>> failures) {
    for (Checked<T> checked : cases) {
      if (++done % PROGRESS == 0) System.err.println(done + " cases done");
      switch (checked.verdict()) {
        case Passes passes -> {
          passed++;
          compared += passes.compared();
          excused += passes.excused();
        }
        case Fails fails -> {
          System.out.println("case " + checked.label() + " failed: " + fails.kind());
          failures
              .computeIfAbsent(fails.kind(), kind -> new ArrayList<>())
              .add(new Failure<>(checked, fails));
        }
      }
    }
  }

  private <T> void printMinimised(Failure<T> failure) {
    Checked<T> checked = failure.checked();
    T minimal =
        checked
            .sample()
            .minimise(
                each -> failure.verdict().isLike(checked.check().apply(each)),
                Duration.ofSeconds(shrink));
    Fails verdict =
        checked.check().apply(minimal) instanceof Fails fails ? fails : failure.verdict();
    System.out.println(
        "\n=== case " + checked.label() + ", minimised:\n" + verdict.detail() + "\n" + minimal);
  }
}
