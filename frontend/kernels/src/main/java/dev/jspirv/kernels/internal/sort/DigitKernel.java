package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.tile.Bins;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.Ranking;
import java.util.function.Consumer;

/** Counts the digits of every round of a sort, in one read of the keys. */
final class DigitKernel {
  private static final int VECTORS = 4;

  private DigitKernel() {}

  /** Keeps {@code copies} interleaved histograms of each round, so that lanes seldom collide. */
  @Kernel(xFrom = "threads")
  static void count(
      Invocation at,
      int[] keys,
      int[] counts,
      @Shared(value = SortPlan.DIGITS, times = "histograms") int[] bins,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "histograms", value = 4) int histograms,
      Ranking ranking,
      int rounds,
      int copies) {
    Bins.clear(at, bins, SortPlan.DIGITS * histograms, threads);
    int copy = at.localIndex() & (copies - 1);
    Consumer<Element> count =
        key -> {
          for (int round = 0; round < rounds; round++) {
            Hints.unroll();
            int bin = round * SortPlan.DIGITS + ranking.digit(key, round * SortPlan.BITS);
            Atomics.add(bins, bin * copies + copy, 1);
          }
        };
    int tile = VECTORS * threads;
    int tiles = (keys.length >> 2) / tile;
    for (int index = at.workgroupId().x(); index < tiles; index += at.numWorkgroups().x()) {
      Int4[] vectors = new Int4[VECTORS];
      for (int i = 0; i < VECTORS; i++) {
        Hints.unroll();
        vectors[i] = Int4.load(keys, index * tile + i * threads + at.localIndex());
      }
      for (Int4 vector : vectors) {
        Hints.unroll();
        forEachKey(vector, ranking.words(), count);
      }
    }
    int words = ranking.words();
    int stride = threads * at.numWorkgroups().x();
    for (int i = 4 * tiles * tile / words + at.globalId().x();
        i < keys.length / words;
        i += stride) {
      count.accept(Element.load(keys, i, words));
    }
    at.sharedBarrier();
    for (int bin = at.localIndex(); bin < rounds * SortPlan.DIGITS; bin += threads) {
      int total = 0;
      for (int i = 0; i < copies; i++) total += bins[bin * copies + ((i + copy) & (copies - 1))];
      if (total != 0) Atomics.add(counts, bin, total);
    }
  }

  /** The workgroups that cover so many words. */
  static long tiles(long words, int threads) {
    return Math.ceilDiv(words, 4L * VECTORS * threads);
  }

  private static void forEachKey(Int4 vector, int words, Consumer<Element> action) {
    if (words == 2) {
      action.accept(new Element(vector.x(), vector.y()));
      action.accept(new Element(vector.z(), vector.w()));
    } else {
      action.accept(Element.of(vector.x()));
      action.accept(Element.of(vector.y()));
      action.accept(Element.of(vector.z()));
      action.accept(Element.of(vector.w()));
    }
  }
}
