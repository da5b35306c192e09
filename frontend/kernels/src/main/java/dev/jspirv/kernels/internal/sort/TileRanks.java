package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Ballot;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.function.IntUnaryOperator;

/**
 * Gives each key of a tile its place in the tile's order by digit.
 *
 * @param counters a shared word for each subgroup and digit
 * @param moves for each digit, what takes a place in the tile to a place in the output
 * @param totals a shared element for each subgroup
 */
@SuppressWarnings("ArrayRecordComponent") // They are shared memory, and are never compared.
record TileRanks(int[] counters, int[] moves, Int2[] totals, TileShape shape) {
  /**
   * Starts a tile. From the table of {@link CountKernel}, it puts each digit's keys in earlier
   * tiles in the moves, and returns those in all tiles for this invocation's digits.
   */
  int[] start(Invocation at, int[] table, int chunkBits) {
    int tile = at.workgroupId().x();
    int chunk = at.numWorkgroups().x() + (tile >> chunkBits);
    int[] inAll = new int[Math.ceilDiv(SortPlan.DIGITS, shape.threads())];
    for (int i = 0; i < inAll.length; i++) {
      Hints.unroll();
      int digit = shape.thread() * inAll.length + i;
      if (digit < SortPlan.DIGITS) {
        inAll[i] = table[CountKernel.commonDigitAt(table) - SortPlan.DIGITS + digit];
        moves[digit] =
            table[tile * SortPlan.DIGITS + digit] + table[chunk * SortPlan.DIGITS + digit];
      }
    }
    for (int i = 0; i < SortPlan.DIGITS / shape.lanes(); i++) {
      Hints.unroll();
      counters[own(i * shape.lanes() + Subgroup.lane())] = 0;
    }
    Subgroup.barrier();
    return inAll;
  }

  /** Takes the next number from a digit's counter. Lanes that collide are served in any order. */
  int next(int digit) {
    return Atomics.add(counters, own(digit), 1);
  }

  /**
   * Numbers rows of keys, most of which have one digit. Their atomics would all collide, so those
   * keys are counted by ballots.
   */
  void numberAround(int common, IntUnaryOperator digitOfRow, int[] numbers) {
    int count = 0;
    for (int row = 0; row < numbers.length; row++) {
      Hints.unroll();
      int digit = digitOfRow.applyAsInt(row);
      Ballot peers = Subgroup.ballot(digit == common).below(shape.lanes());
      numbers[row] = digit == common ? count + peers.below(Subgroup.lane()).count() : next(digit);
      count += peers.count();
    }
    if (Subgroup.lane() == 0) counters[own(common)] = count;
  }

  /**
   * The same in the order of the lanes, by the ballots of Ashkiani, Davidson, Meyer and Owens ("GPU
   * Multisplit", 2016). Every lane must call it.
   */
  int nextInOrder(int digit, boolean exists) {
    Ballot peers = Subgroup.ballot(exists).below(shape.lanes());
    for (int bit = 0; bit < SortPlan.BITS; bit++) {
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
    if (exists && below == 0) earlier = Atomics.add(counters, own(digit), peers.count());
    // The next key with this digit may be another lane's. The sort is stable only if that lane's
    // atomic comes after this one, and running in step does not order memory.
    Subgroup.barrier();
    int leader =
        shape.lanes() <= Integer.SIZE ? Integer.numberOfTrailingZeros(peers.low()) : peers.first();
    return Subgroup.shuffle(earlier, leader & (shape.lanes() - 1)) + below;
  }

  /** Turns each counter into the place of the first key that it counted, and fills the moves. */
  void scan(Invocation at, int[] inAll) {
    int first = shape.thread() * inAll.length;
    // Digits are summed over this tile and over all tiles at once.
    Int2 own = Int2.all(0);
    at.sharedBarrier();
    for (int i = 0; i < inAll.length; i++) {
      Hints.unroll();
      if (first + i < SortPlan.DIGITS) own = own.plus(new Int2(count(first + i), inAll[i]));
    }
    Int2 through = new Int2(scanLanes(own.x()), scanLanes(own.y()));
    if (Subgroup.lane() == shape.lanes() - 1) totals[Subgroup.id()] = through;
    at.sharedBarrier();
    Int2 lower = through.minus(own);
    int busy = Math.min(shape.subgroups(), SortPlan.DIGITS / shape.lanes());
    for (int subgroup = 0; subgroup < busy - 1; subgroup++) {
      Hints.unroll();
      if (subgroup < Subgroup.id()) lower = lower.plus(totals[subgroup]);
    }
    for (int i = 0; i < inAll.length; i++) {
      Hints.unroll();
      if (first + i < SortPlan.DIGITS) {
        moves[first + i] += lower.y() - lower.x();
        lower = new Int2(startAt(first + i, lower.x()), lower.y() + inAll[i]);
      }
    }
    at.sharedBarrier();
  }

  /** After {@link #scan}, the place of this subgroup's first key with a digit. */
  int firstPlace(int digit) {
    return counters[own(digit)];
  }

  private int scanLanes(int value) {
    return Monoid.INT_SUM.scanLanes(Element.of(value), shape.lanes()).low();
  }

  private int count(int digit) {
    int count = 0;
    for (int subgroup = 0; subgroup < shape.subgroups(); subgroup++) {
      Hints.unroll();
      count += counters[subgroup * SortPlan.DIGITS + digit];
    }
    return count;
  }

  /** Returns the place after the digit's last key. */
  private int startAt(int digit, int start) {
    int place = start;
    for (int subgroup = 0; subgroup < shape.subgroups(); subgroup++) {
      Hints.unroll();
      int count = counters[subgroup * SortPlan.DIGITS + digit];
      counters[subgroup * SortPlan.DIGITS + digit] = place;
      place += count;
    }
    return place;
  }

  private static int own(int digit) {
    return Subgroup.id() * SortPlan.DIGITS + digit;
  }
}
