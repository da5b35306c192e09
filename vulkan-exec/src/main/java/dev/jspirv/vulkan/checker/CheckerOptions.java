package dev.jspirv.vulkan.checker;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * How the checker runs kernels. Equal options, module and inputs replay a run exactly. Instances
 * are immutable: start from {@link #defaults()}.
 */
public final class CheckerOptions {
  private static final int MAX_RESIDENT_WORKGROUPS = 1024;
  private static final CheckerOptions DEFAULTS =
      new CheckerOptions(
          32,
          Schedule.INTERLEAVED,
          0,
          8,
          50_000_000,
          Portability.OFF,
          Optional.empty(),
          Optional.empty());

  private final int subgroupSize;
  private final Schedule schedule;
  private final long seed;
  private final int residentWorkgroups;
  private final long stepLimit;
  private final Portability portability;
  private final Optional<Consumer<Profile>> profiler;
  private final Optional<Consumer<List<Report>>> reportHandler;

  private CheckerOptions(
      int subgroupSize,
      Schedule schedule,
      long seed,
      int residentWorkgroups,
      long stepLimit,
      Portability portability,
      Optional<Consumer<Profile>> profiler,
      Optional<Consumer<List<Report>>> reportHandler) {
    this.subgroupSize = subgroupSize;
    this.schedule = schedule;
    this.seed = seed;
    this.residentWorkgroups = residentWorkgroups;
    this.stepLimit = stepLimit;
    this.portability = portability;
    this.profiler = profiler;
    this.reportHandler = reportHandler;
  }

  /**
   * Subgroups of 32, {@link Schedule#INTERLEAVED} with seed 0, 8 workgroups in flight, 50 million
   * steps for each workgroup, {@link Portability#OFF}, no profile, and reports thrown as a {@link
   * CheckerException}.
   */
  public static CheckerOptions defaults() {
    return DEFAULTS;
  }

  /** The number of invocations in a subgroup. */
  public int subgroupSize() {
    return subgroupSize;
  }

  /** The order of execution. */
  public Schedule schedule() {
    return schedule;
  }

  /** The seed of the schedule's choices. */
  public long seed() {
    return seed;
  }

  /** The most workgroups in flight at once, under the schedules that have several. */
  public int residentWorkgroups() {
    return residentWorkgroups;
  }

  /** The most steps of one workgroup. A step is about one scalar operation of one subgroup. */
  public long stepLimit() {
    return stepLimit;
  }

  /** Which of Vulkan's freedoms the checker takes. */
  public Portability portability() {
    return portability;
  }

  /** What receives the profile of each dispatch, if profiling is on. */
  public Optional<Consumer<Profile>> profiler() {
    return profiler;
  }

  /** What receives the reports of a faulty dispatch, if they are not to be thrown. */
  public Optional<Consumer<List<Report>>> reportHandler() {
    return reportHandler;
  }

  /** These options with another subgroup size: a power of two from 1 to 64. */
  public CheckerOptions withSubgroupSize(int size) {
    if (size < 1 || size > Long.SIZE || Integer.bitCount(size) != 1) {
      throw new IllegalArgumentException(
          "the subgroup size must be 1, 2, 4, 8, 16, 32 or 64, but is " + size);
    }
    return new CheckerOptions(
        size, schedule, seed, residentWorkgroups, stepLimit, portability, profiler, reportHandler);
  }

  /** These options with another schedule. */
  public CheckerOptions withSchedule(Schedule order) {
    Objects.requireNonNull(order, "schedule");
    return new CheckerOptions(
        subgroupSize,
        order,
        seed,
        residentWorkgroups,
        stepLimit,
        portability,
        profiler,
        reportHandler);
  }

  /** These options with another seed. */
  public CheckerOptions withSeed(long value) {
    return new CheckerOptions(
        subgroupSize,
        schedule,
        value,
        residentWorkgroups,
        stepLimit,
        portability,
        profiler,
        reportHandler);
  }

  /** These options with another number of workgroups in flight, from 1 to 1,024. */
  public CheckerOptions withResidentWorkgroups(int count) {
    if (count < 1 || count > MAX_RESIDENT_WORKGROUPS) {
      throw new IllegalArgumentException(
          "resident workgroups must be 1 to " + MAX_RESIDENT_WORKGROUPS + ", but are " + count);
    }
    return new CheckerOptions(
        subgroupSize, schedule, seed, count, stepLimit, portability, profiler, reportHandler);
  }

  /** These options with another limit on the steps of one workgroup. */
  public CheckerOptions withStepLimit(long steps) {
    if (steps < 1) {
      throw new IllegalArgumentException("the step limit must be positive, but is " + steps);
    }
    return new CheckerOptions(
        subgroupSize,
        schedule,
        seed,
        residentWorkgroups,
        steps,
        portability,
        profiler,
        reportHandler);
  }

  /** These options with another choice of Vulkan's freedoms. */
  public CheckerOptions withPortability(Portability mode) {
    Objects.requireNonNull(mode, "portability");
    return new CheckerOptions(
        subgroupSize, schedule, seed, residentWorkgroups, stepLimit, mode, profiler, reportHandler);
  }

  /** These options with profiling on: {@code receiver} is called once after each dispatch. */
  public CheckerOptions withProfiler(Consumer<Profile> receiver) {
    return new CheckerOptions(
        subgroupSize,
        schedule,
        seed,
        residentWorkgroups,
        stepLimit,
        portability,
        Optional.of(receiver),
        reportHandler);
  }

  /**
   * These options with the reports of each faulty dispatch handed to {@code handler}, and not
   * thrown. The rest of the sequence then runs, unless the handler throws.
   */
  public CheckerOptions withReportHandler(Consumer<List<Report>> handler) {
    return new CheckerOptions(
        subgroupSize,
        schedule,
        seed,
        residentWorkgroups,
        stepLimit,
        portability,
        profiler,
        Optional.of(handler));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof CheckerOptions that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  private List<Object> parts() {
    return List.of(
        subgroupSize,
        schedule,
        seed,
        residentWorkgroups,
        stepLimit,
        portability,
        profiler,
        reportHandler);
  }

  /** What a replay needs, such as {@code subgroup size 32, schedule interleaved, seed 0}. */
  @Override
  public String toString() {
    String text =
        "subgroup size %s, schedule %s, seed %s"
            .formatted(subgroupSize, schedule.name().toLowerCase(Locale.ROOT), seed);
    if (residentWorkgroups != DEFAULTS.residentWorkgroups) {
      text += ", " + residentWorkgroups + " resident workgroups";
    }
    if (portability != Portability.OFF) {
      text += ", portability " + portability.name().toLowerCase(Locale.ROOT);
    }
    return stepLimit == DEFAULTS.stepLimit ? text : text + ", step limit " + stepLimit;
  }
}
