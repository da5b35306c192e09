package dev.jspirv.cli.run;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceOptions;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.checker.Profile;
import dev.jspirv.vulkan.checker.Schedule;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a kernel runs, and how. */
public final class DeviceSelection {
  @Option(
      names = "--device",
      paramLabel = "DEVICE",
      description = {
        "auto (the default), vulkan, checker, an index from 'jspirv devices' or part of a name;"
            + " for run, also jvm."
      })
  private String device = "auto";

  @Option(
      names = "--subgroup-size",
      paramLabel = "N",
      description = "The invocations of a subgroup, where the device lets you choose.")
  private @Nullable Integer subgroupSize;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "How long to wait for a Vulkan device.")
  private @Nullable Double timeout;

  @Option(
      names = "--schedule",
      paramLabel = "ORDER",
      description = "Checker: sequential, reversed, interleaved, shuffled or hostile.")
  private @Nullable Schedule schedule;

  @Option(names = "--seed", paramLabel = "N", description = "Checker: the seed of the schedule.")
  private @Nullable Long seed;

  @Option(
      names = "--resident-workgroups",
      paramLabel = "N",
      description = "Checker: the most workgroups in flight.")
  private @Nullable Integer residentWorkgroups;

  @Option(
      names = "--step-limit",
      paramLabel = "N",
      description = "Checker: the most steps of one workgroup.")
  private @Nullable Long stepLimit;

  @Option(
      names = "--portability",
      paramLabel = "MODE",
      description =
          "Checker: take the freedoms that Vulkan grants a device. off, runtime (those that jspirv's runtime leaves open) or module (those that the module leaves open).")
  private @Nullable Portability portability;

  public Optional<Integer> subgroupSize() {
    return Optional.ofNullable(subgroupSize);
  }

  boolean isJvm() {
    return device.equalsIgnoreCase("jvm");
  }

  /** An option that only the checker has picks the checker, unless another device is named. */
  boolean wantsChecker(boolean profiling) {
    boolean tuned =
        profiling
            || Stream.of(schedule, seed, residentWorkgroups, stepLimit, portability)
                .anyMatch(Objects::nonNull);
    if (tuned && !device.matches("(?i)auto|checker")) {
      throw Failure.usage(
          "--profile, --schedule, --seed, --resident-workgroups, --step-limit and --portability are options of --device checker");
    }
    return tuned || device.equalsIgnoreCase("checker");
  }

  /** Opens the device; only the checker profiles, and only a driver has robust access. */
  public Device open(Optional<Consumer<Profile>> profiler, boolean robustAccess) {
    return open(profiler, robustAccess, UnaryOperator.identity());
  }

  /** The same, with a last change to the options if it is the checker. */
  public Device open(
      Optional<Consumer<Profile>> profiler,
      boolean robustAccess,
      UnaryOperator<CheckerOptions> tuning) {
    if (isJvm()) throw Failure.usage("--device jvm runs a Java method, not a SPIR-V module");
    try {
      if (wantsChecker(profiler.isPresent())) {
        return Device.checker(tuning.apply(checkerOptions(profiler)));
      }
      DeviceOptions options = DeviceOptions.defaults().withRobustAccess(robustAccess);
      if (timeout != null) options = options.withTimeout(Duration.ofNanos((long) (timeout * 1e9)));
      return Device.open(device, options);
    } catch (IllegalArgumentException e) {
      throw Failure.usage(String.valueOf(e.getMessage()));
    }
  }

  private CheckerOptions checkerOptions(Optional<Consumer<Profile>> profiler) {
    CheckerOptions options = CheckerOptions.defaults();
    if (subgroupSize != null) options = options.withSubgroupSize(subgroupSize);
    if (schedule != null) options = options.withSchedule(schedule);
    if (seed != null) options = options.withSeed(seed);
    if (residentWorkgroups != null) options = options.withResidentWorkgroups(residentWorkgroups);
    if (stepLimit != null) options = options.withStepLimit(stepLimit);
    if (portability != null) options = options.withPortability(portability);
    return profiler.map(options::withProfiler).orElse(options);
  }
}
