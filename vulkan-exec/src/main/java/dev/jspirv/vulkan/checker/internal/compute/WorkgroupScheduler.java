package dev.jspirv.vulkan.checker.internal.compute;

import dev.jspirv.vulkan.checker.Schedule;
import dev.jspirv.vulkan.checker.internal.execute.Interleaver;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Chooses when each workgroup of a dispatch starts, and which of those in flight runs next. */
final class WorkgroupScheduler {
  /** The steps after which a workgroup gives way to another. */
  private static final long QUANTUM = 50_000;

  /** The oldest workgroup runs longer, so that endless loops reach the limit in one of them. */
  private static final long OLDEST_QUANTUM = 32 * QUANTUM;

  /** The hostile schedule suspends a workgroup at one of its first few atomics. */
  private static final int HOSTILE_REACH = 4;

  private final Schedule schedule;
  private final Interleaver choices;
  private final long groups;
  private final long stride;
  private final List<Workgroup> flight = new ArrayList<>();
  private long next;
  private long started;

  WorkgroupScheduler(Interleaver choices, long groups) {
    this.groups = groups;
    this.choices = choices;
    schedule = choices.schedule;
    switch (schedule) {
      case REVERSED -> {
        next = groups - 1;
        stride = groups - 1;
      }
      case SHUFFLED -> {
        next = choices.below(groups);
        stride = coprimeTo(groups);
      }
      default -> stride = 1;
    }
  }

  /** Runs all workgroups, at most {@code resident} at once, in objects from {@code source}. */
  void run(Supplier<Workgroup> source, int resident) {
    int count = choices.switchesAtAtomics() ? (int) Math.min(groups, resident) : 1;

    for (int i = 0; i < count; i++) flight.add(source.get());
    if (schedule == Schedule.HOSTILE) {
      while (started < groups) runHostile();
    } else {
      runFairly();
    }
  }

  private void runFairly() {
    flight.forEach(this::startNext);
    Predicate<Workgroup> deadlocked = this::isDeadlocked;
    while (!flight.isEmpty()) {
      int turn = (int) choices.below(flight.size());
      Workgroup group = flight.get(turn);
      long budget = turn == 0 ? OLDEST_QUANTUM : QUANTUM;
      if (group.run(budget, deadlocked) != Workgroup.Pause.FINISHED) continue;
      flight.remove(turn);
      if (started < groups) {
        startNext(group);
        flight.add(group);
      }
    }
  }

  /**
   * Starts a batch, suspends each at an atomic, and finishes them one at a time from the last. The
   * first stops at its first atomic, so it may hold a ticket but has published nothing.
   */
  private void runHostile() {
    int suspended = 0;
    while (suspended < flight.size() && started < groups) {
      Workgroup group = flight.get(suspended);
      startNext(group);
      if (!finishes(group, suspended == 0 ? 1 : 1 + choices.below(HOSTILE_REACH))) suspended++;
    }
    while (suspended > 0) finishes(flight.get(--suspended), Long.MAX_VALUE);
  }

  private static boolean finishes(Workgroup group, long atomics) {
    for (long seen = 0; seen < atomics; seen++) {
      if (group.run(Long.MAX_VALUE, Workgroup::isStuck) == Workgroup.Pause.FINISHED) return true;
    }
    return false;
  }

  private void startNext(Workgroup group) {
    group.start(next);
    next = (next + stride) % groups;
    started++;
  }

  /** Under a fair schedule, a wait is endless only if every workgroup in flight is stuck. */
  private boolean isDeadlocked(Workgroup running) {
    return running.isStuck() && flight.stream().allMatch(Workgroup::isStuck);
  }

  private long coprimeTo(long number) {
    while (true) {
      long candidate = 1 + choices.below(number);
      if (BigInteger.valueOf(candidate).gcd(BigInteger.valueOf(number)).intValue() == 1) {
        return candidate;
      }
    }
  }
}
