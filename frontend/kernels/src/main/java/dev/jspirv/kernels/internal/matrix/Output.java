package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Hints;

/** One matrix of results, with the epilogue through which sums reach it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Output(Elements elements, Finish finish, float[] input, int batch, int rows, int columns) {
  /** Stores one sum, which must lie inside the matrix. */
  void store(int row, int column, float sum) {
    elements.set(indexOf(row, column), finished(row, column, sum));
  }

  /**
   * Stores those of a run of sums that lie inside the matrix, and overwrites the run.
   *
   * @param aligned whether the rows are whole vectors, so that no run crosses the edge
   */
  void storeRun(int row, int column, float[] run, boolean aligned) {
    if (row >= rows || column >= columns) return;
    for (int i = 0; i < run.length; i++) {
      Hints.unroll();
      if (aligned) {
        run[i] = finished(row, column + i, run[i]);
      } else if (column + i < columns) {
        store(row, column + i, run[i]);
      }
    }
    if (aligned) elements.setRun(indexOf(row, column), run);
  }

  private float finished(int row, int column, float sum) {
    // A driver drops this load if the epilogue does not use it.
    float previous = elements.get(indexOf(row, column));
    return finish.apply(sum, batch, row, column, previous, input);
  }

  private int indexOf(int row, int column) {
    return (batch * rows + row) * columns + column;
  }
}
