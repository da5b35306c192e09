package dev.jspirv.kernels.internal.reduce;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileReduction;
import dev.jspirv.kernels.internal.tile.TileShape;

/** Reduces each tile of a buffer to one element. */
final class ReduceKernel {
  private ReduceKernel() {}

  @Kernel(xFrom = "threads")
  static void reduce(
      Invocation at,
      int[] values,
      int[] results,
      @Shared(times = "subgroups") Int2[] totals,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      TileShape shape,
      Monoid monoid) {
    int tile = at.workgroupId().x();
    int first = tile * shape.tile() + shape.firstItem();
    TileReduction reduction = new TileReduction(totals, shape, monoid);
    boolean perLane = monoid.commutative();
    Element total = monoid.identity();
    if (shape.isFull(values, tile)) {
      for (int row = 0; row < shape.items(); row++) {
        Hints.unroll();
        total = reduction.addRow(total, Int4.load(values, first + row * shape.lanes()), perLane);
      }
    } else {
      total = reduction.addPaddedRows(values, first, perLane);
    }
    reduction.share(at, perLane ? monoid.reduceLanes(total, shape.lanes()) : total);
    if (shape.thread() == 0) {
      monoid.codec().store(results, tile, reduction.total());
    }
  }
}
