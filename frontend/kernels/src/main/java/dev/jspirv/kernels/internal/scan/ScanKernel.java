package dev.jspirv.kernels.internal.scan;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.lookback.DecoupledLookBack;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileReduction;
import dev.jspirv.kernels.internal.tile.TileShape;

/** A scan that reads and writes each element once, by {@link DecoupledLookBack}. */
public final class ScanKernel {
  private ScanKernel() {}

  /** If {@code carried}, the board holds the total of all before each tile, and not statuses. */
  @Kernel(xFrom = "threads", allowOverlap = true)
  static void scan(
      Invocation at,
      int[] values,
      int[] results,
      int[] board,
      @Shared(times = "subgroups") Int2[] totals,
      @Shared(1) DecoupledLookBack.Search[] found,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      TileShape shape,
      Monoid monoid,
      boolean inclusive,
      boolean carried,
      int patience) {
    int tile = at.workgroupId().x();
    int first = tile * shape.tile() + shape.firstItem();
    boolean full = shape.isFull(values, tile);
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
    TileReduction reduction = new TileReduction(totals, shape, monoid);
    reduction.share(at, scanRows(rows, inclusive, shape, monoid));
    Element withinTile = reduction.totalBelow(Subgroup.id());
    Element earlierTiles =
        carried
            ? monoid.codec().load(board, tile)
            : new DecoupledLookBack(board, found, reduction, patience)
                .totalOfEarlierTiles(
                    at,
                    missing ->
                        reduction.addPaddedRows(
                            values, missing * shape.tile() + shape.firstItem(), false));
    Element before = monoid.apply(earlierTiles, withinTile);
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

  /** Scans a subgroup's rows in place, and returns their total. */
  private static Element scanRows(Int4[] rows, boolean inclusive, TileShape shape, Monoid monoid) {
    Element total = monoid.identity();
    for (int row = 0; row < rows.length; row++) {
      Hints.unroll();
      Element through = monoid.scanLanes(monoid.fold(rows[row]), shape.lanes());
      Element below = monoid.codec().shuffleUp(through, 1);
      rows[row] =
          monoid.scan(
              Subgroup.lane() == 0 ? total : monoid.apply(total, below), rows[row], inclusive);
      total = monoid.apply(total, monoid.codec().shuffle(through, shape.lanes() - 1));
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
