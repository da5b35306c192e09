package dev.jspirv.kernels.internal.lookback;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileReduction;
import java.util.function.IntFunction;

/**
 * Decoupled look-back (Merrill and Garland, "Single-pass Parallel Prefix Scan with Decoupled
 * Look-back", 2016). A workgroup posts its tile's total, then looks back over earlier tiles until
 * it meets one whose prefix is known.
 *
 * <p>Vulkan does not promise that an earlier workgroup runs while this one waits. So a workgroup
 * that has waited too long computes the missing total from the input (Smith, Levien and Owens,
 * "Decoupled Fallback", 2025).
 *
 * @param board a {@link TileStatus} for each tile, all zero at the start
 * @param found one shared element, through which the first subgroup tells the others what it found
 * @param reduction holds the totals of this tile's subgroups, and is reused for a missing tile
 * @param patience how often to look at an unknown tile before computing its total
 */
@SuppressWarnings("ArrayRecordComponent") // They are device memory, and are never compared.
public record DecoupledLookBack(
    int[] board, Search[] found, TileReduction reduction, int patience) {
  private static final int DONE = -1;

  /** How far a look-back has come: {@code total} covers the earlier tiles after {@code next}. */
  public record Search(int next, Int2 total) {
    Search(int next, Element total) {
      this(next, total.toShared());
    }

    Element soFar() {
      return Element.fromShared(total);
    }
  }

  /**
   * The total of all tiles before this workgroup's. Every invocation must call it.
   *
   * @param ofSubgroup computes this subgroup's share of a missing tile. It must group the operands
   *     as the tile's owner does, so that both post the same bits for floats
   */
  public Element totalOfEarlierTiles(Invocation at, IntFunction<Element> ofSubgroup) {
    Monoid monoid = reduction.monoid();
    int tile = at.workgroupId().x();
    Element own = postTotal(tile);
    Search search = new Search(tile - 1, monoid.identity());
    while (true) {
      if (Subgroup.id() == 0) {
        search = lookBack(search);
        if (Subgroup.lane() == 0) {
          if (search.next() == DONE) {
            new TileStatus(TileStatus.PREFIX, monoid.apply(search.soFar(), own))
                .post(board, tile, monoid.codec());
          }
          found[0] = search;
        }
      }
      at.sharedBarrier();
      search = found[0];
      if (Hints.uniform(search.next() == DONE)) {
        return search.soFar();
      }
      reduction.share(at, ofSubgroup.apply(search.next()));
      Element missing = postTotal(search.next());
      search = new Search(search.next() - 1, monoid.apply(missing, search.soFar()));
    }
  }

  /**
   * Each lane reads one earlier tile at a time, until a prefix is found or patience runs out.
   *
   * <p>Only one subgroup runs this, and there Vulkan does not promise that lanes rejoin once they
   * have branched apart. So every branch here must go the same way in all lanes.
   */
  private Search lookBack(Search from) {
    Monoid monoid = reduction.monoid();
    int lanes = reduction.shape().lanes();
    int next = from.next();
    Element total = from.soFar();
    int looks = 0;
    while (next != DONE && looks < patience) {
      int tile = Math.max(next - Subgroup.lane(), 0);
      TileStatus status = TileStatus.read(board, tile, monoid.codec());
      int unknown = Math.min(lanes, Subgroup.ballot(status.state() == TileStatus.UNKNOWN).first());
      // The first tile's total is also its prefix, so the search ends there at the latest.
      int prefix = Math.min(next, Subgroup.ballot(status.state() == TileStatus.PREFIX).first());
      int usable = Math.min(unknown, prefix + 1);
      if (usable == 0) {
        looks++;
      } else {
        Element value = status.value().ifBelow(Subgroup.lane(), usable, monoid.identity());
        total = monoid.prependLanes(value, lanes, total);
        next = prefix < unknown ? DONE : next - usable;
      }
    }
    return new Search(next, total);
  }

  /** Posts the total that the subgroups have shared. Only the first subgroup gets it back. */
  private Element postTotal(int tile) {
    if (Subgroup.id() != 0) {
      return reduction.monoid().identity();
    }
    Element total = reduction.total();
    if (Subgroup.lane() == 0) {
      new TileStatus(TileStatus.TOTAL, total).post(board, tile, reduction.monoid().codec());
    }
    return total;
  }
}
