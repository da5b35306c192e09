package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.tile.HeldElements;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * One stable round of a radix sort, on eight bits. No workgroup waits for another.
 *
 * <p>A stable rank takes eight ballots for each key. An optimistic one takes a single atomic, and
 * is stable only if the device serves colliding lanes in their order. Vulkan does not promise that,
 * so each tile is checked, and one that is out of order is written again with ballots.
 */
public final class ScatterKernel {
  private ScatterKernel() {}

  @Kernel(xFrom = "threads", allowOverlap = true)
  static <K extends Record, V extends Record> void scatter(
      Invocation at,
      K[] keys,
      K[] sortedKeys,
      V[] values,
      V[] sortedValues,
      int[] table,
      int shift,
      int chunkBits,
      @Shared(times = "staged") int[] stage,
      @Shared(SortPlan.DIGITS) int[] moves,
      @Shared(times = "subgroups") Int2[] totals,
      @Shared(1) int[] disordered,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      @Specialized(name = "staged", value = 4096) int staged,
      SortPlan plan) {
    TileShape shape = plan.shape();
    Round round = new Round(keys, sortedKeys, values, sortedValues, shift, plan);
    TileRanks ranks = new TileRanks(stage, moves, totals, shape);
    int start = at.workgroupId().x() * shape.tile();
    if (plan.scattering() != Tuning.Scattering.DIRECT && keys.length - start >= shape.tile()) {
      if (shape.thread() == 0) disordered[0] = 0;
      boolean sure = new StagedTile(round, ranks, start).scatter(at, table, chunkBits);
      if (!plan.optimistic()) return;
      if (!sure) Atomics.store(disordered, 0, 1);
      at.sharedBarrier();
      if (Hints.uniform(disordered[0] == 0)) return;
      at.barrier();
    }
    scatterDirectly(at, round, ranks, ranks.start(at, table, chunkBits), start);
  }

  /** Slower than staging, since its writes are scattered, but it takes any length and is sure. */
  private static void scatterDirectly(
      Invocation at, Round round, TileRanks ranks, int[] inAll, int start) {
    TileShape shape = ranks.shape();
    int batch = round.plan().batch();
    int first = start + shape.firstItem();
    int left = round.keys().length - first;
    int rows = Math.min(shape.items(), (round.keys().length - start - 1) / shape.lanes() + 1);
    IntPredicate exists = row -> row < rows && row * shape.lanes() < left;
    IntUnaryOperator index = row -> exists.test(row) ? first + row * shape.lanes() : start;
    for (int row = 0; row < rows; row += batch) {
      HeldElements keys = load(round.keys(), round.plan().ranking().words(), row, batch, index);
      for (int i = 0; i < batch; i++) {
        Hints.unroll();
        if (exists.test(row + i)) ranks.next(round.digitOf(keys.get(i)));
      }
    }
    ranks.scan(at, inAll);
    int valueWords = round.plan().valueWords();
    for (int row = 0; row < rows; row += batch) {
      HeldElements keys = load(round.keys(), round.plan().ranking().words(), row, batch, index);
      HeldElements values =
          valueWords > 0 ? load(round.values(), valueWords, row, batch, index) : keys;
      for (int i = 0; i < batch; i++) {
        Hints.unroll();
        int digit = round.digitOf(keys.get(i));
        int place = ranks.nextInOrder(digit, exists.test(row + i));
        if (exists.test(row + i)) {
          round.putKey(place + ranks.moves()[digit], keys.get(i));
          if (valueWords > 0) round.putValue(place + ranks.moves()[digit], values.get(i));
        }
      }
    }
  }

  private static HeldElements load(
      Record[] from, int words, int row, int batch, IntUnaryOperator index) {
    HeldElements held = HeldElements.of(batch, words);
    for (int i = 0; i < batch; i++) {
      Hints.unroll();
      held.set(i, SortPlan.load(from, index.applyAsInt(row + i)));
    }
    return held;
  }
}
