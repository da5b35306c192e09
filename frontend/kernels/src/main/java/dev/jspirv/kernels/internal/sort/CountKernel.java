package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileReduction;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.function.Consumer;

/**
 * Finds where each tile's keys of each digit belong. It fills a table with a column for each digit,
 * and three kinds of row: for each tile, the keys before it in its chunk of tiles; for each chunk,
 * the keys before it; and last, all the keys. One more word ends it: the digit that most keys have,
 * or -1 if none has half.
 */
public final class CountKernel {
  private CountKernel() {}

  static int commonDigitAt(int[] table) {
    return table.length - 1;
  }

  /**
   * Counts a chunk of {@code 2^chunkBits} tiles, and writes their rows.
   *
   * @param counts the chunks' own counts, digit after digit
   */
  @Kernel(xFrom = "threads")
  static void countChunk(
      Invocation at,
      int[] keys,
      int[] table,
      int[] counts,
      int shift,
      int chunkBits,
      @Shared(SortPlan.DIGITS) int[] bins,
      @Specialized(name = "threads", value = 256) int threads,
      TileShape shape,
      Ranking ranking) {
    int chunk = at.workgroupId().x();
    int words = ranking.words();
    int length = keys.length / words;
    int end = Math.min((chunk + 1) << chunkBits, (length - 1) / shape.tile() + 1);
    Consumer<Element> count = key -> Atomics.add(bins, ranking.digit(key, shift), 1);
    for (int digit = at.localIndex(); digit < SortPlan.DIGITS; digit += threads) bins[digit] = 0;
    for (int tile = chunk << chunkBits; tile < end; tile++) {
      int start = tile * shape.tile();
      Int4[] vectors = new Int4[Math.ceilDiv(shape.items() * words, 4)];
      int vectorsLeft = (Math.min(shape.tile(), length - start) * words) >> 2;
      for (int i = 0; i < vectors.length; i++) {
        Hints.unroll();
        int vector = i * shape.threads() + at.localIndex();
        vectors[i] =
            vector < vectorsLeft ? Int4.load(keys, ((start * words) >> 2) + vector) : Int4.all(0);
      }
      for (int digit = at.localIndex(); digit < SortPlan.DIGITS; digit += threads) {
        table[tile * SortPlan.DIGITS + digit] = bins[digit];
      }
      at.sharedBarrier();
      for (int i = 0; i < vectors.length; i++) {
        Hints.unroll();
        if (i * shape.threads() + at.localIndex() < vectorsLeft) {
          Element.forEachIn(vectors[i], words, count);
        }
      }
      int odd = 4 * vectorsLeft / words + at.localIndex();
      if (odd < Math.min(shape.tile(), length - start)) {
        count.accept(Element.load(keys, start + odd, words));
      }
      at.sharedBarrier();
    }
    for (int digit = at.localIndex(); digit < SortPlan.DIGITS; digit += threads) {
      counts[digit * at.numWorkgroups().x() + chunk] = bins[digit];
    }
    if (at.globalId().x() == 0) table[commonDigitAt(table)] = -1;
  }

  /** Scans one digit's counts, which fit in one tile, into the table's rows from {@code row} on. */
  @Kernel(xFrom = "threads")
  static void scanChunks(
      Invocation at,
      int[] counts,
      int[] table,
      int row,
      int keys,
      @Shared(times = "subgroups") Int2[] totals,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      TileShape shape) {
    int digit = at.workgroupId().x();
    int chunks = counts.length >> SortPlan.BITS;
    int first = shape.thread() * shape.items();
    int[] own = new int[shape.items()];
    int sum = 0;
    for (int i = 0; i < own.length; i++) {
      Hints.unroll();
      if (first + i < chunks) own[i] = counts[digit * chunks + first + i];
      sum += own[i];
    }
    int through = Monoid.INT_SUM.scanLanes(Element.of(sum), shape.lanes()).low();
    TileReduction reduction = new TileReduction(totals, shape, Monoid.INT_SUM);
    reduction.share(at, Element.of(Subgroup.shuffle(through, shape.lanes() - 1)));
    int before = reduction.totalBelow(Subgroup.id()).low() + through - sum;
    for (int i = 0; i < own.length; i++) {
      Hints.unroll();
      if (first + i < chunks) table[(row + first + i) * SortPlan.DIGITS + digit] = before;
      before += own[i];
    }
    if (shape.thread() == shape.threads() - 1) {
      table[(row + chunks) * SortPlan.DIGITS + digit] = before;
      if (before > keys / 2) table[commonDigitAt(table)] = digit;
    }
  }
}
