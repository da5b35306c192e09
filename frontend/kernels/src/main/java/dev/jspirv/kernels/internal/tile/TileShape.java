package dev.jspirv.kernels.internal.tile;

import dev.jspirv.kernel.Subgroup;

/**
 * How a workgroup divides its tile among its invocations. It is bound when compiling, so it costs
 * nothing at run time.
 *
 * @param lanes the subgroup size
 * @param subgroups the subgroups of a workgroup
 * @param items what one invocation takes: vectors, keys or rows, by kernel
 */
public record TileShape(int lanes, int subgroups, int items) {
  /** Returns the size of the workgroup. */
  public int threads() {
    return lanes * subgroups;
  }

  /** Returns the items of a whole workgroup. */
  public int tile() {
    return threads() * items;
  }

  /** Numbers invocations by subgroup, since Vulkan does not say how local indices fall in them. */
  public int thread() {
    return Subgroup.id() * lanes + Subgroup.lane();
  }

  /**
   * The place in the tile of this lane's first item. A row has one item for each lane, and a
   * subgroup takes {@code items} adjacent rows.
   */
  public int firstItem() {
    return Subgroup.id() * lanes * items + Subgroup.lane();
  }

  /** The index of the first of the four adjacent elements that this lane has in a row. */
  public int firstOfFour(int tile, int row) {
    return 4 * (tile * tile() + firstItem() + row * lanes);
  }

  /** The shape that holds as many bytes in elements of so many words. */
  public TileShape forWords(int words) {
    return new TileShape(lanes, subgroups, Math.max(1, items / words));
  }

  /** Whether a tile of 16-byte vectors lies wholly within a buffer. */
  public boolean isFull(int[] words, int index) {
    return (index + 1) * tile() <= words.length >> 2;
  }

  /** The tiles of 16-byte vectors that cover so many words. */
  public long vectorTiles(long words) {
    return Math.ceilDiv(words, 4L * tile());
  }
}
