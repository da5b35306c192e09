package dev.jspirv.kernels.internal.select;

import dev.jspirv.kernel.Ballot;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.lookback.DecoupledLookBack;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.HeldElements;
import dev.jspirv.kernels.internal.tile.TileReduction;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * Gives the elements that pass a test their places next to each other, in order and in one pass.
 * Adjacent lanes hold adjacent elements, so that their stores are adjacent too.
 *
 * @param words those of an element
 */
record Compaction(DecoupledLookBack lookBack, int words) {
  /** Takes a kept element, with its place among those and its index among all. */
  interface Sink {
    void put(int place, int index, Element value);
  }

  /** Returns how many elements were kept up to the end of this subgroup's share. */
  int run(Invocation at, int[] values, Predicate<Element> keeps, Sink sink) {
    TileReduction reduction = lookBack.reduction();
    TileShape shape = reduction.shape();
    int rows = 4 * shape.items();
    int start = at.workgroupId().x() * rows * shape.threads();
    int first = start + Subgroup.id() * rows * shape.lanes() + Subgroup.lane();
    int length = values.length / words;
    HeldElements held = HeldElements.of(rows, words);
    int kept =
        length - start >= rows * shape.threads()
            ? test(values, first, held, keeps, row -> true)
            : test(values, first, held, keeps, row -> row * shape.lanes() < length - first);
    reduction.share(at, Element.of(Subgroup.add(Integer.bitCount(kept))));
    int place = reduction.totalBelow(Subgroup.id()).low();
    place +=
        lookBack
            .totalOfEarlierTiles(
                at,
                missing ->
                    reduction.countInTile(missing, i -> keeps.test(Element.load(values, i, words))))
            .low();
    for (int row = 0; row < rows; row++) {
      Hints.unroll();
      boolean isKept = (kept & 1 << row) != 0;
      Ballot votes = Subgroup.ballot(isKept).below(shape.lanes());
      if (isKept) {
        sink.put(
            place + votes.below(Subgroup.lane()).count(),
            first + row * shape.lanes(),
            held.get(row));
      }
      place += votes.count();
    }
    return place;
  }

  /** Loads this lane's elements, and returns a bit for each that is kept. */
  private int test(
      int[] values, int first, HeldElements held, Predicate<Element> keeps, IntPredicate exists) {
    TileShape shape = lookBack.reduction().shape();
    for (int row = 0; row < 4 * shape.items(); row++) {
      Hints.unroll();
      if (exists.test(row)) held.set(row, Element.load(values, first + row * shape.lanes(), words));
    }
    int kept = 0;
    for (int row = 0; row < 4 * shape.items(); row++) {
      Hints.unroll();
      if (exists.test(row) && keeps.test(held.get(row))) kept |= 1 << row;
    }
    return kept;
  }
}
