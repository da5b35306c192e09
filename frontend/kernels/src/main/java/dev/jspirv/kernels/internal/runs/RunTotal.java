package dev.jspirv.kernels.internal.runs;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.Monoid;

/**
 * What some adjacent elements come to.
 *
 * @param ended how many runs end among them
 * @param open the total of the elements after the last of those
 */
record RunTotal(int ended, Element open) {
  RunTotal then(RunTotal later, Monoid monoid) {
    return new RunTotal(
        ended + later.ended, later.ended > 0 ? later.open : monoid.apply(open, later.open));
  }

  RunTotal from(int lane, Monoid monoid) {
    return new RunTotal(Subgroup.shuffle(ended, lane), monoid.codec().shuffle(open, lane));
  }

  RunTotal fromBelow(int distance, Monoid monoid) {
    return new RunTotal(
        Subgroup.shuffleUp(ended, distance), monoid.codec().shuffleUp(open, distance));
  }

  /** Scans a subgroup inclusively. */
  RunTotal scanLanes(Monoid monoid, int lanes) {
    RunTotal total = this;
    for (int bit = 0; bit < Integer.numberOfTrailingZeros(lanes); bit++) {
      Hints.unroll();
      RunTotal below = total.fromBelow(1 << bit, monoid);
      if (Subgroup.lane() >= 1 << bit) total = below.then(total, monoid);
    }
    return total;
  }
}
