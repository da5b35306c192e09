package dev.jspirv.vulkan.checker.internal.race;

import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.AccessSummary;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The recent accesses to each cell of some memory, by which races are found.
 *
 * <p>A cell keeps its last plain write. Of each other kind of access it keeps two that are
 * unordered, from invocations as far apart as any. A barrier that orders both of these also orders
 * the ones that were dropped, so no race that needs a barrier is missed.
 */
public final class ShadowMemory {
  private static final int PAGE_BITS = 10;
  private static final int PAGE_CELLS = 1 << PAGE_BITS;

  // A page has one plane of epochs for writes, and two for each other kind of access. Planes are
  // made when first used. To save one, a cell keeps its first read in WRITE until it is written.
  private static final int WRITE = 0;
  private static final int READS = 1;
  private static final int ATOMIC_WRITES = 3;
  private static final int ATOMIC_READS = 5;
  private static final int PLANES = 7;

  private final int cellBits;
  private final long cells;
  private final long[][][] pages;

  private ShadowMemory(long bytes, int cellBytes) {
    cellBits = Integer.numberOfTrailingZeros(cellBytes);
    cells = (bytes + cellBytes - 1) >>> cellBits;
    pages = new long[(int) ((cells + PAGE_CELLS - 1) >>> PAGE_BITS)][][];
  }

  /** A shadow for memory of this size, unless no two of the accesses can race. */
  public static @Nullable ShadowMemory of(long bytes, AccessSummary accesses) {
    return accesses.canRace() ? new ShadowMemory(bytes, accesses.smallestBytes()) : null;
  }

  public void reset() {
    for (long[][] page : pages) {
      if (page == null) continue;
      for (long[] plane : page) {
        if (plane != null) Arrays.fill(plane, 0);
      }
    }
  }

  /**
   * Checks and records an access by the lanes of {@code mask}, each to {@code bytes} bytes at its
   * own address plus {@code offset}. Returns the lanes that race; see {@link SubgroupClocks#rival}.
   */
  public long check(
      SubgroupClocks subgroup,
      AccessInstruction access,
      long mask,
      long[] addresses,
      long offset,
      int bytes) {
    LaneClocks clock = subgroup.bySpace[access.space().index];
    clock.touch(mask);
    long firstLane = subgroup.group.epoch(subgroup.firstPosition, access);
    long raced = 0;
    for (long part = offset; part < offset + bytes; part += 1L << cellBits) {
      raced |=
          access.kind() == AccessInstruction.Kind.READ
              ? checkReads(subgroup, clock, firstLane, mask & ~raced, addresses, part)
              : checkOthers(
                  subgroup, clock, firstLane, mask & ~raced, addresses, part, access.kind());
    }
    return raced;
  }

  /** Most accesses are reads, and most lanes read the page that their neighbour does. */
  private long checkReads(
      SubgroupClocks subgroup,
      LaneClocks clock,
      long firstLane,
      long mask,
      long[] addresses,
      long part) {
    Epochs epochs = subgroup.group.epochs();
    long raced = 0;
    for (long rest = mask; rest != 0; ) {
      long firstCell = (addresses[LaneMasks.first(rest)] + part) >>> cellBits;
      long[][] page = page(firstCell);
      long[] writes = plane(page, WRITE);
      for (; rest != 0; rest &= rest - 1) {
        int lane = LaneMasks.first(rest);
        long cell = (addresses[lane] + part) >>> cellBits;
        if ((cell ^ firstCell) >>> PAGE_BITS != 0) break;
        long now = firstLane + ((long) lane << epochs.localShift);
        long rival = read(page, writes, (int) cell & (PAGE_CELLS - 1), now, lane, clock, epochs);
        if (rival != 0) {
          raced |= 1L << lane;
          subgroup.rivals[lane] = rival;
        }
      }
    }
    return raced;
  }

  private long checkOthers(
      SubgroupClocks subgroup,
      LaneClocks clock,
      long firstLane,
      long mask,
      long[] addresses,
      long part,
      AccessInstruction.Kind kind) {
    Epochs epochs = subgroup.group.epochs();
    long raced = 0;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      int lane = LaneMasks.first(rest);
      long cell = (addresses[lane] + part) >>> cellBits;
      int index = (int) cell & (PAGE_CELLS - 1);
      long now = firstLane + ((long) lane << epochs.localShift);
      long rival =
          kind == AccessInstruction.Kind.WRITE
              ? write(page(cell), index, now, lane, clock, epochs)
              : atomic(page(cell), index, now, lane, clock, epochs, kind);
      if (rival != 0) {
        raced |= 1L << lane;
        subgroup.rivals[lane] = rival;
      }
    }
    return raced;
  }

  private long read(
      long[][] page,
      long[] writes,
      int index,
      long now,
      int lane,
      LaneClocks clock,
      Epochs epochs) {
    long written = writes[index];
    long[] firstReads = writes;
    if (written != 0 && !Epochs.isPlainRead(written)) {
      // Whatever would race with this read races with the same invocation's write just before it.
      if ((written ^ now) >>> epochs.localShift == 0) return 0;
      if (!clock.follows(written, now, lane, epochs)) return written;
      firstReads = plane(page, READS);
    }
    remember(page, firstReads, READS + 1, index, now, lane, clock, epochs);
    return page[ATOMIC_WRITES] == null
        ? 0
        : rival(page, ATOMIC_WRITES, ATOMIC_READS, index, now, lane, clock, epochs);
  }

  private long write(
      long[][] page, int index, long now, int lane, LaneClocks clock, Epochs epochs) {
    long rival = 0;
    for (long[] plane : page) {
      if (plane == null || plane[index] == 0) continue;
      if (rival == 0 && !clock.follows(plane[index], now, lane, epochs)) rival = plane[index];
      plane[index] = 0;
    }
    plane(page, WRITE)[index] = now;
    return rival;
  }

  private long atomic(
      long[][] page,
      int index,
      long now,
      int lane,
      LaneClocks clock,
      Epochs epochs,
      AccessInstruction.Kind kind) {
    boolean writes = kind != AccessInstruction.Kind.ATOMIC_READ;
    int planes = writes ? ATOMIC_WRITES : ATOMIC_READS;
    remember(page, plane(page, planes), planes + 1, index, now, lane, clock, epochs);
    long rival =
        rival(page, WRITE, writes ? ATOMIC_WRITES : READS, index, now, lane, clock, epochs);
    return writes || !Epochs.isPlainRead(rival) ? rival : 0;
  }

  /** An epoch in a range of planes that does not happen before {@code now}, or 0. */
  private static long rival(
      long[][] page,
      int from,
      int to,
      int index,
      long now,
      int lane,
      LaneClocks clock,
      Epochs epochs) {
    for (int i = from; i < to; i++) {
      long earlier = page[i] == null ? 0 : page[i][index];
      if (earlier != 0 && !clock.follows(earlier, now, lane, epochs)) return earlier;
    }
    return 0;
  }

  private void remember(
      long[][] page,
      long[] firsts,
      int secondPlane,
      int index,
      long now,
      int lane,
      LaneClocks clock,
      Epochs epochs) {

    long first = firsts[index];
    if (first == 0 || clock.follows(first, now, lane, epochs)) {
      firsts[index] = now;
      return;
    }
    long[] seconds = plane(page, secondPlane);
    long second = seconds[index];
    if (second == 0
        || clock.follows(second, now, lane, epochs)
        || epochs.distance(first, now) >= epochs.distance(first, second)) {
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
