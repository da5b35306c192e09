package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.vulkan.checker.Schedule;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.SplittableRandom;

/** Makes the choices that a schedule leaves open, from the seed alone. */
public final class Interleaver {
  public final Schedule schedule;
  private final SplittableRandom random;

  Interleaver(Schedule schedule, long seed) {
    this.schedule = schedule;
    random = new SplittableRandom(seed);
  }

  /** Whether the schedule lets other invocations run at each atomic. */
  public boolean switchesAtAtomics() {
    return schedule != Schedule.SEQUENTIAL && schedule != Schedule.REVERSED;
  }

  /** Which of so many subgroups runs next. */
  public int chooseSubgroup(int runnable) {
    return switchesAtAtomics() ? (int) below(runnable) : 0;
  }

  /** Puts the lanes of {@code mask} in the order in which they do an atomic; returns the count. */
  public int orderLanes(long mask, int[] order) {
    int count = 0;
    for (long rest = mask; rest != 0; rest &= rest - 1, count++) {
      int place = switchesAtAtomics() ? (int) below(count + 1) : count;
      order[count] = order[place];
      order[place] =
          schedule == Schedule.REVERSED ? reversedLane(mask, count) : LaneMasks.first(rest);
    }
    return count;
  }

  private static int reversedLane(long mask, int skipped) {
    long rest = mask;
    for (int i = 0; i < skipped; i++) rest &= ~Long.highestOneBit(rest);
    return LaneMasks.end(rest) - 1;
  }

  /** A number from 0 to {@code bound - 1}. */
  public long below(long bound) {
    return bound == 1 ? 0 : Math.unsignedMultiplyHigh(random.nextLong(), bound);
  }
}
