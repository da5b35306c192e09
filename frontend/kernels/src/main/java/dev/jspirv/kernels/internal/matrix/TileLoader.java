package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;

/**
 * One invocation's share in moving a factor's tiles to shared memory. A tile waits in registers, so
 * that its loads are in flight while the one before it is multiplied.
 */
final class TileLoader {
  private final FactorTile tile;
  private final Factor factor;
  private final int threads;
  private final int line;
  private final int vector;
  private final Int4[] held;

  /** The vectors of the buffer that it loads next. */
  private final int[] sources;

  /**
   * A workgroup's part of a factor.
   *
   * @param start the vector at which the matrix starts
   * @param first the workgroup's first row of the left factor, or column of the right
   * @param extent the number of those that the matrix has
   * @param terms the length of a sum
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Factor(Int4[] buffer, int start, int first, int extent, int terms) {}

  TileLoader(FactorTile tile, Factor factor, int thread, int threads) {
    this.tile = tile;
    this.factor = factor;
    this.threads = threads;
    int order = thread >>> Integer.numberOfTrailingZeros(tile.width());
    // Eight lanes store at once. Two padded lines of four vectors miss each other's banks only if
    // they are four lines apart.
    this.line =
        tile.width() == 4 && tile.format() != Format.F32 && threads >= 32
            ? (order & -8) | (order & 1) << 2 | (order >>> 1 & 3)
            : order;
    this.vector = thread & (tile.width() - 1);
    this.held = new Int4[Math.max(1, tile.lines() * tile.width() / threads)];
    this.sources = new int[held.length];
  }

  /**
   * Loads the last tile, which alone may be short of terms, and turns to the first. Terms past the
   * end are zeros in both factors, since the other might be infinite.
   */
  void fetchLast() {
    int term = (factor.terms() - 1) & -tile.depth();
    for (int i = 0; i < held.length; i++) {
      Hints.unroll();
      int own = term + (tile.alongDepth() ? vector * tile.format().perVector() : lineOf(i));
      Int4 bits = factor.buffer()[source(i, term)];
      held[i] = own < factor.terms() ? bits : Int4.all(0);
      sources[i] = source(i, 0);
    }
  }

  /** Loads a tile, and turns to the one after it if {@code more} whole ones follow. */
  void fetch(boolean more) {
    int step = tile.alongDepth() ? tile.width() : tile.depth() * stride();
    for (int i = 0; i < held.length; i++) {
      Hints.unroll();
      held[i] = factor.buffer()[sources[i]];
      sources[i] += more ? step : 0;
    }
  }

  /** Indices past an edge are clamped: what they load reaches only sums that are not stored. */
  private int source(int i, int term) {
    boolean along = tile.alongDepth();
    int x = tile.format().vectors(along ? term : factor.first()) + vector;
    int y = (along ? factor.first() : term) + Math.min(lineOf(i), tile.lines() - 1);
    int lines = along ? factor.extent() : factor.terms();
    return factor.start() + Math.min(y, lines - 1) * stride() + Math.min(x, stride() - 1);
  }

  private int stride() {
    return tile.format().vectors(tile.alongDepth() ? factor.terms() : factor.extent());
  }

  /** Copies the fetched tile as it is, with padded lines, from a vector of the array on. */
  void stash(short[] shared, int start) {
    if (hasSpareThreads() && line >= tile.lines()) return;
    for (int i = 0; i < held.length; i++) {
      Hints.unroll();
      Int4.store(shared, start + lineOf(i) * (tile.width() + 1) + vector, held[i]);
    }
  }

  /** Copies the fetched tile as floats, a padded line for each term. */
  void stash(float[] shared, int start) {
    if (hasSpareThreads() && line >= tile.lines()) return;
    Format format = tile.format();
    int first = vector * format.perVector();
    for (int i = 0; i < held.length; i++) {
      Hints.unroll();
      Int4 bits = held[i];
      for (int j = 0; j < format.perVector(); j += tile.alongDepth() ? 1 : 4) {
        Hints.unroll();
        if (tile.alongDepth()) {
          // In this form a driver sees that the addresses differ by constants.
          int group =
              start
                  + tile.floatLine(first)
                  + tile.floatLine(j)
                  + (line >>> 2)
                  + i * (threads / tile.width() / 4);
          shared[group << 2 | (line & 3)] = format.element(bits, j);
        } else {
          Float4.store(
              shared,
              start + tile.floatLine(lineOf(i)) + ((first + j) >> 2),
              format.elements(bits, j));
        }
      }
    }
  }

  private int lineOf(int i) {
    return line + i * (threads / tile.width());
  }

  private boolean hasSpareThreads() {
    return threads > tile.lines() * tile.width();
  }
}
