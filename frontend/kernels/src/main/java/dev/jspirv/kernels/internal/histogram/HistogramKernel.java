package dev.jspirv.kernels.internal.histogram;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Ordering;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.tile.Bins;
import dev.jspirv.kernels.internal.tile.TileShape;

/** Counts bytes or keys, first in shared memory and then once for each workgroup in the buffer. */
final class HistogramKernel {
  static final int BYTE_VALUES = 256;

  private HistogramKernel() {}

  /**
   * Keeps {@code copies} interleaved histograms. With one for each bank of shared memory, no two
   * lanes ever collide, however skewed the bytes are.
   *
   * @param board sums for the bins, and then the number of workgroups that have ended. The last to
   *     end moves the sums to the counts, so it is zero before and after, and no pass clears it
   */
  @Kernel(xFrom = "threads")
  static void bytes(
      Invocation at,
      int[] words,
      int[] tail,
      int[] counts,
      int[] board,
      @Shared(1) int[] ended,
      @Shared(value = BYTE_VALUES, times = "copies") int[] bins,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "copies", value = 8) int copies,
      TileShape shape,
      int tailBytes) {
    int thread = at.localIndex();
    int copy = thread & (copies - 1);
    Bins.clear(at, bins, BYTE_VALUES * copies, threads);

    int tiles = (words.length >> 2) / shape.tile();
    for (int tile = at.workgroupId().x(); tile < tiles; tile += at.numWorkgroups().x()) {
      Int4[] vectors = new Int4[shape.items()];
      for (int i = 0; i < vectors.length; i++) {
        Hints.unroll();
        vectors[i] = Int4.load(words, tile * shape.tile() + i * threads + thread);
      }
      for (Int4 vector : vectors) {
        Hints.unroll();
        countWord(bins, vector.x(), copies, copy);
        countWord(bins, vector.y(), copies, copy);
        countWord(bins, vector.z(), copies, copy);
        countWord(bins, vector.w(), copies, copy);
      }
    }
    int stride = threads * at.numWorkgroups().x();
    for (int i = 4 * tiles * shape.tile() + at.globalId().x(); i < words.length; i += stride) {
      countWord(bins, words[i], copies, copy);
    }
    if (tailBytes > 0 && at.globalId().x() == 0) {
      for (int i = 0; i < tailBytes; i++) {
        Atomics.add(bins, (tail[0] >>> (8 * i) & 255) * copies, 1);
      }
    }
    at.sharedBarrier();

    for (int bin = thread; bin < BYTE_VALUES; bin += threads) {
      int count = 0;
      for (int i = 0; i < copies; i++) {
        count += bins[bin * copies + ((i + copy) & (copies - 1))];
      }
      flush(board, bin, count);
    }
    at.barrier();
    if (thread == 0) {
      ended[0] = Atomics.at(board, BYTE_VALUES).ordered(Ordering.ACQUIRE_RELEASE).add(1);
    }
    at.sharedBarrier();
    if (Hints.uniform(ended[0] < at.numWorkgroups().x() - 1)) return;
    at.barrier();
    for (int bin = thread; bin < BYTE_VALUES; bin += threads) {
      counts[bin] = Atomics.exchange(board, bin, 0);
    }
    if (thread == 0) Atomics.store(board, BYTE_VALUES, 0);
  }

  /** Counts in shared memory if {@code few}, and otherwise straight into the buffer. */
  @Kernel(xFrom = "threads")
  static void keys(
      Invocation at,
      int[] keys,
      int[] counts,
      @Shared(times = "capacity") int[] bins,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "capacity", value = 1) int capacity,
      boolean few) {
    if (few) {
      Bins.clear(at, bins, counts.length, threads);
    }
    for (int i = at.globalId().x(); i < keys.length; i += threads * at.numWorkgroups().x()) {
      int key = Bins.require(keys[i], counts.length);
      if (few) {
        Atomics.add(bins, key, 1);
      } else {
        Atomics.add(counts, key, 1);
      }
    }
    if (few) {
      at.sharedBarrier();
      for (int bin = at.localIndex(); bin < counts.length; bin += threads) {
        flush(counts, bin, bins[bin]);
      }
    }
  }

  private static void countWord(int[] bins, int word, int copies, int copy) {
    Atomics.add(bins, (word & 255) * copies + copy, 1);
    Atomics.add(bins, (word >>> 8 & 255) * copies + copy, 1);
    Atomics.add(bins, (word >>> 16 & 255) * copies + copy, 1);
    Atomics.add(bins, (word >>> 24) * copies + copy, 1);
  }

  private static void flush(int[] counts, int bin, int count) {
    if (count != 0) {
      Atomics.add(counts, bin, count);
    }
  }
}
