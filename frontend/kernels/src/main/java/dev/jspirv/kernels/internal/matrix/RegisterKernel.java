package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;

/** The product in floats. Each invocation keeps some squares of 4 by 4 sums in its registers. */
final class RegisterKernel implements TileLoop.Steps {
  private final ProductPlan plan;
  private final boolean fused;
  private final int squaresDown;
  private final int squaresAcross;

  /** The invocation's first square. Its others follow those of all the other invocations. */
  private final int down;

  private final int across;

  /** Four rows of each square, square after square. */
  private final Float4[] sums;

  private final float[] tiles;

  /** The terms of each square's rows and columns, for an even step and an odd one in turn. */
  private final Float4[] lefts;

  private final Float4[] rights;

  private RegisterKernel(ProductPlan plan, boolean fused, int thread, float[] tiles) {
    Tiling tiling = plan.tiling();
    this.plan = plan;
    this.fused = fused;
    this.squaresDown = tiling.rows() / tiling.down() / 4;
    this.squaresAcross = tiling.columns() / tiling.across() / 4;
    // 32 invocations form a patch of 4 by 8, so that they read few different words of either tile.
    // Neighbours form squares of 2 by 2, whose reads NVIDIA serves twice as fast.
    int patch = thread >>> 5;
    int patches = tiling.across() / 8;
    this.down = patch / patches * 4 + ((thread >>> 3 & 2) | (thread & 1));
    this.across = patch % patches * 8 + (thread >>> 1 & 7);
    this.tiles = tiles;
    this.lefts = new Float4[2 * squaresDown];
    this.rights = new Float4[2 * squaresAcross];
    this.sums = new Float4[4 * squaresDown * squaresAcross];
    for (int i = 0; i < sums.length; i++) {
      Hints.unroll();
      sums[i] = Float4.all(0);
    }
  }

  @Kernel(xFrom = "threads")
  static void toFloats(
      Invocation at,
      Int4[] a,
      Int4[] b,
      float[] c,
      float[] input,
      Int3 sizes,
      Int2 batchSteps,
      @Shared(value = 4, times = "vectors") float[] tiles,
      @Specialized(name = "threads", value = 64) int threads,
      @Specialized(name = "vectors", value = 1) int vectors,
      ProductPlan plan,
      boolean fused) {
    Work work = Work.of(at, plan, sizes, batchSteps, a, b, new Elements.Floats(c), input);
    new RegisterKernel(plan, fused, at.localIndex(), tiles).multiply(at, work);
  }

  @Kernel(xFrom = "threads")
  static void toShorts(
      Invocation at,
      Int4[] a,
      Int4[] b,
      short[] c,
      float[] input,
      Int3 sizes,
      Int2 batchSteps,
      @Shared(value = 4, times = "vectors") float[] tiles,
      @Specialized(name = "threads", value = 64) int threads,
      @Specialized(name = "vectors", value = 1) int vectors,
      ProductPlan plan,
      boolean fused) {
    Elements results = new Elements.Shorts(c, plan.format());
    Work work = Work.of(at, plan, sizes, batchSteps, a, b, results, input);
    new RegisterKernel(plan, fused, at.localIndex(), tiles).multiply(at, work);
  }

  private void multiply(Invocation at, Work work) {
    TileLoop.run(at, plan, work, plan.tiling().parts(), this);
    store(work);
  }

  @Override
  public int count() {
    return plan.tiling().depth();
  }

  @Override
  public void stash(TileLoader left, TileLoader right) {
    left.stash(tiles, 0);
    right.stash(tiles, plan.left().floatVectors());
  }

  @Override
  public void load(int step) {
    Tiling tiling = plan.tiling();
    int left = down + plan.left().floatLine(step);
    int right = across + plan.left().floatVectors() + plan.right().floatLine(step);
    for (int i = 0; i < squaresDown; i++) {
      Hints.unroll();
      lefts[2 * i + step % 2] = Float4.load(tiles, left + i * tiling.down());
    }
    for (int j = 0; j < squaresAcross; j++) {
      Hints.unroll();
      rights[2 * j + step % 2] = Float4.load(tiles, right + j * tiling.across());
    }
  }

  @Override
  public void add(int step, int half) {
    int squares = squaresDown * squaresAcross;
    for (int square = half * squares / 2; square < (half + 1) * squares / 2; square++) {
      Hints.unroll();
      Float4 column = lefts[2 * (square / squaresAcross) + step % 2];
      Float4 row = rights[2 * (square % squaresAcross) + step % 2];
      addRow(4 * square, column.x(), row);
      addRow(4 * square + 1, column.y(), row);
      addRow(4 * square + 2, column.z(), row);
      addRow(4 * square + 3, column.w(), row);
    }
  }

  private void addRow(int index, float a, Float4 b) {
    Float4 sum = sums[index];
    sums[index] =
        new Float4(
            add(a, b.x(), sum.x()),
            add(a, b.y(), sum.y()),
            add(a, b.z(), sum.z()),
            add(a, b.w(), sum.w()));
  }

  private float add(float a, float b, float sum) {
    return fused ? Math.fma(a, b, sum) : a * b + sum;
  }

  private void store(Work work) {
    Tiling tiling = plan.tiling();
    for (int i = 0; i < sums.length; i++) {
      Hints.unroll();
      int square = i / 4;
      int row = work.a().first() + 4 * (down + square / squaresAcross * tiling.down()) + i % 4;
      int column = work.b().first() + 4 * (across + square % squaresAcross * tiling.across());
      Float4 sum = sums[i];
      float[] run = {sum.x(), sum.y(), sum.z(), sum.w()};
      work.output().storeRun(row, column, run, plan.aligned());
    }
  }
}
