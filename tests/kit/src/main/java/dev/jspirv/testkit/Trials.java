package dev.jspirv.testkit;

import dev.jspirv.kernels.Parallel;
import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.checker.Schedule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/**
 * Runs the body of a property once for each of several targets.
 *
 * {@snippet :
 * trials.check(trial -> {
 *   Outputs out = trial.pass(Example.class, "total").threads(values.length).run(values, new int[1]);
 *   Compare.exact(new int[] {IntStream.of(values).sum()}, out.ints("result"));
 * });
 * }
 *
 * <p>The checker goes first, so a kernel that it faults never reaches a driver. Devices are opened
 * when they are first needed and kept until {@link #close}. Checks from several threads take turns.
 */
public final class Trials implements AutoCloseable {
  private final List<Target> targets;
  private final Map<Target, Optional<Device>> opened = new LinkedHashMap<>();
  private final Map<Target, Map<ShaderPair, DrawProgram>> drawPrograms = new HashMap<>();
  private final Set<String> notices = new HashSet<>();
  private boolean closed;

  private Trials(List<Target> targets) {
    this.targets = targets;
  }

  /** The checker as in {@link #onChecker()}, then every Vulkan device present. */
  public static Trials everywhere() {
    return onChecker().and(Device.available());
  }

  /**
   * The checker in five ways: subgroups of 32 interleaved, of 4 reversed, of 16 shuffled, of 64
   * under the hostile schedule, and of 8 with {@link Portability#RUNTIME}. The system property
   * {@code jspirv.seed} changes the schedules' seed from 0.
   */
  public static Trials onChecker() {
    CheckerOptions seeded =
        CheckerOptions.defaults().withSeed(Long.parseLong(System.getProperty("jspirv.seed", "0")));
    return onChecker(
        List.of(
            seeded.withSubgroupSize(32).withSchedule(Schedule.INTERLEAVED),
            seeded.withSubgroupSize(4).withSchedule(Schedule.REVERSED),
            seeded.withSubgroupSize(16).withSchedule(Schedule.SHUFFLED),
            seeded.withSubgroupSize(64).withSchedule(Schedule.HOSTILE),
            seeded.withSubgroupSize(8).withPortability(Portability.RUNTIME)));
  }

  /** The checker, once for each of these options. */
  public static Trials onChecker(List<CheckerOptions> ways) {
    if (ways.isEmpty()) throw new IllegalArgumentException("give at least one set of options");
    return new Trials(ways.stream().<Target>map(Target.Checker::new).toList());
  }

  /** The JVM, where breakpoints and {@code println} work. It runs Java kernels alone. */
  public static Trials onJvm() {
    return new Trials(List.of(new Target.Jvm()));
  }

  /** New trials: these targets, then some of the {@link Device#available()} devices. */
  public Trials and(List<DeviceInfo> devices) {
    return new Trials(
        Stream.concat(targets.stream(), devices.stream().map(Target.Vulkan::new)).toList());
  }

  /**
   * Runs {@code body} for each target in turn. A Vulkan device that lacks a feature which a kernel
   * needs is left out, with a line on standard error.
   *
   * @throws AssertionError at the first target where the body throws. It tells the target, the
   *     inputs, and the {@code jspirv run} commands that repeat the passes. Their files go in
   *     {@code target/jspirv-failures}, or in the folder that the system property {@code
   *     jspirv.failures} names.
   */
  public synchronized void check(Consumer<Trial> body) {
    if (closed) throw new IllegalStateException("these trials are closed");
    for (Target target : targets) {
      List<PassRecord> passes = new ArrayList<>();
      Trial trial =
          new Trial(
              target,
              opened.computeIfAbsent(target, Target::open),
              passes,
              drawPrograms.computeIfAbsent(target, unused -> new HashMap<>()));
      try {
        body.accept(trial);
      } catch (TestAbortedException assumption) {
        throw assumption;
      } catch (AssertionError | RuntimeException failure) {
        if (!isBeyond(target, failure)) {
          throw new TrialFailure(target, passes, FailureFiles.standard(), failure);
        }
        String notice = "jspirv: left out " + target + ": " + failure.getMessage();
        if (notices.add(notice)) System.err.println(notice);
      } finally {
        trial.closeOwned();
      }
    }
  }

  /**
   * Checks that loops give on each target what they give when run one iteration after another. On
   * the checker, iterations that depend on each other fail as a data race.
   *
   * {@snippet :
   * trials.checkLoops(gpu -> {
   *   int[] squares = new int[values.length];
   *   gpu.forEach(values.length, i -> squares[i] = values[i] * values[i]);
   *   return squares;
   * });
   * }
   *
   * @param program makes or copies the data that its loops write, and returns them. Arrays, lists,
   *     records and other objects are compared to any depth, and floats as by {@link Compare#exact}
   * @throws AssertionError as {@link #check} does, and if each run returns the same array, which
   *     could never differ
   */
  public void checkLoops(Function<Parallel, ?> program) {
    checkLoops(
        program,
        (expected, actual) ->
            Differences.requireNone(
                expected, actual, (wanted, got) -> Double.compare(wanted, got) == 0, ""));
  }

  /**
   * Like {@link #checkLoops(Function)}, with floats compared as by {@link Compare#withinTolerance}.
   * Sums and functions such as {@code Math.sin} need that.
   */
  public void checkLoops(double absolute, double relative, Function<Parallel, ?> program) {
    Compare.requireTolerances(absolute, relative);
    checkLoops(
        program,
        (expected, actual) -> Compare.withinTolerance(expected, actual, absolute, relative));
  }

  private void checkLoops(Function<Parallel, ?> program, BiConsumer<Object, Object> compare) {
    Function<Parallel, Object> run =
        loops ->
            Objects.requireNonNull(
                program.apply(loops), "the program must return what its loops wrote");
    Object expected = run.apply(Parallel.sequential());
    check(
        trial ->
            compare.accept(
                expected, Differences.requireFresh(expected, run.apply(trial.parallel()))));
  }

  private static boolean isBeyond(Target target, Throwable failure) {
    return target instanceof Target.Vulkan
        && failure instanceof DeviceException refusal
        && refusal.reason() == DeviceException.Reason.UNSUPPORTED;
  }

  /**
   * Closes the devices.
   *
   * @throws IllegalStateException on a second call
   */
  @Override
  public synchronized void close() {
    if (closed) throw new IllegalStateException("these trials are already closed");
    closed = true;
    Closing.all(opened.values().stream().flatMap(Optional::stream).toList());
  }

  @Override
  public String toString() {
    return "trials on " + targets.size() + (targets.size() == 1 ? " target" : " targets");
  }
}
