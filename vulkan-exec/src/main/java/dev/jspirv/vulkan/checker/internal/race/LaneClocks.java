package dev.jspirv.vulkan.checker.internal.race;

import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import org.jspecify.annotations.Nullable;

/**
 * For each lane of a subgroup, the accesses to one memory space that happen before its next. A
 * barrier of a whole workgroup or subgroup only moves a time forward. Acquires, and barriers of
 * some lanes, need vector clocks.
 */
final class LaneClocks {
  /** For each lane, a vector clock. */
  private static final class ClockPerLane {
    private final @Nullable VectorClock[] lanes;
    private long present;

    ClockPerLane(int width) {
      lanes = new VectorClock[width];
    }

    void add(int lane, @Nullable VectorClock more) {
      if (more == null) return;
      lanes[lane] = VectorClock.join(lanes[lane], more);
      present |= 1L << lane;
    }

    @Nullable VectorClock joinedWith(@Nullable VectorClock start, long mask) {
      VectorClock all = start;
      VectorClock previous = null;
      for (long rest = present & mask; rest != 0; rest &= rest - 1) {
        VectorClock next = lanes[LaneMasks.first(rest)];
        if (next != previous) all = VectorClock.join(all, next);
        previous = next;
      }
      return all;
    }

    void clear(long mask) {
      for (long rest = present & mask; rest != 0; rest &= rest - 1) {
        lanes[LaneMasks.first(rest)] = null;
      }
      present &= ~mask;
    }
  }

  /** For each lane, the time of its last release fence, and its vector clock then. */
  private static final class Fences {
    private final int[] times;
    private final ClockPerLane known;
    private long present;

    Fences(int width) {
      times = new int[width];
      known = new ClockPerLane(width);
    }

    void clear(long mask) {
      known.clear(mask);
      present &= ~mask;
    }
  }

  private final SubgroupClocks owner;
  private final CommonClock group;
  private final ClockPerLane known;

  // The releases that relaxed atomics have read. They count only after an acquire fence.
  // "Near" is within the workgroup, and "wide" is across workgroups.
  private final ClockPerLane seenNear;
  private final ClockPerLane seenWide;
  private final Fences nearFences;
  private final Fences wideFences;
  private int subgroupTime;
  private long subgroupHorizon;

  /** The lanes with an access that no barrier of the workgroup has ordered yet. */
  private long touched;

  /** Those of them with an access after their last fence. */
  private long unfenced;

  LaneClocks(SubgroupClocks owner, CommonClock group, int width) {
    this.owner = owner;
    this.group = group;
    known = new ClockPerLane(width);
    seenNear = new ClockPerLane(width);
    seenWide = new ClockPerLane(width);
    nearFences = new Fences(width);
    wideFences = new Fences(width);
  }

  void reset() {
    known.clear(-1L);
    seenNear.clear(-1L);
    seenWide.clear(-1L);
    nearFences.clear(-1L);
    wideFences.clear(-1L);
    subgroupTime = 0;
    subgroupHorizon = 0;
    touched = 0;
    unfenced = 0;
  }

  void touch(long mask) {
    touched |= mask;
    unfenced |= mask;
  }

  /** Whether the access at epoch {@code earlier} happens before a lane's at epoch {@code now}. */
  boolean follows(long earlier, long now, int lane, Epochs epochs) {
    long difference = earlier ^ now;
    if ((difference & epochs.groupMask) == 0) {
      if (earlier < group.horizon || (difference & epochs.localMask) == 0) return true;
      if (earlier < subgroupHorizon && (difference & epochs.subgroupMask) == 0) return true;
    }
    return (known.present != 0 || group.known != null) && hasLearned(earlier, lane, epochs);
  }

  private boolean hasLearned(long epoch, int lane, Epochs epochs) {
    return covers(known.lanes[lane], epoch, epochs) || covers(group.known, epoch, epochs);
  }

  private static boolean covers(@Nullable VectorClock clock, long epoch, Epochs epochs) {
    long from = epochs.group(epoch);
    int time = epochs.time(epoch);
    return time < VectorClock.get(clock, VectorClock.invocation(from, epochs.local(epoch)))
        || time < VectorClock.get(clock, VectorClock.workgroup(from))
        || time < VectorClock.get(clock, VectorClock.subgroup(from, epochs.subgroup(epoch)));
  }

