package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Int2;

/**
 * How a workgroup multiplies. All are powers of two, and the depth has two cooperative matrices or
 * more.
 *
 * @param rows the rows of the result that it computes
 * @param columns their columns
 * @param depth the terms of each sum that lie in shared memory at a time
 * @param down into how many parts the rows are divided: a part is an invocation's, or a subgroup's
 *     where there are cooperative matrices
 * @param across the same for the columns
 */
public record Tiling(int rows, int columns, int depth, int down, int across) {
  /** The rows of tiles that run together, and so find each other's factors in the cache. */
  private static final int BAND = 8;

  int parts() {
    return down * across;
  }

  long tiles(int m, int n) {
    return (long) Math.ceilDiv(m, rows) * Math.ceilDiv(n, columns);
  }

  /** The first column and row of a workgroup's tile. Workgroups go down the columns of a band. */
  Int2 corner(int workgroup, int m, int n) {
    int perBand = BAND * ((n + columns - 1) / columns);
    int top = workgroup / perBand * BAND;
    int height = Math.min(BAND, (m + rows - 1) / rows - top);
    int within = workgroup % perBand;
    return new Int2(within / height * columns, (top + within % height) * rows);
  }
}
