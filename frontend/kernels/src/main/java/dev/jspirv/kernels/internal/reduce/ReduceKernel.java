package dev.jspirv.kernels.internal.reduce;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Ordering;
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
    TileReduction reduction = new TileReduction(totals, shape, monoid);
    shareTile(at, values, reduction);
    if (shape.thread() == 0) monoid.codec().store(results, at.workgroupId().x(), reduction.total());
  }

  /**
   * Reduces no more tiles than a workgroup has invocations, in one pass. The workgroup that ends
   * last combines the totals of all, in their order. None waits for another.
   *
   * @param board the number of workgroups that have ended, which is zero before and after, and then
   *     the tiles' totals
   */
  @Kernel(xFrom = "threads")
  static void reduceAll(
      Invocation at,
      int[] values,
      int[] result,
      int[] board,
      @Shared(times = "subgroups") Int2[] totals,
      @Shared(1) int[] ended,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      TileShape shape,
      Monoid monoid) {
    TileReduction reduction = new TileReduction(totals, shape, monoid);
    int words = monoid.codec().words();
    int tiles = at.numWorkgroups().x();
    shareTile(at, values, reduction);
    if (shape.thread() == 0) {
      Element total = reduction.total();
      int own = 1 + words * at.workgroupId().x();
      Atomics.store(board, own, total.low());
      if (words == 2) Atomics.store(board, own + 1, total.high());
      ended[0] = Atomics.at(board, 0).ordered(Ordering.ACQUIRE_RELEASE).add(1);
    }
    at.sharedBarrier();
    if (Hints.uniform(ended[0] < tiles - 1)) return;
    at.barrier();
    Element ofTile = monoid.identity();
    if (shape.thread() < tiles) {
      int first = 1 + words * shape.thread();
      ofTile =
          new Element(Atomics.load(board, first), words == 2 ? Atomics.load(board, first + 1) : 0);
    }
    reduction.share(at, monoid.reduceLanes(ofTile, shape.lanes()));
    if (shape.thread() == 0) {
      monoid.codec().store(result, 0, reduction.total());
      Atomics.store(board, 0, 0);
    }
  }

  private static void shareTile(Invocation at, int[] values, TileReduction reduction) {
    TileShape shape = reduction.shape();
    Monoid monoid = reduction.monoid();
    int tile = at.workgroupId().x();
    int first = tile * shape.tile() + shape.firstItem();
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
  }
}
