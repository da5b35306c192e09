package dev.jspirv.kernels.internal.runs;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.HeldElements;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileShape;
import java.util.function.IntFunction;

/**
 * One tile of a reduction of runs. It gives a result for each run that ends in it, from its own
 * elements alone, and leaves the total after the last as a carry. A later pass prepends the
 * carries, so floats are grouped alike in every run.
 *
 * @param ends a bit for each element that this lane holds, set if it is the last of its run
 * @param before for each row, what the subgroup's elements before this lane's come to
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RunTile(
    TileShape shape,
    Monoid monoid,
    HeldElements values,
    int ends,
    RunTotal[] before,
    RunTotal ofSubgroup) {
  /**
   * Takes a run's total, with its number in the tile and where this lane holds its last element.
   */
  interface Sink {
    void put(int run, int held, Element total);
  }

  /**
   * Loads a tile, and scans it within each subgroup.
   *
   * @param keys this lane's keys
   * @param keyAt gives the key of any element
   */
  static RunTile scan(
      int[] buffer,
      int tile,
      HeldElements keys,
      IntFunction<Element> keyAt,
      TileShape shape,
      Monoid monoid) {
    int length = buffer.length / monoid.codec().words();
    HeldElements values = HeldElements.ofTile(buffer, monoid.codec().words(), shape, tile);
    RunTotal[] before = new RunTotal[shape.items()];
    RunTotal none = new RunTotal(0, monoid.identity());
    RunTotal total = none;
    int ends = 0;
    for (int row = 0; row < shape.items(); row++) {
      Hints.unroll();
      int first = shape.firstOfFour(tile, row);
      Element following = keyAt.apply(Math.min(first + 4, length - 1));
      RunTotal own = none;
      for (int i = 0; i < 4; i++) {
        Hints.unroll();
        int held = 4 * row + i;
        Element next = i == 3 ? following : keys.get(4 * row + Math.min(i + 1, 3));
        boolean isLast =
            first + i == length - 1 || (first + i < length && !keys.get(held).hasBitsOf(next));
        if (isLast) {
          ends |= 1 << held;
          own = new RunTotal(own.ended() + 1, monoid.identity());
        } else if (first + i < length) {
          own = new RunTotal(own.ended(), monoid.apply(own.open(), values.get(held)));
        }
      }
      RunTotal through = own.scanLanes(monoid, shape.lanes());
      RunTotal below = through.fromBelow(1, monoid);
      before[row] = Subgroup.lane() == 0 ? total : total.then(below, monoid);
      total = total.then(through.from(shape.lanes() - 1, monoid), monoid);
    }
    return new RunTile(shape, monoid, values, ends, before, total);
  }

  /** Makes this subgroup's total known. A barrier must follow. */
  void share(RunTotal[] shared) {
    if (Subgroup.lane() == 0) shared[Subgroup.id()] = ofSubgroup;
  }

  /**
   * Gives the runs that end in this lane, and returns what the tile comes to up to this subgroup's
   * end.
   */
  RunTotal emit(RunTotal[] shared, Sink sink) {
    RunTotal earlier = new RunTotal(0, monoid.identity());
    for (int subgroup = 0; subgroup < Subgroup.id(); subgroup++) {
      earlier = earlier.then(shared[subgroup], monoid);
    }
    for (int row = 0; row < shape.items(); row++) {
      Hints.unroll();
      RunTotal start = earlier.then(before[row], monoid);
      int run = start.ended();
      Element total = start.open();
      for (int i = 0; i < 4; i++) {
        Hints.unroll();
        int held = 4 * row + i;
        // Past the last end there is nothing to emit, and there may be no element.
        if (ends >>> held != 0) total = monoid.apply(total, values.get(held));
        if ((ends & 1 << held) != 0) {
          sink.put(run++, held, total);
          total = monoid.identity();
        }
      }
    }
    return earlier.then(ofSubgroup, monoid);
  }
}
