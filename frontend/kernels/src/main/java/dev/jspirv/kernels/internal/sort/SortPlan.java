package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Int2;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileShape;

/**
 * All that a sort's kernels are compiled for.
 *
 * @param shape the tile, in keys
 * @param valueWords the words of a value; 0 if there are none
 * @param optimistic whether to rank keys by plain atomics; see {@link ScatterKernel}
 * @param window the earlier tiles that a look-back reads at a time
 * @param patience how often to look at an unknown tile before counting its digits
 */
public record SortPlan(
    TileShape shape,
    Ranking ranking,
    int valueWords,
    boolean optimistic,
    int window,
    int patience) {
  static final int BITS = 8;
  static final int DIGITS = 1 << BITS;

  /** A key or a value of one word. Those of two are {@code Int2}. */
  public record Word(int bits) {}

  static Class<? extends Record> recordOf(int words) {
    return words == 2 ? Int2.class : Word.class;
  }

  /** Whether a key alone shows where it belongs in its tile, so that it can be its own tag. */
  boolean stagesKeys() {
    return valueWords == 0
        && ranking.words() == 1
        && !(optimistic && ranking.order() == KeyOrder.FLOAT);
  }

  /** The words of shared memory that a tile is sorted in. */
  int staged() {
    return Math.max(
        shape.tile() * Math.max(ranking.words(), valueWords), shape.subgroups() * DIGITS);
  }
}
