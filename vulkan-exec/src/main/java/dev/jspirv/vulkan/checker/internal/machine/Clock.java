package dev.jspirv.vulkan.checker.internal.machine;

import org.jspecify.annotations.Nullable;

/**
 * What the lanes of a subgroup know to have happened in one space. Barriers of a whole workgroup or
 * subgroup only move a time forward; vector clocks are for acquires and partial barriers.
 */
final class Clock {
  /** For each lane, a vector clock. */
  private static final class LaneKnowledge {
    private final @Nullable Knowledge[] lanes;
    private long present;

    LaneKnowledge(int width) {
      lanes = new Knowledge[width];
    }

    void add(int lane, @Nullable Knowledge more) {
      if (more == null) return;
      lanes[lane] = Knowledge.join(lanes[lane], more);
      present |= 1L << lane;
    }

    @Nullable Knowledge joinedWith(@Nullable Knowledge start, long mask) {
      Knowledge all = start;
      Knowledge previous = null;
      for (long rest = present & mask; rest != 0; rest &= rest - 1) {
        Knowledge next = lanes[Lanes.first(rest)];
        if (next != previous) all = Knowledge.join(all, next);
        previous = next;
      }
      return all;
    }

    void clear(long mask) {
      for (long rest = present & mask; rest != 0; rest &= rest - 1) lanes[Lanes.first(rest)] = null;
      present &= ~mask;
    }
  }

  /** For each lane, its last release fence: the time, and what it knew of others then. */
  private static final class Fences {
    private final int[] times;
    private final LaneKnowledge known;
    private long present;

    Fences(int width) {
      times = new int[width];
      known = new LaneKnowledge(width);
    }

    void clear(long mask) {
      known.clear(mask);
      present &= ~mask;
    }
  }

  private final Subgroup owner;
  private final GroupClock group;
  private final LaneKnowledge known;

  // What relaxed atomics have read, which a later acquire fence turns into knowledge.
  private final LaneKnowledge seenNear;
  private final LaneKnowledge seenWide;
  private final Fences nearFences;
  private final Fences wideFences;
  private int subgroupTime;
  private long subgroupHorizon;

  /** The lanes with an access that no barrier of the workgroup has ordered yet. */
  private long touched;

  /** Those of them with an access after their last fence. */
  private long unfenced;

  Clock(Subgroup owner, GroupClock group, int width) {
    this.owner = owner;
    this.group = group;
    known = new LaneKnowledge(width);
    seenNear = new LaneKnowledge(width);
    seenWide = new LaneKnowledge(width);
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

  /** Whether the access stamped {@code earlier} happens before a lane's, stamped {@code now}. */
  boolean follows(long earlier, long now, int lane, Stamps stamps) {
    long difference = earlier ^ now;
    if ((difference & stamps.groupMask) == 0) {
      if (earlier < group.horizon || (difference & stamps.localMask) == 0) return true;
      if (earlier < subgroupHorizon && (difference & stamps.subgroupMask) == 0) return true;
    }
    return (known.present != 0 || group.known != null) && hasLearned(earlier, lane, stamps);
  }

  private boolean hasLearned(long stamp, int lane, Stamps stamps) {
    return covers(known.lanes[lane], stamp, stamps) || covers(group.known, stamp, stamps);
  }

  private static boolean covers(@Nullable Knowledge clock, long stamp, Stamps stamps) {
    long from = stamps.group(stamp);
    int time = stamps.time(stamp);
    return time < Knowledge.get(clock, Knowledge.invocation(from, stamps.local(stamp)))
        || time < Knowledge.get(clock, Knowledge.workgroup(from))
        || time < Knowledge.get(clock, Knowledge.subgroup(from, stamps.subgroup(stamp)));
  }

  void learn(int lane, @Nullable Knowledge more) {
    known.add(lane, more);
  }

  void see(int lane, @Nullable Knowledge near, @Nullable Knowledge wide) {
    seenNear.add(lane, near);
    seenWide.add(lane, wide);
  }

  void acquireFence(long mask, boolean wide) {
    acquire(seenNear, mask);
    if (wide) acquire(seenWide, mask);
  }

  private void acquire(LaneKnowledge seen, long mask) {
    for (long rest = seen.present & mask; rest != 0; rest &= rest - 1) {
      int lane = Lanes.first(rest);
      known.add(lane, seen.lanes[lane]);
    }
    seen.clear(mask);
  }

  void releaseFence(long mask, boolean wide, int time) {
    boolean matters = owner.workgroup.program.synchronizes() || subgroupTime > group.time;
    Knowledge common = matters ? commonKnowledge() : null;
    note(nearFences, mask, time, common);
    if (wide) note(wideFences, mask, time, common);
    unfenced &= ~mask;
  }

  private void note(Fences fences, long mask, int time, @Nullable Knowledge common) {
    fences.clear(mask);
    fences.present |= mask;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      int lane = Lanes.first(rest);
      fences.times[lane] = isTouched(lane) ? time : 0;
      fences.known.add(lane, Knowledge.join(common, known.lanes[lane]));
    }
  }

  /** What a lane's release at this time makes known. */
  @Nullable Knowledge released(int lane, int time) {
    Knowledge others = Knowledge.join(commonKnowledge(), known.lanes[lane]);
    return isTouched(lane) ? Knowledge.with(others, key(lane), time) : others;
  }

  /** What a lane's relaxed atomic write makes known, by way of an earlier fence. */
  @Nullable Knowledge fenced(int lane, boolean wide) {
    Fences fences = wide ? wideFences : nearFences;
    if ((fences.present >>> lane & 1) == 0) return null;
    return Knowledge.with(fences.known.lanes[lane], key(lane), fences.times[lane]);
  }

  private @Nullable Knowledge commonKnowledge() {
    long index = owner.workgroup.index();
    Knowledge common = Knowledge.with(group.known, Knowledge.workgroup(index), group.time);
    return subgroupTime > group.time
        ? Knowledge.with(common, Knowledge.subgroup(index, owner.index), subgroupTime)
        : common;
  }

  /** A barrier among some lanes of the subgroup. */
  void meet(long mask, int time) {
    Knowledge all = known.joinedWith(null, mask);
    if (mask == owner.existing) {
      subgroupTime = time;
      subgroupHorizon = owner.workgroup.horizon(time);
    } else {
      for (long rest = mask & touched; rest != 0; rest &= rest - 1) {
        all = Knowledge.with(all, key(Lanes.first(rest)), time);
      }
    }
    if (all == null) return;
    known.clear(mask);
    for (long rest = mask; rest != 0; rest &= rest - 1) known.add(Lanes.first(rest), all);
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
      group.known = Knowledge.join(group.known, fenced(Lanes.first(rest), false));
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
    return Knowledge.invocation(owner.workgroup.index(), owner.firstLocal + lane);
  }
}
