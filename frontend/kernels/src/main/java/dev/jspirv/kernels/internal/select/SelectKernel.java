package dev.jspirv.kernels.internal.select;

import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.lookback.DecoupledLookBack;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileReduction;
import dev.jspirv.kernels.internal.tile.TileShape;

/** Keeps the elements that a predicate accepts. */
final class SelectKernel {
  private SelectKernel() {}

  @Kernel(xFrom = "threads")
  static void select(
      Invocation at,
      int[] values,
      int[] selected,
      int[] count,
      int[] board,
      @Shared(times = "subgroups") Int2[] totals,
      @Shared(1) DecoupledLookBack.Search[] found,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      TileShape shape,
      int patience,
      Filter filter) {
    var lookBack =
        new DecoupledLookBack(
            board, found, new TileReduction(totals, shape, Monoid.INT_SUM), patience);
    int through =
        new Compaction(lookBack, filter.words())
            .run(
                at,
                values,
                filter::keeps,
                (place, index, value) -> value.store(selected, place, filter.words()));
    if (at.workgroupId().x() == at.numWorkgroups().x() - 1
        && shape.thread() == shape.threads() - 1) {
      count[0] = through;
    }
  }
}
