package dev.jspirv.vulkan.checker.internal.machine;

import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Schedule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Makes every choice of what runs next, from the schedule and the seed alone. */
public final class Scheduler {
  /** The steps after which a workgroup gives way to another. */
  private static final long QUANTUM = 50_000;

  /** The oldest workgroup runs longer, so that endless loops reach the limit in one of them. */
  private static final long OLDEST_QUANTUM = 32 * QUANTUM;

  /** The hostile schedule suspends a workgroup at one of its first few atomics. */
  private static final int HOSTILE_REACH = 4;

  private final Schedule schedule;
  private final SplittableRandom random;
  private final long groups;
  private final long stride;
  private final List<Workgroup> flight = new ArrayList<>();
  private long next;
  private long started;

  Scheduler(CheckerOptions options, long groups) {
    this.groups = groups;
    schedule = options.schedule();
    random = new SplittableRandom(options.seed());
    switch (schedule) {
      case REVERSED -> {
        next = groups - 1;
        stride = groups - 1;
      }
      case SHUFFLED -> {
        next = below(groups);
        stride = coprimeTo(groups);
      }
      default -> stride = 1;
    }
  }

  /** Runs all workgroups, at most {@code resident} at once, in objects from {@code source}. */
  void run(Supplier<Workgroup> source, int resident) {
    int count = switchesAtAtomics() ? (int) Math.min(groups, resident) : 1;

    for (int i = 0; i < count; i++) flight.add(source.get());
    if (schedule == Schedule.HOSTILE) {
      while (started < groups) runHostile();
    } else {
      runFairly();
    }
  }

  private void runFairly() {
    flight.forEach(this::startNext);
    while (!flight.isEmpty()) {
      int turn = (int) below(flight.size());
      Workgroup group = flight.get(turn);
      if (group.run(turn == 0 ? OLDEST_QUANTUM : QUANTUM) != Workgroup.Pause.FINISHED) continue;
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
      if (!finishes(group, suspended == 0 ? 1 : 1 + below(HOSTILE_REACH))) suspended++;
    }
    while (suspended > 0) finishes(flight.get(--suspended), Long.MAX_VALUE);
  }

  private static boolean finishes(Workgroup group, long atomics) {
    for (long seen = 0; seen < atomics; seen++) {
      if (group.run(Long.MAX_VALUE) == Workgroup.Pause.FINISHED) return true;
    }
    return false;
  }

  private void startNext(Workgroup group) {
    group.start(next);
    next = (next + stride) % groups;
    started++;
  }

  /** Whether all workgroups that may run before this one ends are stuck. */
  boolean isDeadlocked(Workgroup running) {
    return schedule == Schedule.HOSTILE
        ? running.isStuck()
        : flight.stream().allMatch(Workgroup::isStuck);
  }

  boolean switchesAtAtomics() {
    return schedule != Schedule.SEQUENTIAL && schedule != Schedule.REVERSED;
  }

  int chooseSubgroup(int runnable) {
    return switchesAtAtomics() ? (int) below(runnable) : 0;
  }

  /** Puts the lanes of {@code mask} in the order in which they do an atomic; returns the count. */
  public int orderLanes(long mask, int[] order) {
    int count = 0;
    for (long rest = mask; rest != 0; rest &= rest - 1, count++) {
      int place = switchesAtAtomics() ? (int) below(count + 1) : count;
      order[count] = order[place];
      order[place] = schedule == Schedule.REVERSED ? reversedLane(mask, count) : Lanes.first(rest);
    }
    return count;
  }

  private static int reversedLane(long mask, int skipped) {
    long rest = mask;
    for (int i = 0; i < skipped; i++) rest &= ~Long.highestOneBit(rest);
    return Lanes.end(rest) - 1;
  }

  private long below(long bound) {
    return bound == 1 ? 0 : Math.unsignedMultiplyHigh(random.nextLong(), bound);
  }

  private long coprimeTo(long number) {
    while (true) {
      long candidate = 1 + below(number);
      if (BigInteger.valueOf(candidate).gcd(BigInteger.valueOf(number)).intValue() == 1) {
        return candidate;
      }
    }
  }
}
