package dev.jspirv.kernels.internal;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;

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
      Shape shape,
      Monoid monoid) {
    int tile = at.workgroupId().x();
    int first = tile * shape.tile() + shape.firstItem();
    boolean anyOrder = monoid.commutative();
    Int2 total = monoid.identity();
    if (isFull(values, tile, shape)) {
      for (int row = 0; row < shape.items(); row++) {
        Hints.unroll();
        total =
            addRow(total, Int4.load(values, first + row * shape.lanes()), anyOrder, shape, monoid);
      }
    } else {
      for (int row = 0; row < shape.items(); row++) {
        total =
            addRow(
                total,
                monoid.loadPadded(values, first + row * shape.lanes()),
                anyOrder,
                shape,
                monoid);
      }
    }
    share(at, anyOrder ? monoid.reduceLanes(total, shape.lanes(), false) : total, totals);
    if (shape.thread() == 0) {
      Int2 result = totalBelow(shape.subgroups(), totals, shape, monoid);
      results[tile * monoid.words()] = result.x();
      if (monoid.words() == 2) {
        results[2 * tile + 1] = result.y();
      }
    }
  }

  static boolean isFull(int[] values, int tile, Shape shape) {
    return (tile + 1) * shape.tile() <= values.length >> 2;
  }

  /** In any order, each lane keeps a total of its own; otherwise all keep the subgroup's. */
  static Int2 addRow(Int2 total, Int4 vector, boolean anyOrder, Shape shape, Monoid monoid) {
    Int2 own = monoid.fold(vector);
    return monoid.apply(total, anyOrder ? own : monoid.reduceLanes(own, shape.lanes(), false));
  }

  /** Makes each subgroup's total known to the workgroup. */
  static void share(Invocation at, Int2 total, Int2[] totals) {
    if (Subgroup.lane() == 0) {
      totals[Subgroup.id()] = total;
    }
    at.sharedBarrier();
  }

  static Int2 totalBelow(int end, Int2[] totals, Shape shape, Monoid monoid) {
    Int2 total = monoid.identity();
    for (int subgroup = 0; subgroup < shape.subgroups(); subgroup++) {
      Hints.unroll();
      if (subgroup < end) {
        total = monoid.apply(total, totals[subgroup]);
      }
    }
    return total;
  }
}
