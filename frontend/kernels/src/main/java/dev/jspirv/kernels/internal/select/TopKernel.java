package dev.jspirv.kernels.internal.select;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.lookback.DecoupledLookBack;
import dev.jspirv.kernels.internal.tile.Bins;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.SharedSlots;
import dev.jspirv.kernels.internal.tile.TileReduction;
import dev.jspirv.kernels.internal.tile.TileShape;

/**
 * Finds the first k elements of an order by radix selection: each round fixes eight more bits of
 * the kth element's rank, from the top down.
 *
 * <p>The state has the bits found so far in two words, the number of elements that are known to
 * come earlier, and then the digits' counts.
 */
final class TopKernel {
  static final int DIGITS = 256;
  private static final int EARLIER = 2;
  private static final int COUNTS = 3;
  static final int STATE_WORDS = COUNTS + DIGITS;

  private TopKernel() {}

  /** Counts the next digit of the elements that agree with the bits above it. */
  @Kernel(xFrom = "threads")
  static void count(
      Invocation at,
      int[] values,
      int[] state,
      int shift,
      @Shared(DIGITS) int[] bins,
      @Specialized(name = "threads", value = 256) int threads,
      Ranking ranking) {
    Bins.clear(at, bins, DIGITS, threads);
    int above = -DIGITS << shift;
    Element mask = shift < Integer.SIZE ? new Element(above, -1) : new Element(0, above);
    Element known = Element.load(state, 0, ranking.words());
    for (int i = at.globalId().x();
        i < values.length / ranking.words();
        i += threads * at.numWorkgroups().x()) {
      Element value = Element.load(values, i, ranking.words());
      Element rank = ranking.rank(value);
      if (new Element(rank.low() & mask.low(), rank.high() & mask.high()).hasBitsOf(known)) {
        Atomics.add(bins, ranking.digit(value, shift), 1);
      }
    }
    at.sharedBarrier();
    for (int digit = at.localIndex(); digit < DIGITS; digit += threads) {
      if (bins[digit] != 0) Atomics.add(state, COUNTS + digit, bins[digit]);
    }
  }

  /** Fixes the digit that the kth element has, and clears the counts. */
  @Kernel(x = 128)
  static void choose(Invocation at, int[] state, int shift, int k, @Shared(128) int[] scratch) {
    int digit = 2 * at.localIndex();
    int even = state[COUNTS + digit];
    int both = even + state[COUNTS + digit + 1];
    var slots = new SharedSlots<Integer>(i -> scratch[i], (value, i) -> scratch[i] = value);
    int earlier = state[EARLIER] + slots.exclusive(at, both, 0, Integer::sum);
    at.barrier();
    state[COUNTS + digit] = 0;
    state[COUNTS + digit + 1] = 0;
    if (earlier < k && k <= earlier + both) {
      boolean isOdd = earlier + even < k;
      state[shift / Integer.SIZE] |= (isOdd ? digit + 1 : digit) << shift;
      state[EARLIER] = isOdd ? earlier + even : earlier;
    }
  }

  /**
   * Writes the indices of the elements before the kth or, after them, of as many of its {@code
   * ties} as fit.
   */
  @Kernel(xFrom = "threads")
  static void collect(
      Invocation at,
      int[] values,
      int[] indices,
      int[] state,
      int[] board,
      @Shared(times = "subgroups") Int2[] totals,
      @Shared(1) DecoupledLookBack.Search[] found,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      TileShape shape,
      int patience,
      Ranking ranking,
      boolean ties) {
    Element kth = Element.load(state, 0, ranking.words());
    int first = ties ? state[EARLIER] : 0;
    var lookBack =
        new DecoupledLookBack(
            board, found, new TileReduction(totals, shape, Monoid.INT_SUM), patience);
    new Compaction(lookBack, ranking.words())
        .run(
            at,
            values,
            value -> ties ? ranking.rank(value).hasBitsOf(kth) : ranking.rank(value).isBelow(kth),
            (place, index, value) -> {
              if (first + place < indices.length) indices[first + place] = index;
            });
  }

  /** Writes the elements that have these indices, or their ranks. */
  @Kernel(x = 128)
  static void gather(
      Invocation at, int[] values, int[] indices, int[] results, Ranking ranking, boolean ranks) {
    int i = at.globalId().x();
    if (i >= indices.length) return;
    Element value = Element.load(values, indices[i], ranking.words());
    (ranks ? ranking.rank(value) : value).store(results, i, ranking.words());
  }
}
