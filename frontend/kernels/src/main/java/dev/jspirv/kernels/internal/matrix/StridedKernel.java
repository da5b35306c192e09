package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;

/** A matrix times a vector, element by element: for one that is transposed, or has odd rows. */
final class StridedKernel {
  private static final int LOADS = 8;

  /**
   * What the kernel is compiled for.
   *
   * @param rows the rows of a workgroup
   * @param team the invocations that share each of them
   */
  record Plan(Format format, boolean transposed, int rows, int team, Finish finish) {}

  private StridedKernel() {}

  @Kernel(xFrom = "threads")
  static void floats(
      Invocation at,
      float[] matrix,
      float[] x,
      float[] y,
      float[] input,
      int rows,
      int columns,
      @Shared(times = "threads") float[] partial,
      @Specialized(name = "threads", value = 128) int threads,
      Plan plan) {
    Output output =
        new Output(new Elements.Floats(y), plan.finish(), input, at.workgroupId().y(), rows, 1);
    multiply(at, plan, new Elements.Floats(matrix), x, columns, output, partial);
  }

  @Kernel(xFrom = "threads")
  static void shorts(
      Invocation at,
      short[] matrix,
      float[] x,
      float[] y,
      float[] input,
      int rows,
      int columns,
      @Shared(times = "threads") float[] partial,
      @Specialized(name = "threads", value = 128) int threads,
      Plan plan) {
    Output output =
        new Output(new Elements.Floats(y), plan.finish(), input, at.workgroupId().y(), rows, 1);
    multiply(at, plan, new Elements.Shorts(matrix, plan.format()), x, columns, output, partial);
  }

  private static void multiply(
      Invocation at,
      Plan plan,
      Elements matrix,
      float[] x,
      int columns,
      Output output,
      float[] partial) {
    // Neighbouring invocations read neighbouring elements.
    int thread = at.localIndex();
    int member = plan.transposed() ? thread / plan.rows() : thread % plan.team();
    int own = plan.transposed() ? thread % plan.rows() : thread / plan.team();
    int rows = output.rows();
    int top = at.workgroupId().x() * plan.rows();
    int row = Math.min(top + own, rows - 1);
    int start = output.batch() * rows * columns + (plan.transposed() ? row : row * columns);
    int step = plan.transposed() ? rows : 1;
    int firstOfX = output.batch() * columns;
    float sum = 0;
    int column = member;
    for (; column + (LOADS - 1) * plan.team() < columns; column += LOADS * plan.team()) {
      for (int i = 0; i < LOADS; i++) {
        Hints.unroll();
        int term = column + i * plan.team();
        sum += matrix.get(start + term * step) * x[firstOfX + term];
      }
    }
    for (; column < columns; column += plan.team()) {
      sum += matrix.get(start + column * step) * x[firstOfX + column];
    }
    partial[member * plan.rows() + own] = sum;
    at.sharedBarrier();
    if (thread < plan.rows() && top + thread < rows) {
      float total = 0;
      for (int i = 0; i < plan.team(); i++) total += partial[i * plan.rows() + thread];
      output.store(top + thread, 0, total);
    }
  }
}
