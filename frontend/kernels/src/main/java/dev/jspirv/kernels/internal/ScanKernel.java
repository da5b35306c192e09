package dev.jspirv.kernels.internal;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;

/**
 * A scan that reads and writes each element once.
 *
 * <p>A workgroup posts its tile's total, then looks back over earlier tiles until it meets one
 * whose prefix is known. Vulkan does not promise that an earlier workgroup ever runs while this one
 * waits, so after {@code patience} vain looks it works out the missing total itself, from the
 * input.
 */
final class ScanKernel {
  private static final int DONE = -1;

  /** The total of the tiles from {@code next + 1} up to this one, which is left out. */
  record Search(int next, Int2 total) {}

  private ScanKernel() {}

  /** If {@code carried}, the board already holds what comes before each tile. */
  @Kernel(xFrom = "threads", allowOverlap = true)
  static void scan(
      Invocation at,
      int[] values,
      int[] results,
      int[] board,
      @Shared(times = "subgroups") Int2[] totals,
      @Shared(1) Search[] found,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      Shape shape,
      Monoid monoid,
      boolean inclusive,
      boolean carried,
      int patience) {
    int tile = at.workgroupId().x();
    int first = tile * shape.tile() + shape.firstItem();
    boolean full = ReduceKernel.isFull(values, tile, shape);
    Int4[] rows = new Int4[shape.items()];
    if (full) {
      for (int row = 0; row < rows.length; row++) {
        Hints.unroll();
        rows[row] = Int4.load(values, first + row * shape.lanes());
      }
    } else {
      for (int row = 0; row < rows.length; row++) {
        Hints.unroll();
        rows[row] = monoid.loadPadded(values, first + row * shape.lanes());
      }
    }
    ReduceKernel.share(at, scanRows(rows, inclusive, shape, monoid), totals);
    Int2 withinTile = ReduceKernel.totalBelow(Subgroup.id(), totals, shape, monoid);
    Int2 earlierTiles =
        carried
            ? new Int2(board[tile * monoid.words()], monoid.words() == 2 ? board[2 * tile + 1] : 0)
            : totalOfEarlierTiles(at, values, board, totals, found, shape, monoid, patience);
    Int2 before = monoid.apply(earlierTiles, withinTile);
    if (full) {
      for (int row = 0; row < rows.length; row++) {
        Hints.unroll();
        Int4.store(results, first + row * shape.lanes(), monoid.prepend(before, rows[row]));
      }
    } else {
      for (int row = 0; row < rows.length; row++) {
        Hints.unroll();
        storeWhatFits(results, first + row * shape.lanes(), monoid.prepend(before, rows[row]));
      }
    }
  }

  private static Int2 totalOfEarlierTiles(
      Invocation at,
      int[] values,
      int[] board,
      Int2[] totals,
      Search[] found,
      Shape shape,
      Monoid monoid,
      int patience) {
    int tile = at.workgroupId().x();
    Int2 own = postTotal(board, tile, totals, shape, monoid);
    Search search = new Search(tile - 1, monoid.identity());
    while (true) {
      if (Subgroup.id() == 0) {
        search = lookBack(board, search, patience, shape.lanes(), monoid);
        if (Subgroup.lane() == 0) {
          if (search.next() == DONE) {
            new TileStatus(TileStatus.PREFIX, monoid.apply(search.total(), own))
                .post(board, tile, monoid);
          }
          found[0] = search;
        }
      }
      at.sharedBarrier();
      search = found[0];
      if (Hints.uniform(search.next() == DONE)) {
        return search.total();
      }
      reduceTile(at, values, search.next(), totals, shape, monoid);
      Int2 missing = postTotal(board, search.next(), totals, shape, monoid);
      search = new Search(search.next() - 1, monoid.apply(missing, search.total()));
    }
  }

  /** Scans a subgroup's rows in place, and returns their total. */
  private static Int2 scanRows(Int4[] rows, boolean inclusive, Shape shape, Monoid monoid) {
    Int2 total = monoid.identity();
    for (int row = 0; row < rows.length; row++) {
      Hints.unroll();
      Int2 through = monoid.scanLanes(monoid.fold(rows[row]), shape.lanes());
      Int2 below = monoid.shuffleUp(through, 1);
      rows[row] =
          monoid.scan(
              Subgroup.lane() == 0 ? total : monoid.apply(total, below), rows[row], inclusive);
      total = monoid.apply(total, monoid.shuffle(through, shape.lanes() - 1));
    }
    return total;
  }

  /** Takes in one earlier tile for each lane at a time, until it is done or out of patience. */
  private static Search lookBack(int[] board, Search from, int patience, int lanes, Monoid monoid) {
    int next = from.next();
    Int2 total = from.total();
    int looks = 0;
    while (next != DONE && looks < patience) {
      int tile = next - Subgroup.lane();
      TileStatus status =
          tile < 0
              ? new TileStatus(TileStatus.PREFIX, monoid.identity())
              : TileStatus.read(board, tile, monoid);
      int unknown = Math.min(lanes, Subgroup.ballot(status.state() == TileStatus.UNKNOWN).first());
      int prefix = Subgroup.ballot(status.state() == TileStatus.PREFIX).first();
      int usable = Math.min(unknown, prefix + 1);
      if (usable == 0) {
        looks++;
      } else {
        Int2 value = Subgroup.lane() < usable ? status.value() : monoid.identity();
        total = monoid.apply(monoid.reduceLanes(value, lanes, true), total);
        next = prefix < unknown ? DONE : next - usable;
      }
    }
    return new Search(next, total);
  }

  /** Associates exactly as {@link #scanRows} does, so that floats come to the same bits. */
  private static void reduceTile(
      Invocation at, int[] values, int tile, Int2[] totals, Shape shape, Monoid monoid) {
    int first = tile * shape.tile() + shape.firstItem();
    Int2 total = monoid.identity();
    for (int row = 0; row < shape.items(); row++) {
      total =
          ReduceKernel.addRow(
              total, monoid.loadPadded(values, first + row * shape.lanes()), false, shape, monoid);
    }
    ReduceKernel.share(at, total, totals);
  }

  /** Only the first subgroup gets the total. */
  private static Int2 postTotal(int[] board, int tile, Int2[] totals, Shape shape, Monoid monoid) {
    if (Subgroup.id() != 0) {
      return monoid.identity();
    }
    Int2 total = ReduceKernel.totalBelow(shape.subgroups(), totals, shape, monoid);
    if (Subgroup.lane() == 0) {
      new TileStatus(TileStatus.TOTAL, total).post(board, tile, monoid);
    }
    return total;
  }

  private static void storeWhatFits(int[] results, int vector, Int4 value) {
    int left = results.length - 4 * vector;
    if (left > 0) {
      results[4 * vector] = value.x();
    }
    if (left > 1) {
      results[4 * vector + 1] = value.y();
    }
    if (left > 2) {
      results[4 * vector + 2] = value.z();
    }
    if (left > 3) {
      results[4 * vector + 3] = value.w();
    }
  }
}
