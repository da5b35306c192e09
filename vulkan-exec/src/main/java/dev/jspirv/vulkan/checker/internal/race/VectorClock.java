package dev.jspirv.vulkan.checker.internal.race;

import org.jspecify.annotations.Nullable;

/**
 * For workgroups, subgroups and invocations, the time before which their accesses are known to have
 * happened. Null is the empty clock.
 *
 * <p>It is an immutable Patricia tree (Okasaki and Gill, "Fast Mergeable Integer Maps", 1998). The
 * clocks along a chain of releases share nearly all their nodes, so a join costs only what differs.
 */
final class VectorClock {
  private static final int KEY_BITS = 12;
  private static final int FIRST_INVOCATION = 1 << (KEY_BITS - 1);

  // A leaf has a key and a time. A branch has its keys' common prefix, then a one, then zeros.
  private final long key;
  private final int time;
  private final @Nullable VectorClock low;
  private final @Nullable VectorClock high;

  private VectorClock(long key, int time, @Nullable VectorClock low, @Nullable VectorClock high) {
    this.key = key;
    this.time = time;
    this.low = low;
    this.high = high;
  }

  static long workgroup(long group) {
    return group << KEY_BITS;
  }

  static long subgroup(long group, int subgroup) {
    return workgroup(group) + 1 + subgroup;
  }

  static long invocation(long group, int local) {
    return workgroup(group) + FIRST_INVOCATION + local;
  }

  /** The time for a key, or 0. */
  static int get(@Nullable VectorClock known, long key) {
    VectorClock node = known;
    while (node != null && node.low != null) node = key < node.key ? node.low : node.high;
    return node != null && node.key == key ? node.time : 0;
  }

  static @Nullable VectorClock with(@Nullable VectorClock known, long key, int time) {
    return get(known, key) >= time ? known : join(known, new VectorClock(key, time, null, null));
  }

  /** The later time for every key. If one clock grew from the other, it is returned itself. */
  static @Nullable VectorClock join(@Nullable VectorClock a, @Nullable VectorClock b) {
    if (a == b || b == null) return a;
    if (a == null) return b;
    long bitA = a.branchBit();
    long bitB = b.branchBit();
    if (bitA == bitB && a.key == b.key) {
      if (bitA == 0) return a.time >= b.time ? a : b;
      VectorClock low = join(a.low, b.low);
      VectorClock high = join(a.high, b.high);
      return low == b.low && high == b.high ? b : a.withChildren(low, high);
    }
    if (bitA > bitB && a.spans(b)) return a.absorb(b);
    if (bitB > bitA && b.spans(a)) return b.absorb(a);
    long bit = Long.highestOneBit(a.key ^ b.key);
    long key = (a.key | bit) & -bit;
    return a.key < b.key ? new VectorClock(key, 0, a, b) : new VectorClock(key, 0, b, a);
  }

  private long branchBit() {
    return low == null ? 0 : Long.lowestOneBit(key);
  }

  private boolean spans(VectorClock other) {
    return (key ^ other.key) < 2 * branchBit();
  }

  private VectorClock absorb(VectorClock inner) {
    return inner.key < key
        ? withChildren(join(low, inner), high)
        : withChildren(low, join(high, inner));
  }

  private VectorClock withChildren(@Nullable VectorClock newLow, @Nullable VectorClock newHigh) {
    return newLow == low && newHigh == high ? this : new VectorClock(key, 0, newLow, newHigh);
  }
}
