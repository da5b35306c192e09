package dev.jspirv.kernels.internal.matrix;

/**
 * The tile of one factor, as it lies in that factor's buffer: lines of 16-byte vectors.
 *
 * @param side its rows, in the left factor, or its columns, in the right
 * @param alongDepth whether a stored row holds the terms of one sum
 * @param clamped whether a tile may reach past the factor's last row or column
 * @param masked whether the last tile reaches past the last term
 */
record FactorTile(
    Format format, int side, int depth, boolean alongDepth, boolean clamped, boolean masked) {
  int lines() {
    return alongDepth ? side : depth;
  }

  /** The vectors of a line. */
  int width() {
    return (alongDepth ? depth : side) / format.perVector();
  }

  /** The vectors of its copy for cooperative matrices, with one more a line against conflicts. */
  int paddedVectors() {
    return lines() * (width() + 1);
  }

  /** The vectors of its copy as floats, a padded line for each term. */
  int floatVectors() {
    return depth * (side / 4 + 1);
  }
}
