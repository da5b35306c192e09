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
final class RegisterKernel {
  private final ProductPlan plan;
  private final boolean fused;
  private final int squaresDown;
  private final int squaresAcross;

  /** The invocation's first square. Its others follow those of all the other invocations. */
  private final int down;

  private final int across;

  /** Four rows of each square, square after square. */
  private final Float4[] sums;

  private RegisterKernel(ProductPlan plan, boolean fused, int thread) {
    Tiling tiling = plan.tiling();
    this.plan = plan;
    this.fused = fused;
    this.squaresDown = tiling.rows() / tiling.down() / 4;
    this.squaresAcross = tiling.columns() / tiling.across() / 4;
    // 32 invocations form a patch of 4 by 8, so that they read few different words of either tile.
    int patch = thread >>> 5;
    int patches = tiling.across() / 8;
    this.down = patch / patches * 4 + ((thread >>> 3) & 3);
    this.across = patch % patches * 8 + (thread & 7);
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
    new RegisterKernel(plan, fused, at.localIndex()).multiply(at, work, tiles);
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
    new RegisterKernel(plan, fused, at.localIndex()).multiply(at, work, tiles);
  }

  private void multiply(Invocation at, Work work, float[] tiles) {
    Tiling tiling = plan.tiling();
    TileLoader left = new TileLoader(plan.left(), work.a(), at.localIndex(), tiling.parts());
    TileLoader right = new TileLoader(plan.right(), work.b(), at.localIndex(), tiling.parts());
    int terms = work.a().terms();
    int leftSize = plan.left().floatVectors();
    int stageSize = leftSize + plan.right().floatVectors();
    if (terms > 0) {
      left.fetch(0);
      right.fetch(0);
    }
    int stage = 0;
    for (int term = 0; term < terms; term += tiling.depth()) {
      if (tiling.stages() == 1) at.sharedBarrier();
      left.stash(tiles, stage, term);
      right.stash(tiles, stage + leftSize, term);
      at.sharedBarrier();
      int next = work.nextTerm(term, tiling.depth());
      left.fetch(next);
      right.fetch(next);
      addProducts(tiles, stage + down, stage + leftSize + across);
      if (tiling.stages() == 2) stage = stageSize - stage;
    }
    store(work);
  }

  private void addProducts(float[] tiles, int left, int right) {
    Tiling tiling = plan.tiling();
    Float4[] row = new Float4[squaresAcross];
    for (int term = 0; term < tiling.depth(); term++) {
      Hints.unroll();
      for (int j = 0; j < squaresAcross; j++) {
        Hints.unroll();
        row[j] =
            Float4.load(tiles, right + term * (tiling.columns() / 4 + 1) + j * tiling.across());
      }
      for (int i = 0; i < squaresDown; i++) {
        Hints.unroll();
        Float4 column =
            Float4.load(tiles, left + term * (tiling.rows() / 4 + 1) + i * tiling.down());
        for (int j = 0; j < squaresAcross; j++) {
          Hints.unroll();
          int square = 4 * (i * squaresAcross + j);
          add(square, column.x(), row[j]);
          add(square + 1, column.y(), row[j]);
          add(square + 2, column.z(), row[j]);
          add(square + 3, column.w(), row[j]);
        }
      }
    }
  }

  private void add(int index, float a, Float4 b) {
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
