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
    this.line = thread >>> Integer.numberOfTrailingZeros(tile.width());
    this.vector = thread & (tile.width() - 1);
    this.held = new Int4[Math.max(1, tile.lines() * tile.width() / threads)];
  }

  /**
   * Loads the tile that starts at a term. Indices past an edge are clamped, which is cheaper than a
   * branch: what they load reaches only sums that are not stored, or is masked.
   */
  void fetch(int term) {
    boolean along = tile.alongDepth();
    int lines = along ? factor.extent() : factor.terms();
    int stride = tile.format().vectors(along ? factor.terms() : factor.extent());
    int shift = Integer.numberOfTrailingZeros(tile.format().perVector());
    int x = ((along ? term : factor.first()) >>> shift) + vector;
    if (along ? tile.masked() : tile.clamped()) x = Math.min(x, stride - 1);
    for (int i = 0; i < held.length; i++) {
      Hints.unroll();
      int y = (along ? factor.first() : term) + lineOf(i);
      if (hasSpareThreads() || (along ? tile.clamped() : tile.masked())) y = Math.min(y, lines - 1);
      held[i] = factor.buffer()[factor.start() + y * stride + x];
    }
  }

  /** Copies the fetched tile as it is, with padded lines, from a vector of the array on. */
  void stash(short[] shared, int start, int term) {
    if (hasSpareThreads() && line >= tile.lines()) return;
    for (int i = 0; i < held.length; i++) {
      Hints.unroll();
      Int4.store(shared, start + lineOf(i) * (tile.width() + 1) + vector, masked(i, term));
    }
  }

  /** Copies the fetched tile as floats, a padded line for each term. */
  void stash(float[] shared, int start, int term) {
    if (hasSpareThreads() && line >= tile.lines()) return;
    Format format = tile.format();
    int stride = tile.side() / 4 + 1;
    int first = vector * format.perVector();
    for (int i = 0; i < held.length; i++) {
      Hints.unroll();
      Int4 bits = masked(i, term);
      for (int j = 0; j < format.perVector(); j += tile.alongDepth() ? 1 : 4) {
        Hints.unroll();
        if (tile.alongDepth()) {
          shared[4 * (start + (first + j) * stride) + lineOf(i)] = format.element(bits, j);
        } else {
          Float4.store(
              shared, start + lineOf(i) * stride + ((first + j) >> 2), format.elements(bits, j));
        }
      }
    }
  }

  /** Terms past the last are zeros in both factors, since the other might be infinite. */
  private Int4 masked(int i, int term) {
    int own = term + (tile.alongDepth() ? vector * tile.format().perVector() : lineOf(i));
    Int4 bits = held[i];
    return tile.masked() && own >= factor.terms() ? Int4.all(0) : bits;
  }

  private int lineOf(int i) {
    return line + i * (threads / tile.width());
  }

  private boolean hasSpareThreads() {
    return threads > tile.lines() * tile.width();
  }
}
