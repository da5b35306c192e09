package dev.jspirv.conformance.javaobjects;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The long run of generated programs over the object model. */
@Command(name = "ObjectProof", description = "Compares generated Java programs with the JVM.")
public final class ObjectProof implements Callable<Integer> {
  private static final Duration BUDGET = Duration.ofSeconds(2);
  private static final int PROGRESS = 1000;
  private static final int LONG_RUN = 5000;

  @Option(names = "--count", description = "How many programs.")
  int count = 1000;

  @Option(names = "--seed", description = "Decides the programs.")
  long seed = 1;

  @Option(names = "--only", split = ",", description = "Checks no programs but these.")
  List<Integer> only = new ArrayList<>();

  @Option(names = "--processes", description = "How many work at once; by default one to a core.")
  int processes = Runtime.getRuntime().availableProcessors();

  @Option(names = "--examples", description = "How many failures of each kind to print.")
  int examples = 1;

  @Option(names = "--shrink", description = "The most attempts at cutting one down.")
  int shrink = 400;

  @Option(
      names = "--show",
      description =
          "Prints examples of the kinds that contain this text, in place of the failures.")
  List<String> show = new ArrayList<>();

  @Option(names = "--build", description = "Judges the jspirv jars in this folder instead.")
  @Nullable Path build;

  @Option(
      names = "--baseline",
      description = "Fails a refused program that the jars in this folder compile rightly.")
  @Nullable Path baseline;

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  /** The processes that one thread works with. */
  private final class Bench implements AutoCloseable {
    private final JudgeClient judged =
        new JudgeClient(jarsIn(build), BUDGET, count >= LONG_RUN * processes);
    private final JudgeClient earlier = new JudgeClient(jarsIn(baseline), BUDGET, false);

    List<Outcome> judge(Toolchain toolchain, List<String> programs) {
      List<Outcome> outcomes = new ArrayList<>(judged.judge(toolchain, programs));
      if (baseline == null) return outcomes;
      List<Integer> refused =
          IntStream.range(0, programs.size())
              .filter(i -> outcomes.get(i).status() == Outcome.Status.REFUSED)
              .boxed()
              .toList();
      List<Outcome> before = earlier.judge(toolchain, refused.stream().map(programs::get).toList());
      for (int i = 0; i < refused.size(); i++) {
        Outcome now = outcomes.get(refused.get(i));
        if (before.get(i).status() == Outcome.Status.RIGHT) {
          outcomes.set(
              refused.get(i),
              new Outcome(Outcome.Status.NEWLY_REFUSED, now.reason(), now.detail()));
        }
      }
      return outcomes;
    }

    @Override
    public void close() {
      judged.close();
      earlier.close();
    }
  }

  private final Map<Integer, Outcome> outcomes = new ConcurrentSkipListMap<>();

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new ObjectProof()).execute(arguments));
  }

  @Override
  public Integer call() {
    long started = System.nanoTime();
    List<Bench> benches = Stream.generate(Bench::new).limit(processes).toList();
    try {
      Stream<Integer> wanted = only.isEmpty() ? IntStream.range(0, count).boxed() : only.stream();
      share(
          benches,
          wanted
              .collect(
                  Collectors.groupingBy(
                      index -> index / ObjectCase.BATCH, TreeMap::new, Collectors.toList()))
              .values(),
          this::judge);
      Tally tally = new Tally(outcomes);
      System.out.printf(
          Locale.ROOT,
          "seed %d: %,d programs in %.0f s%n%s",
          seed,
          outcomes.size(),
          (System.nanoTime() - started) / 1e9,
          tally);
      share(benches, tally.examples(examples, this::isShown), this::printExample);
    } finally {
      benches.forEach(Bench::close);
    }
    return outcomes.values().stream().anyMatch(outcome -> outcome.status().isFailure()) ? 1 : 0;
  }

  private boolean isShown(Outcome outcome) {
    return show.isEmpty()
        ? outcome.status().isFailure()
        : show.stream().anyMatch(outcome.kind()::contains);
  }

  private static <T> void share(
      List<Bench> benches, Collection<T> tasks, BiConsumer<Bench, T> work) {
    Queue<T> pending = new ConcurrentLinkedQueue<>(tasks);
    try (ExecutorService pool = Executors.newFixedThreadPool(benches.size())) {
      benches.stream()
          .map(
              bench ->
                  CompletableFuture.runAsync(
                      () ->
                          Stream.generate(pending::poll)
                              .takeWhile(Objects::nonNull)
                              .forEach(task -> work.accept(bench, task)),
                      pool))
          .toList()
          .forEach(CompletableFuture::join);
    }
  }

  private void judge(Bench bench, List<Integer> batch) {
    List<ObjectCase> cases = batch.stream().map(index -> new ObjectCase(seed, index)).toList();
    List<Outcome> found =
        bench.judge(cases.getFirst().toolchain(), cases.stream().map(ObjectCase::source).toList());
    for (int i = 0; i < batch.size(); i++) {
      outcomes.put(batch.get(i), found.get(i));
      if (found.get(i).status().isFailure()) {
        System.err.println(cases.get(i) + ": " + found.get(i).kind());
      }
    }
    if (batch.getLast() % PROGRESS == PROGRESS - 1) {
      System.err.println(outcomes.size() + " programs done");
    }
  }

  private void printExample(Bench bench, int index) {
    ObjectCase example = new ObjectCase(seed, index);
    Outcome whole = Objects.requireNonNull(outcomes.get(index));
    Map<String, Outcome> failing = new HashMap<>();
    Predicate<String> fails =
        source -> {
          Outcome outcome = bench.judge(example.toolchain(), List.of(source)).getFirst();
          if (outcome.kind().equals(whole.kind())) failing.put(source, outcome);
          return failing.containsKey(source);
        };
    // Most cuts give source that is rejected, so a program that is rejected is shown whole.
    int limit = whole.status() == Outcome.Status.UNUSABLE ? 0 : shrink;
    String smallest = Shrinker.minimise(example.sample().value(), fails, limit).toString();
    System.out.print(
        "\n=== "
            + example
            + ": "
            + whole.kind()
            + "\n"
            + failing.getOrDefault(smallest, whole).detail()
            + "\n"
            + smallest);
  }

  /** The jars of the product alone, so that this generator is the one that runs. */
  private static List<Path> jarsIn(@Nullable Path folder) {
    if (folder == null) return List.of();
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> jars =
          files
              .filter(
                  file ->
                      file.getFileName()
                          .toString()
                          .matches("jspirv-(builder|ir|frontend|vulkan)-.*\\.jar"))
              .toList();
      if (jars.size() != 4) {
        throw new IllegalArgumentException(
            folder + " must hold one jar each of jspirv-builder, -ir, -frontend and -vulkan");
      }
      return jars;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
