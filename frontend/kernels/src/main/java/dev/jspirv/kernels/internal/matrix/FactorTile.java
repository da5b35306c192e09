package dev.jspirv.kernels.internal.matrix;

/**
 * The tile of one factor, as it lies in that factor's buffer: lines of 16-byte vectors.
 *
 * @param side its rows, in the left factor, or its columns, in the right
 * @param alongDepth whether a stored row holds the terms of one sum
 */
record FactorTile(Format format, int side, int depth, boolean alongDepth) {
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

  /** The vectors of its copy as floats. */
  int floatVectors() {
    return floatLine(depth);
  }

  /** Where a term's line starts in that copy. The gaps put a transposing store in all banks. */
  int floatLine(int term) {
    return term * (side / 4) + 2 * (term >> 2);
  }
}
