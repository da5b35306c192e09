package dev.jspirv.kernels.internal.matrix;

/**
 * How a workgroup multiplies a matrix and a vector. All are powers of two.
 *
 * @param threads the workgroup's invocations
 * @param team the most invocations that share a row
 * @param rows the rows of a team, which share each load of the vector
 * @param loads the vectors of each row that an invocation loads before it uses any
 */
public record RowTiling(int threads, int team, int rows, int loads) {
  /** With a team no larger than rows of so many vectors keep busy. */
  RowTiling fittedTo(int vectors) {
    return new RowTiling(
        threads, Math.clamp(Integer.highestOneBit(vectors / loads), 1, team), rows, loads);
  }

  int rowsOfWorkgroup() {
    return threads / team * rows;
  }
}
