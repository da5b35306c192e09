package dev.jspirv.kernels.internal.tile;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Subgroup;
import java.util.function.IntPredicate;

/**
 * Combines the elements of a tile: first within each subgroup, and then through shared memory.
 *
 * @param totals a shared array with one element for each subgroup
 */
@SuppressWarnings("ArrayRecordComponent") // It is shared memory, and is never compared.
public record TileReduction(Int2[] totals, TileShape shape, Monoid monoid) {
  /**
   * Adds one vector from each lane to a running total. With {@code perLane}, which needs a
   * commutative operator, each lane keeps a total of its own. Otherwise all get the subgroup's.
   */
  public Element addRow(Element total, Int4 vector, boolean perLane) {
    Element own = monoid.fold(vector);
    return monoid.apply(total, perLane ? own : monoid.reduceLanes(own, shape.lanes()));
  }

  /**
   * Adds up this subgroup's rows of a tile that may reach past the end, as {@link #addRow} does.
   */
  public Element addPaddedRows(int[] values, int first, boolean perLane) {
    Element total = monoid.identity();
    for (int row = 0; row < shape.items(); row++) {
      total = addRow(total, monoid.loadPadded(values, first + row * shape.lanes()), perLane);
    }
    return total;
  }

  /** This subgroup's share of the indices that pass a test, in a full tile of runs of four. */
  public Element countInTile(int tile, IntPredicate passes) {
    int count = 0;
    for (int i = shape.thread(); i < 4 * shape.tile(); i += shape.threads()) {
      if (passes.test(4 * tile * shape.tile() + i)) count++;
    }
    return Element.of(Subgroup.add(count));
  }

  /** Makes each subgroup's total known to the workgroup. */
  public void share(Invocation at, Element total) {
    if (Subgroup.lane() == 0) {
      totals[Subgroup.id()] = total.toShared();
    }
    at.sharedBarrier();
  }

  /** Combines the shared totals of the subgroups below {@code end}. */
  public Element totalBelow(int end) {
    Element total = monoid.identity();
    for (int subgroup = 0; subgroup < shape.subgroups(); subgroup++) {
      Hints.unroll();
      if (subgroup < end) {
        total = monoid.apply(total, Element.fromShared(totals[subgroup]));
      }
    }
    return total;
  }

  /** Combines all the shared totals. */
  public Element total() {
    return totalBelow(shape.subgroups());
  }
}
