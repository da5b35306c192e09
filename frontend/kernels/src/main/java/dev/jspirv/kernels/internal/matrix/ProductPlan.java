package dev.jspirv.kernels.internal.matrix;

/**
 * What the kernel of a product is compiled for.
 *
 * @param aligned whether the rows of the result are whole vectors
 */
record ProductPlan(
    Tiling tiling, FactorTile left, FactorTile right, boolean aligned, Finish finish) {
  static ProductPlan of(Tiling tiling, Operand a, Operand b, Operand c, Finish finish) {
    int depth = tiling.depth();
    return new ProductPlan(
        tiling,
        new FactorTile(a.format(), tiling.rows(), depth, !a.transposed()),
        new FactorTile(b.format(), tiling.columns(), depth, b.transposed()),
        c.isAligned(),
        finish);
  }

  Format format() {
    return left.format();
  }
}
