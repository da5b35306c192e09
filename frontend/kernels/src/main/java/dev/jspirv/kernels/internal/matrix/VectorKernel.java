package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.tile.TileShape;

/** A matrix whose rows are whole vectors of 16 bytes, times a vector. A team shares some rows. */
final class VectorKernel {
  private final Plan plan;
  private final Int4[] matrix;
  private final float[] scales;
  private final Float4[] x;
  private final int firstOfX;

  /** The vector at which each of the team's rows starts. */
  private final int[] starts;

  private final float[] sums;

  /**
   * What the kernel is compiled for.
   *
   * @param block the vectors that share a scale, if the format has blocks
   */
  record Plan(RowTiling tiling, Format format, int block, Finish finish) {}

  private VectorKernel(Plan plan, Int4[] matrix, float[] scales, Float4[] x, int firstOfX) {
    this.plan = plan;
    this.matrix = matrix;
    this.scales = scales;
    this.x = x;
    this.firstOfX = firstOfX;
    this.starts = new int[plan.tiling().rows()];
    this.sums = new float[plan.tiling().rows()];
  }

  @Kernel(xFrom = "threads")
  static void multiply(
      Invocation at,
      Int4[] matrix,
      float[] scales,
      Float4[] x,
      float[] y,
      float[] input,
      int rows,
      int vectors,
      @Shared(times = "parts") float[] partial,
      @Specialized(name = "threads", value = 128) int threads,
      @Specialized(name = "subgroups", value = 4) int subgroups,
      @Specialized(name = "parts", value = 4) int parts,
      TileShape shape,
      Plan plan) {
    RowTiling tiling = plan.tiling();
    int thread = shape.thread();
    int batch = at.workgroupId().y();
    int top = at.workgroupId().x() * tiling.rowsOfWorkgroup();
    int firstOfX = batch * vectors * (plan.format().perVector() / 4);
    VectorKernel kernel = new VectorKernel(plan, matrix, scales, x, firstOfX);
    for (int i = 0; i < tiling.rows(); i++) {
      Hints.unroll();
      int row = Math.min(top + thread / tiling.team() * tiling.rows() + i, rows - 1);
      kernel.starts[i] = (batch * rows + row) * vectors;
    }
    kernel.addRows(thread & (tiling.team() - 1), vectors);

    int cluster = Math.min(tiling.team(), shape.lanes());
    int clusters = tiling.team() / cluster;
    kernel.share(partial, thread, cluster);
    at.sharedBarrier();
    Output output = new Output(new Elements.Floats(y), plan.finish(), input, batch, rows, 1);
    int count = Math.min(tiling.rowsOfWorkgroup(), rows - top);
    for (int row = thread; row < count; row += shape.threads()) {
      int first = row / tiling.rows() * clusters * tiling.rows() + row % tiling.rows();
      float sum = partial[first];
      for (int i = 1; i < clusters; i++) sum += partial[first + i * tiling.rows()];
      output.store(top + row, 0, sum);
    }
  }

  private void addRows(int member, int vectors) {
    int team = plan.tiling().team();
    int loads = plan.tiling().loads();
    int vector = member;
    for (; vector + (loads - 1) * team < vectors; vector += loads * team) add(vector, loads);
    for (; vector < vectors; vector += team) add(vector, 1);
  }

  /** Starts all its loads of the matrix before it waits for any. */
  private void add(int first, int loads) {
    int team = plan.tiling().team();
    Int4[] held = new Int4[loads * sums.length];
    for (int i = 0; i < held.length; i++) {
      Hints.unroll();
      held[i] = matrix[starts[i % sums.length] + first + i / sums.length * team];
    }
    Float4[] terms = new Float4[plan.format().perVector() / 4];
    for (int load = 0; load < loads; load++) {
      Hints.unroll();
      int vector = first + load * team;
      for (int j = 0; j < terms.length; j++) {
        Hints.unroll();
        terms[j] = x[firstOfX + vector * terms.length + j];
      }
      for (int row = 0; row < sums.length; row++) {
        Hints.unroll();
        float sum = dot(held[load * sums.length + row], terms);
        if (plan.format() == Format.BLOCKS) sum *= scales[(starts[row] + vector) / plan.block()];
        sums[row] += sum;
      }
    }
  }

  private float dot(Int4 bits, Float4[] terms) {
    float sum = plan.format().elements(bits, 0).dot(terms[0]);
    for (int j = 1; j < terms.length; j++) {
      Hints.unroll();
      sum += plan.format().elements(bits, 4 * j).dot(terms[j]);
    }
    return sum;
  }

  /** Adds up each cluster of lanes, and writes its sums to shared memory. */
  private void share(float[] partial, int thread, int cluster) {
    for (int row = 0; row < sums.length; row++) {
      Hints.unroll();
      float sum = sums[row];
      for (int bit = 0; bit < Integer.numberOfTrailingZeros(cluster); bit++) {
        Hints.unroll();
        sum += Subgroup.shuffleXor(sum, 1 << bit);
      }
      if ((thread & (cluster - 1)) == 0) partial[thread / cluster * sums.length + row] = sum;
    }
  }
}
