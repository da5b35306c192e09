package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;

/** What one workgroup of a product reads and writes. */
record Work(TileLoader.Factor a, TileLoader.Factor b, Output output) {
  /**
   * Finds the workgroup's tile.
   *
   * @param sizes m, n and k
   * @param batchSteps the vectors from one matrix to the next in {@code a} and in {@code b}
   */
  static Work of(
      Invocation at,
      ProductPlan plan,
      Int3 sizes,
      Int2 batchSteps,
      Int4[] a,
      Int4[] b,
      Elements c,
      float[] input) {
    int batch = at.workgroupId().y();
    Int2 corner = plan.tiling().corner(at.workgroupId().x(), sizes.x(), sizes.y());
    return new Work(
        new TileLoader.Factor(a, batch * batchSteps.x(), corner.y(), sizes.x(), sizes.z()),
        new TileLoader.Factor(b, batch * batchSteps.y(), corner.x(), sizes.y(), sizes.z()),
        new Output(c, plan.finish(), input, batch, sizes.x(), sizes.y()));
  }
}
