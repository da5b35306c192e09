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
    boolean masked = a.columns() % depth != 0;
    boolean clamped = c.rows() % tiling.rows() != 0 || c.columns() % tiling.columns() != 0;
    return new ProductPlan(
        tiling,
        new FactorTile(a.format(), tiling.rows(), depth, !a.transposed(), clamped, masked),
        new FactorTile(b.format(), tiling.columns(), depth, b.transposed(), clamped, masked),
        c.isAligned(),
        finish);
  }

  Format format() {
    return left.format();
  }
}
