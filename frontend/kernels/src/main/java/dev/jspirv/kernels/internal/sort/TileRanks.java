package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Ballot;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.function.IntUnaryOperator;

/**
 * Gives each key of a tile its place in the tile's order by digit.
 *
 * @param counters a shared word for each subgroup and digit
 * @param totals a shared element for each subgroup
 */
@SuppressWarnings("ArrayRecordComponent") // They are shared memory, and are never compared.
record TileRanks(int[] counters, Int2[] totals, SortPlan plan) {
  /** Learns of one digit: how many keys of the tile have it, and how many a lower one. */
  interface Listener {
    void counted(int digit, int count, int lowerInTile, int lowerInAll);
  }

  void clear(Invocation at) {
    TileShape shape = plan.shape();
    for (int i = 0; i < Math.ceilDiv(SortPlan.DIGITS, shape.lanes()); i++) {
      Hints.unroll();
      counters[own(i * shape.lanes() + Subgroup.lane())] = 0;
    }
    at.sharedBarrier();
  }

  /** How many earlier keys of this subgroup have the same digit. Every lane must call it. */
  int count(int digit, boolean exists) {
    if (plan.optimistic()) return exists ? Atomics.add(counters, own(digit), 1) : 0;
    int earlier = countByBallots(digit, exists);
    // The next key with this digit may be another lane's. The sort is stable only if that lane's
    // atomic comes after this one, and running in step does not order memory.
    Subgroup.barrier();
    return earlier;
  }

  /** The method of Ashkiani, Davidson, Meyer and Owens ("GPU Multisplit", 2016). */
  private int countByBallots(int digit, boolean exists) {
    int lanes = plan.shape().lanes();
    Ballot peers = Subgroup.ballot(exists).and(new Ballot(-1, -1, -1, -1).below(lanes));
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
    if (exists && below == 0) {
      earlier = Atomics.add(counters, own(digit), peers.count());
    }
    int leader = lanes <= Integer.SIZE ? Integer.numberOfTrailingZeros(peers.low()) : peers.first();
    return Subgroup.shuffle(earlier, leader & (lanes - 1)) + below;
  }

  /** Turns each counter into the place in the tile of the first key that it counted. */
  void scan(Invocation at, IntUnaryOperator countInAll, Listener listener) {
    TileShape shape = plan.shape();
    int share = Math.ceilDiv(SortPlan.DIGITS, shape.threads());
    int first = shape.thread() * share;
    Int2[] counts = new Int2[share];
    Int2 own = Int2.all(0);
    at.sharedBarrier();
    for (int i = 0; i < share; i++) {
      Hints.unroll();
      counts[i] =
          first + i < SortPlan.DIGITS
              ? new Int2(countInTile(first + i), countInAll.applyAsInt(first + i))
              : Int2.all(0);
      own = own.plus(counts[i]);
    }
    Int2 through = new Int2(Subgroup.inclusiveAdd(own.x()), Subgroup.inclusiveAdd(own.y()));
    if (Subgroup.lane() == shape.lanes() - 1) totals[Subgroup.id()] = through;
    at.sharedBarrier();
    Int2 lower = through.minus(own);
    for (int subgroup = 0;
        subgroup < Math.min(shape.subgroups(), SortPlan.DIGITS / shape.lanes());
        subgroup++) {
      Hints.unroll();
      if (subgroup < Subgroup.id()) lower = lower.plus(totals[subgroup]);
    }
    for (int i = 0; i < share; i++) {
      Hints.unroll();
      if (first + i < SortPlan.DIGITS) {
        listener.counted(first + i, counts[i].x(), lower.x(), lower.y());
        startAt(first + i, lower.x());
        lower = lower.plus(counts[i]);
      }
    }
    at.sharedBarrier();
  }

  /** After {@link #scan}, the place of this subgroup's first key with a digit. */
  int firstPlace(int digit) {
    return counters[own(digit)];
  }

  private int countInTile(int digit) {
    int count = 0;
    for (int subgroup = 0; subgroup < plan.shape().subgroups(); subgroup++) {
      Hints.unroll();
      count += counters[subgroup * SortPlan.DIGITS + digit];
    }
    return count;
  }

  private void startAt(int digit, int start) {
    int place = start;
    for (int subgroup = 0; subgroup < plan.shape().subgroups(); subgroup++) {
      Hints.unroll();
      int count = counters[subgroup * SortPlan.DIGITS + digit];
      counters[subgroup * SortPlan.DIGITS + digit] = place;
      place += count;
    }
  }

  private static int own(int digit) {
    return Subgroup.id() * SortPlan.DIGITS + digit;
  }
}
