package dev.jspirv.kernels.internal.runs;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.lookback.DecoupledLookBack;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.HeldElements;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileReduction;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.function.IntFunction;

/**
 * Reduces runs of equal keys; see {@link RunTile}. A carry is the index of a result, and a total.
 */
final class RunKernel {
  private RunKernel() {}

  /** Numbers the runs by look-back, and writes each one's key and total. */
  @Kernel(xFrom = "threads")
  static void byKey(
      Invocation at,
      int[] keys,
      int[] values,
      int[] runKeys,
      int[] results,
      int[] count,
      int[] board,
      int[] carryIndices,
      int[] carries,
      @Shared(times = "subgroups") RunTotal[] shared,
      @Shared(times = "subgroups") Int2[] totals,
      @Shared(1) DecoupledLookBack.Search[] found,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      TileShape shape,
      Monoid monoid,
      int keyWords,
      int patience) {
    int tile = at.workgroupId().x();
    IntFunction<Element> keyAt = i -> Element.load(keys, i, keyWords);
    HeldElements held = HeldElements.ofTile(keys, keyWords, shape, tile);
    RunTile runs = RunTile.scan(values, tile, held, keyAt, shape, monoid);
    runs.share(shared);
    TileReduction counting = new TileReduction(totals, shape, Monoid.INT_SUM);
    counting.share(at, Element.of(runs.ofSubgroup().ended()));
    int earlier =
        new DecoupledLookBack(board, found, counting, patience)
            .totalOfEarlierTiles(
                at,
                missing ->
                    counting.countInTile(
                        missing, i -> !keyAt.apply(i).hasBitsOf(keyAt.apply(i + 1))))
            .low();
    RunTotal through =
        runs.emit(
            shared,
            (run, last, total) -> {
              held.get(last).store(runKeys, earlier + run, keyWords);
              monoid.codec().store(results, earlier + run, total);
            });
    if (shape.thread() != shape.threads() - 1) return;
    if (tile == at.numWorkgroups().x() - 1) {
      count[0] = earlier + through.ended();
    } else {
      carryIndices[tile] = earlier + through.ended();
      monoid.codec().store(carries, tile, through.open());
    }
  }

  /**
   * Prepends each run's total to the result whose index is its key.
   *
   * @param keys one for each element, ascending; or if {@code offsets}, where each run starts
   */
  @Kernel(xFrom = "threads")
  static void byIndex(
      Invocation at,
      int[] keys,
      int[] values,
      int[] results,
      int[] carryIndices,
      int[] carries,
      @Shared(times = "subgroups") RunTotal[] shared,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      TileShape shape,
      Monoid monoid,
      boolean offsets) {
    int tile = at.workgroupId().x();
    IntFunction<Element> keyAt = i -> Element.of(offsets ? segmentOf(keys, i) : keys[i]);
    HeldElements held =
        offsets ? segmentsOfTile(keys, tile, shape) : HeldElements.ofTile(keys, 1, shape, tile);
    RunTile runs = RunTile.scan(values, tile, held, keyAt, shape, monoid);
    runs.share(shared);
    at.sharedBarrier();
    RunTotal through =
        runs.emit(
            shared,
            (run, last, total) -> {
              int index = held.get(last).low();
              monoid
                  .codec()
                  .store(results, index, monoid.apply(total, monoid.codec().load(results, index)));
            });
    if (shape.thread() == shape.threads() - 1 && tile < at.numWorkgroups().x() - 1) {
      carryIndices[tile] = keyAt.apply(4 * shape.tile() * (tile + 1)).low();
      monoid.codec().store(carries, tile, through.open());
    }
  }

  @Kernel(x = 128)
  static void checkOffsets(Invocation at, int[] offsets, int length) {
    int i = at.globalId().x();
    if (i >= offsets.length) return;
    int offset = offsets[i];
    if (i == 0 && offset != 0) {
      throw new IllegalArgumentException("offsets must start at 0, not at " + offset);
    }
    if (i > 0 && offset < offsets[i - 1]) {
      throw new IllegalArgumentException("offsets must not descend, as they do at index " + i);
    }
    if (i == offsets.length - 1 && offset != length) {
      throw new IllegalArgumentException(
          "offsets must end at the length " + length + ", not at " + offset);
    }
  }

  private static HeldElements segmentsOfTile(int[] offsets, int tile, TileShape shape) {
    HeldElements held = HeldElements.of(4 * shape.items(), 1);
    for (int i = 0; i < 4 * shape.items(); i++) {
      Hints.unroll();
      held.set(i, Element.of(segmentOf(offsets, shape.firstOfFour(tile, i >> 2) + (i & 3))));
    }
    return held;
  }

  /** It never descends as the index rises, whatever the offsets, so wrong ones cause no race. */
  private static int segmentOf(int[] offsets, int index) {
    int low = 0;
    int high = offsets.length - 2;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (offsets[middle] <= index) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
