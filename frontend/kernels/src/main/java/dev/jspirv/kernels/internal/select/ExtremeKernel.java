package dev.jspirv.kernels.internal.select;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.HeldElements;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.SharedSlots;
import dev.jspirv.kernels.internal.tile.TileShape;

/**
 * Finds the index of the first element in an order: for each tile, and then among the tiles'
 * winners.
 */
final class ExtremeKernel {
  static final int THREADS = 128;

  /** An element that may be the first. Of two equal ones, that with the lower index is. */
  record Candidate(Element rank, int index) {
    /** Its index is the greatest as an unsigned number, so any element beats it. */
    static final Candidate NONE = new Candidate(new Element(-1, -1), -1);

    Candidate or(Candidate other) {
      boolean wins =
          rank.hasBitsOf(other.rank)
              ? Integer.compareUnsigned(index, other.index) < 0
              : rank.isBelow(other.rank);
      return wins ? this : other;
    }
  }

  private ExtremeKernel() {}

  @Kernel(xFrom = "threads")
  static void ofTiles(
      Invocation at,
      int[] values,
      int[] winners,
      @Shared(times = "threads") Candidate[] scratch,
      @Specialized(name = "threads", value = 256) int threads,
      @Specialized(name = "subgroups", value = 8) int subgroups,
      TileShape shape,
      Ranking ranking) {
    int length = values.length / ranking.words();
    Candidate best = Candidate.NONE;
    for (int tile = at.workgroupId().x();
        tile < Math.ceilDiv(length, 4 * shape.tile());
        tile += at.numWorkgroups().x()) {
      HeldElements held = HeldElements.ofTile(values, ranking.words(), shape, tile);
      for (int i = 0; i < 4 * shape.items(); i++) {
        Hints.unroll();
        int index = shape.firstOfFour(tile, i >> 2) + (i & 3);
        if (index < length) best = best.or(new Candidate(ranking.rank(held.get(i)), index));
      }
    }
    writeBest(at, best, scratch, winners);
  }

  @Kernel(x = THREADS)
  static void ofWinners(
      Invocation at,
      int[] values,
      int[] winners,
      int[] result,
      @Shared(THREADS) Candidate[] scratch,
      Ranking ranking) {
    Candidate best = Candidate.NONE;
    for (int i = at.localIndex(); i < winners.length; i += THREADS) {
      best =
          best.or(
              new Candidate(
                  ranking.rank(Element.load(values, winners[i], ranking.words())), winners[i]));
    }
    writeBest(at, best, scratch, result);
  }

  private static void writeBest(Invocation at, Candidate own, Candidate[] scratch, int[] results) {
    Candidate best = SharedSlots.of(scratch).total(at, own, Candidate::or);
    if (at.localIndex() == 0) results[at.workgroupId().x()] = best.index();
  }
}
