package dev.jspirv.vulkan.checker.internal.machine;

import java.util.Arrays;

/**
 * The recent accesses to each cell of some memory, by which races are found.
 *
 * <p>A cell keeps its last plain write and, of each other kind of access, two that are unordered
 * and as far apart as any. Whatever a barrier could hide from one of them shows in the other.
 */
public final class Shadow {
  private static final int PAGE_BITS = 10;
  private static final int PAGE_CELLS = 1 << PAGE_BITS;

  // A page has a plane of stamps for the write, and two for each other kind. Each is null until
  // used.
  // Until a cell is written, the place of its write holds its first read, which often saves a
  // plane.
  private static final int WRITE = 0;
  private static final int READS = 1;
  private static final int ATOMIC_WRITES = 3;
  private static final int ATOMIC_READS = 5;
  private static final int PLANES = 7;

  private final int cellBits;
  private final long cells;
  private final long[][][] pages;

  Shadow(long bytes, int cellBytes) {
    cellBits = Integer.numberOfTrailingZeros(cellBytes);
    cells = (bytes + cellBytes - 1) >>> cellBits;
    pages = new long[(int) ((cells + PAGE_CELLS - 1) >>> PAGE_BITS)][][];
  }

  void reset() {
    for (long[][] page : pages) {
      if (page == null) continue;
      for (long[] plane : page) {
        if (plane != null) Arrays.fill(plane, 0);
      }
    }
  }

  /**
   * Checks and records an access by the lanes of {@code mask}, each to {@code bytes} bytes at its
   * own address plus {@code offset}.
   */
  public void check(
      Subgroup subgroup,
      Access access,
      Region region,
      long mask,
      long[] addresses,
      long offset,
      int bytes) {
    Clock clock = subgroup.clocks[access.space().index];
    clock.touch(mask);
    Stamps stamps = subgroup.workgroup.launch().stamps;
    long firstLane = subgroup.stamp(access);
    Access.Kind kind = access.kind();
    long raced = 0;
    for (long part = offset; part < offset + bytes; part += 1L << cellBits) {
      for (long rest = mask & ~raced; rest != 0; rest &= rest - 1) {
        int lane = Lanes.first(rest);
        long cell = (addresses[lane] + part) >>> cellBits;
        long[][] page = page(cell);
        int index = (int) cell & (PAGE_CELLS - 1);
        long now = firstLane + ((long) lane << stamps.localShift);
        long rival;
        if (kind == Access.Kind.READ) {
          rival = read(page, index, now, lane, clock, stamps);
        } else if (kind == Access.Kind.WRITE) {
          rival = write(page, index, now, lane, clock, stamps);
        } else {
          rival = atomic(page, index, now, lane, clock, stamps, kind);
        }
        if (rival != 0) {
          raced |= 1L << lane;
          subgroup.faults().race(subgroup, lane, access, region, addresses[lane] + offset, rival);
        }
      }
    }
  }

  private long read(long[][] page, int index, long now, int lane, Clock clock, Stamps stamps) {
    long written = plane(page, WRITE)[index];
    int firstReads = WRITE;
    if (written != 0 && !Stamps.isPlainRead(written)) {
      firstReads = READS;
      // Whatever would race with this read races with the same invocation's write just before it.
      if ((written ^ now) >>> stamps.localShift == 0) return 0;
      if (!clock.follows(written, now, lane, stamps)) return written;
    }
    remember(page, firstReads, READS + 1, index, now, lane, clock, stamps);
    return page[ATOMIC_WRITES] == null
        ? 0
        : rival(page, ATOMIC_WRITES, ATOMIC_READS, index, now, lane, clock, stamps);
  }

  private long write(long[][] page, int index, long now, int lane, Clock clock, Stamps stamps) {
    long rival = 0;
    for (long[] plane : page) {
      if (plane == null || plane[index] == 0) continue;
      if (rival == 0 && !clock.follows(plane[index], now, lane, stamps)) rival = plane[index];
      plane[index] = 0;
    }
    plane(page, WRITE)[index] = now;
    return rival;
  }

  private long atomic(
      long[][] page, int index, long now, int lane, Clock clock, Stamps stamps, Access.Kind kind) {
    boolean writes = kind != Access.Kind.ATOMIC_READ;
    int planes = writes ? ATOMIC_WRITES : ATOMIC_READS;
    remember(page, planes, planes + 1, index, now, lane, clock, stamps);
    long rival =
        rival(page, WRITE, writes ? ATOMIC_WRITES : READS, index, now, lane, clock, stamps);
    return writes || !Stamps.isPlainRead(rival) ? rival : 0;
  }

  /** A stamp in a range of planes that does not happen before {@code now}, or 0. */
  private static long rival(
      long[][] page, int from, int to, int index, long now, int lane, Clock clock, Stamps stamps) {
    for (int i = from; i < to; i++) {
      long earlier = page[i] == null ? 0 : page[i][index];
      if (earlier != 0 && !clock.follows(earlier, now, lane, stamps)) return earlier;
    }
    return 0;
  }

  private void remember(
      long[][] page,
      int firstPlane,
      int secondPlane,
      int index,
      long now,
      int lane,
      Clock clock,
      Stamps stamps) {
    long[] firsts = plane(page, firstPlane);
    long first = firsts[index];
    if (first == 0 || clock.follows(first, now, lane, stamps)) {
      firsts[index] = now;
      return;
    }
    long[] seconds = plane(page, secondPlane);
    long second = seconds[index];
    if (second == 0
        || clock.follows(second, now, lane, stamps)
        || stamps.distance(first, now) >= stamps.distance(first, second)) {
      seconds[index] = now;
    }
  }

  private long[][] page(long cell) {
    int number = (int) (cell >>> PAGE_BITS);
    long[][] page = pages[number];
    if (page == null) {
      page = new long[PLANES][];
      pages[number] = page;
    }
    return page;
  }

  private long[] plane(long[][] page, int number) {
    long[] plane = page[number];
    if (plane == null) {
      plane = new long[(int) Math.min(cells, PAGE_CELLS)];
      page[number] = plane;
    }
    return plane;
  }
}
