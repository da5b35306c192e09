package dev.jspirv.kernels.internal.records;

import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.tile.SharedSlots;

/**
 * Each invocation takes a few adjacent records, and the workgroup combines them in shared memory.
 */
final class RecordKernel {
  static final int ITEMS = 8;

  private RecordKernel() {}

  @Kernel(xFrom = "threads")
  static <R extends Record> void reduce(
      Invocation at,
      R[] values,
      R[] results,
      @Shared(times = "threads") R[] scratch,
      @Specialized(name = "threads", value = 128) int threads,
      RecordMonoid<R> monoid) {
    R own = monoid.fold(values, at.globalId().x() * ITEMS, ITEMS);
    R total = SharedSlots.of(scratch).inclusive(at, own, monoid.operator()::apply);
    if (at.localIndex() == threads - 1) results[at.workgroupId().x()] = total;
  }

  /** {@code carries} has the total of all before each tile, unless there is one tile alone. */
  @Kernel(xFrom = "threads", allowOverlap = true)
  static <R extends Record> void scan(
      Invocation at,
      R[] values,
      R[] results,
      R[] carries,
      boolean inclusive,
      @Shared(times = "threads") R[] scratch,
      @Specialized(name = "threads", value = 128) int threads,
      RecordMonoid<R> monoid) {
    int first = at.globalId().x() * ITEMS;
    int tile = at.workgroupId().x();
    R total =
        SharedSlots.of(scratch)
            .exclusive(
                at, monoid.fold(values, first, ITEMS), monoid.identity(), monoid.operator()::apply);
    if (tile > 0) total = monoid.operator().apply(carries[tile], total);
    for (int i = first; i < Math.min(first + ITEMS, values.length); i++) {
      R through = monoid.operator().apply(total, values[i]);
      results[i] = inclusive ? through : total;
      total = through;
    }
  }
}
