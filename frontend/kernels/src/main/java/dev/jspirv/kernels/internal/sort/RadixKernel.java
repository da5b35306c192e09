package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Ballot;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.tile.Bins;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.HeldElements;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.function.Consumer;

/**
 * One stable pass of a radix sort, on eight bits: count each tile's digits, scan the counts, and
 * scatter. No workgroup here waits for another.
 */
public final class RadixKernel {
  static final int BITS = 8;
  public static final int DIGITS = 1 << BITS;

  /** The counts of this many tiles fill one 32-byte sector of memory. */
  static final int BATCH = 8;

  private RadixKernel() {}

  /** Writes the counts by digit and then by tile, so that their scan is where each run belongs. */
  @Kernel(xFrom = "threads")
  static void count(
      Invocation at,
      int[] keys,
      int[] counts,
      int shift,
      @Shared(value = DIGITS, times = "batch") int[] bins,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "batch", value = 1) int batch,
      TileShape shape,
      Ranking ranking) {
    int first = at.workgroupId().x() * batch;
    Bins.clear(at, bins, batch * DIGITS, threads);
    for (int tile = 0; tile < batch; tile++) {
      countTile(
          keys,
          (first + tile) * shape.tile(),
          at.localIndex(),
          bins,
          tile * DIGITS,
          shift,
          shape,
          ranking);
    }
    at.sharedBarrier();
    int tiles = at.numWorkgroups().x() * batch;
    for (int i = at.localIndex(); i < batch * DIGITS; i += threads) {
      int digit = Integer.divideUnsigned(i, batch);
      int tile = i & (batch - 1);
      counts[digit * tiles + first + tile] = bins[tile * DIGITS + digit];
    }
  }

  private static void countTile(
      int[] keys,
      int start,
      int thread,
      int[] bins,
      int firstBin,
      int shift,
      TileShape shape,
      Ranking ranking) {
    int words = ranking.words();
    Consumer<Element> count = key -> Atomics.add(bins, firstBin + ranking.digit(key, shift), 1);
    if (keys.length / words - start >= shape.tile()) {
      Int4[] vectors = new Int4[shape.items() * words / 4];
      for (int i = 0; i < vectors.length; i++) {
        Hints.unroll();
        vectors[i] = Int4.load(keys, ((start * words) >> 2) + i * shape.threads() + thread);
      }
      for (Int4 vector : vectors) {
        Hints.unroll();
        Element.forEachIn(vector, words, count);
      }
    } else {
      for (int i = start + thread; i < keys.length / words; i += shape.threads()) {
        count.accept(Element.load(keys, i, words));
      }
    }
  }

  /**
   * Sorts a tile in shared memory, so that each digit's keys leave as one run of adjacent writes.
   *
   * @param stage first a counter for each subgroup and digit, then the tile's keys, then its values
   * @param moves for each digit, what to add to a place in the tile to get a place in the output
   */
  @Kernel(xFrom = "threads", allowOverlap = true)
  static void scatter(
      Invocation at,
      int[] keys,
      int[] sortedKeys,
      int[] values,
      int[] sortedValues,
      int[] offsets,
      int shift,
      @Shared(times = "staged") int[] stage,
      @Shared(DIGITS) int[] moves,
      @Shared(times = "subgroups") int[] totals,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      @Specialized(name = "staged", value = 4096) int staged,
      TileShape shape,
      Ranking ranking,
      int valueWords) {
    int start = at.workgroupId().x() * shape.tile();
    int length = keys.length / ranking.words() - start;
    HeldElements held =
        load(keys, ranking.words(), start, ranking.order().greatest(ranking.words()), shape);
    for (int i = 0; i < Math.ceilDiv(shape.subgroups() * DIGITS, shape.threads()); i++) {
      Hints.unroll();
      if (i * shape.threads() + shape.thread() < staged) {
        stage[i * shape.threads() + shape.thread()] = 0;
      }
    }
    at.sharedBarrier();

    int counters = Subgroup.id() * DIGITS;
    int[] places = new int[shape.items()];
    for (int i = 0; i < places.length; i++) {
      Hints.unroll();
      places[i] = rank(ranking.digit(held.get(i), shift), stage, counters, shape.lanes());
    }
    at.sharedBarrier();
    scanCounters(at, offsets, stage, moves, totals, shape);
    at.sharedBarrier();
    for (int i = 0; i < places.length; i++) {
      Hints.unroll();
      places[i] += stage[counters + ranking.digit(held.get(i), shift)];
    }
    put(at, held, places, stage);

    int[] targets = new int[shape.items()];
    for (int i = 0; i < places.length; i++) {
      Hints.unroll();
      int place = i * shape.threads() + shape.thread();
      Element key = Element.load(stage, place, ranking.words());
      targets[i] = place + moves[ranking.digit(key, shift)];
      if (place < length) {
        key.store(sortedKeys, targets[i], ranking.words());
      }
    }
    if (valueWords > 0) {
      put(at, load(values, valueWords, start, Element.of(0), shape), places, stage);
      for (int i = 0; i < places.length; i++) {
        Hints.unroll();
        int place = i * shape.threads() + shape.thread();
        if (place < length) {
          Element.load(stage, place, valueWords).store(sortedValues, targets[i], valueWords);
        }
      }
    }
  }

  private static HeldElements load(
      int[] from, int words, int start, Element padding, TileShape shape) {
    HeldElements held = HeldElements.of(shape.items(), words);
    int first = start + shape.firstItem();
    int length = from.length / words;
    if (length - start >= shape.tile()) {
      for (int i = 0; i < shape.items(); i++) {
        Hints.unroll();
        held.set(i, Element.load(from, first + i * shape.lanes(), words));
      }
    } else {
      for (int i = 0; i < shape.items(); i++) {
        Hints.unroll();
        held.set(
            i,
            i * shape.lanes() < length - first
                ? Element.load(from, first + i * shape.lanes(), words)
                : padding);
      }
    }
    return held;
  }

  /**
   * Returns how many earlier keys of this subgroup have the same digit, by the ballots of Ashkiani,
   * Davidson, Meyer and Owens ("GPU Multisplit", 2016).
   */
  private static int rank(int digit, int[] stage, int counters, int lanes) {
    Ballot peers = new Ballot(-1, -1, -1, -1).below(lanes);
    for (int bit = 0; bit < BITS; bit++) {
      Hints.unroll();
      boolean set = (digit & 1 << bit) != 0;
      Ballot votes = Subgroup.ballot(set);
      int flip = set ? 0 : -1;
      peers =
          peers.and(
              new Ballot(
                  votes.low() ^ flip,
                  votes.second() ^ flip,
                  votes.third() ^ flip,
                  votes.high() ^ flip));
    }
    int below = peers.below(Subgroup.lane()).count();
    int earlier = 0;
    if (below == 0) {
      earlier = Atomics.add(stage, counters + digit, peers.count());
    }
    // The next key with this digit may be another lane's. The sort is stable only if that lane's
    // atomic comes after this one, and running in step does not order memory.
    Subgroup.barrier();
    int leader = lanes <= Integer.SIZE ? Integer.numberOfTrailingZeros(peers.low()) : peers.first();
    return Subgroup.shuffle(earlier, leader) + below;
  }

  /** Turns each counter into the place in the tile of the first key that it counted. */
  private static void scanCounters(
      Invocation at, int[] offsets, int[] stage, int[] moves, int[] totals, TileShape shape) {
    int share = Math.ceilDiv(DIGITS, shape.threads());
    int first = shape.thread() * share;
    int[] targets = new int[share];
    int own = 0;
    for (int i = 0; i < share; i++) {
      Hints.unroll();
      if (first + i < DIGITS) {
        targets[i] = offsets[(first + i) * (offsets.length >> BITS) + at.workgroupId().x()];
        for (int subgroup = 0; subgroup < shape.subgroups(); subgroup++) {
          Hints.unroll();
          own += stage[subgroup * DIGITS + first + i];
        }
      }
    }
    int through = Subgroup.inclusiveAdd(own);
    if (Subgroup.lane() == shape.lanes() - 1) {
      totals[Subgroup.id()] = through;
    }
    at.sharedBarrier();
    int place = through - own;
    for (int subgroup = 0; subgroup < shape.subgroups(); subgroup++) {
      Hints.unroll();
      place += subgroup < Subgroup.id() ? totals[subgroup] : 0;
    }
    for (int i = 0; i < share; i++) {
      Hints.unroll();
      if (first + i < DIGITS) {
        moves[first + i] = targets[i] - place;
        for (int subgroup = 0; subgroup < shape.subgroups(); subgroup++) {
          Hints.unroll();
          int count = stage[subgroup * DIGITS + first + i];
          stage[subgroup * DIGITS + first + i] = place;
          place += count;
        }
      }
    }
  }

  private static void put(Invocation at, HeldElements held, int[] places, int[] stage) {
    at.sharedBarrier();
    for (int i = 0; i < places.length; i++) {
      Hints.unroll();
      held.get(i).store(stage, places[i], held.words());
    }
    at.sharedBarrier();
  }
}