  void learn(int lane, @Nullable VectorClock more) {
    known.add(lane, more);
  }

  void see(int lane, @Nullable VectorClock near, @Nullable VectorClock wide) {
    seenNear.add(lane, near);
    seenWide.add(lane, wide);
  }

  void acquireFence(long mask, boolean wide) {
    acquire(seenNear, mask);
    if (wide) acquire(seenWide, mask);
  }

  private void acquire(ClockPerLane seen, long mask) {
    for (long rest = seen.present & mask; rest != 0; rest &= rest - 1) {
      int lane = LaneMasks.first(rest);
      known.add(lane, seen.lanes[lane]);
    }
    seen.clear(mask);
  }

  void releaseFence(long mask, boolean wide, int time) {
    boolean matters = owner.group.synchronization.throughAtomics() || subgroupTime > group.time;
    VectorClock common = matters ? commonClock() : null;
    note(nearFences, mask, time, common);
    if (wide) note(wideFences, mask, time, common);
    unfenced &= ~mask;
  }

  private void note(Fences fences, long mask, int time, @Nullable VectorClock common) {
    fences.clear(mask);
    fences.present |= mask;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      int lane = LaneMasks.first(rest);
      fences.times[lane] = isTouched(lane) ? time : 0;
      fences.known.add(lane, VectorClock.join(common, known.lanes[lane]));
    }
  }

  /** What a lane's release at this time makes known. */
  @Nullable VectorClock released(int lane, int time) {
    VectorClock others = VectorClock.join(commonClock(), known.lanes[lane]);
    return isTouched(lane) ? VectorClock.with(others, key(lane), time) : others;
  }

  /** What a lane's relaxed atomic write makes known, by way of an earlier fence. */
  @Nullable VectorClock fenced(int lane, boolean wide) {
    Fences fences = wide ? wideFences : nearFences;
    if ((fences.present >>> lane & 1) == 0) return null;
    return VectorClock.with(fences.known.lanes[lane], key(lane), fences.times[lane]);
  }

  private @Nullable VectorClock commonClock() {
    long index = owner.group.index();
    VectorClock common = VectorClock.with(group.known, VectorClock.workgroup(index), group.time);
    return subgroupTime > group.time
        ? VectorClock.with(common, VectorClock.subgroup(index, owner.index), subgroupTime)
        : common;
  }

  /** A barrier among some lanes of the subgroup. */
  void barrier(long mask, int time) {
    VectorClock all = known.joinedWith(null, mask);
    if (mask == owner.existing) {
      subgroupTime = time;
      subgroupHorizon = owner.group.horizon(time);
    } else {
      for (long rest = mask & touched; rest != 0; rest &= rest - 1) {
        all = VectorClock.with(all, key(LaneMasks.first(rest)), time);
      }
    }
    if (all == null) return;
    known.clear(mask);
    for (long rest = mask; rest != 0; rest &= rest - 1) known.add(LaneMasks.first(rest), all);
  }

  /** This subgroup's part in a workgroup barrier that orders all earlier accesses of the space. */
  void shareAll() {
    group.known = known.joinedWith(group.known, -1L);
    known.clear(-1L);
    nearFences.clear(-1L);
    touched = 0;
    unfenced = 0;
  }

  /** Its part in a workgroup barrier that orders only what came before a lane's own fence. */
  void shareFenced() {
    for (long rest = nearFences.present; rest != 0; rest &= rest - 1) {
      group.known = VectorClock.join(group.known, fenced(LaneMasks.first(rest), false));
    }
    nearFences.clear(-1L);
  }

  boolean hasFence(long mask) {
    return (nearFences.present & mask) != 0;
  }

  boolean hasUnfencedAccess(long mask) {
    return (unfenced & mask) != 0;
  }

  private boolean isTouched(int lane) {
    return (touched >>> lane & 1) != 0;
  }

  private long key(int lane) {
    return VectorClock.invocation(owner.group.index(), owner.firstPosition + lane);
  }
}
