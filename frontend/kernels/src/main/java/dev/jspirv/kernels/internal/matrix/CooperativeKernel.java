package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.CooperativeMatrix;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.spirv.reflect.MatrixComponent;

/** The product of 16-bit floats. Each subgroup keeps a grid of cooperative matrices of sums. */
final class CooperativeKernel {
  /** The elements of the largest cooperative matrix that is used. */
  private static final int LARGEST = 16 * 16;

  private final ProductPlan plan;
  private final Int3 size;
  private final int down;
  private final int across;

  /** The subgroup's first row and column in the workgroup's tile. */
  private final int top;

  private final int start;
  private final CooperativeMatrix[] sums;

  private CooperativeKernel(ProductPlan plan, Int3 size) {
    Tiling tiling = plan.tiling();
    this.plan = plan;
    this.size = size;
    this.down = tiling.rows() / tiling.down() / size.x();
    this.across = tiling.columns() / tiling.across() / size.y();
    this.top = Subgroup.id() / tiling.across() * down * size.x();
    this.start = Subgroup.id() % tiling.across() * across * size.y();
    this.sums =
        CooperativeMatrix.accumulator(MatrixComponent.F32, size.x(), size.y())
            .newArray(down * across);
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
      @Shared(value = 8, times = "vectors") short[] tiles,
      @Shared(value = LARGEST, times = "subgroups") float[] finished,
      @Specialized(name = "threads", value = 128) int threads,
      @Specialized(name = "subgroups", value = 4) int subgroups,
      @Specialized(name = "vectors", value = 1) int vectors,
      TileShape shape,
      ProductPlan plan,
      Int3 size) {
    Work work = Work.of(at, plan, sizes, batchSteps, a, b, new Elements.Floats(c), input);
    CooperativeKernel kernel = new CooperativeKernel(plan, size);
    kernel.multiply(at, work, tiles, shape);
    kernel.store(at, work, finished, shape.lanes());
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
      @Shared(value = 8, times = "vectors") short[] tiles,
      @Shared(value = LARGEST, times = "subgroups") float[] finished,
      @Specialized(name = "threads", value = 128) int threads,
      @Specialized(name = "subgroups", value = 4) int subgroups,
      @Specialized(name = "vectors", value = 1) int vectors,
      TileShape shape,
      ProductPlan plan,
      Int3 size) {
    Elements results = new Elements.Shorts(c, plan.format());
    Work work = Work.of(at, plan, sizes, batchSteps, a, b, results, input);
    CooperativeKernel kernel = new CooperativeKernel(plan, size);
    kernel.multiply(at, work, tiles, shape);
    kernel.store(at, work, finished, shape.lanes());
  }

  private void multiply(Invocation at, Work work, short[] tiles, TileShape shape) {
    Tiling tiling = plan.tiling();
    TileLoader left = new TileLoader(plan.left(), work.a(), at.localIndex(), shape.threads());
    TileLoader right = new TileLoader(plan.right(), work.b(), at.localIndex(), shape.threads());
    int terms = work.a().terms();
    int leftSize = plan.left().paddedVectors();
    int stageSize = leftSize + plan.right().paddedVectors();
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
      addProducts(tiles, stage, stage + leftSize);
      if (tiling.stages() == 2) stage = stageSize - stage;
    }
  }

  private void addProducts(short[] tiles, int leftTile, int rightTile) {
    MatrixComponent type = plan.format() == Format.F16 ? MatrixComponent.F16 : MatrixComponent.BF16;
    CooperativeMatrix[] lefts = CooperativeMatrix.left(type, size.x(), size.z()).newArray(down);
    CooperativeMatrix right = CooperativeMatrix.right(type, size.z(), size.y());
    for (int term = 0; term < plan.tiling().depth(); term += size.z()) {
      Hints.unroll();
      for (int i = 0; i < down; i++) {
        Hints.unroll();
        lefts[i].load(
            tiles,
            offset(plan.left(), leftTile, top + i * size.x(), term),
            stride(plan.left()),
            order(plan.left().alongDepth()));
      }
      for (int j = 0; j < across; j++) {
        Hints.unroll();
        right.load(
            tiles,
            offset(plan.right(), rightTile, start + j * size.y(), term),
            stride(plan.right()),
            order(!plan.right().alongDepth()));
        for (int i = 0; i < down; i++) {
          Hints.unroll();
          sums[i * across + j].addProduct(lefts[i], right);
        }
      }
    }
  }

  private static int offset(FactorTile tile, int firstVector, int place, int term) {
    return 8 * firstVector
        + (tile.alongDepth() ? place * stride(tile) + term : term * stride(tile) + place);
  }

  private static int stride(FactorTile tile) {
    return 8 * (tile.width() + 1);
  }

  private static CooperativeMatrix.Order order(boolean byRows) {
    return byRows ? CooperativeMatrix.Order.ROW_MAJOR : CooperativeMatrix.Order.COLUMN_MAJOR;
  }

  /** Only in memory does an element of a cooperative matrix have a known row and column. */
  private void store(Invocation at, Work work, float[] finished, int lanes) {
    int own = Subgroup.id() * LARGEST;
    int elements = size.x() * size.y();
    float[] run = new float[work.output().elements().perVector()];
    for (int i = 0; i < down * across; i++) {
      Hints.unroll();
      sums[i].store(finished, own, size.y(), CooperativeMatrix.Order.ROW_MAJOR);
      at.sharedBarrier();
      int row = work.a().first() + top + i / across * size.x();
      int column = work.b().first() + start + i % across * size.y();
      for (int first = Subgroup.lane() * run.length;
          first < elements;
          first += lanes * run.length) {
        read(finished, own + first, run);
        work.output()
            .storeRun(row + first / size.y(), column + first % size.y(), run, plan.aligned());
      }
      at.sharedBarrier();
    }
  }

  private static void read(float[] finished, int first, float[] run) {
    for (int j = 0; j < run.length; j += 4) {
      Hints.unroll();
      Float4 four = Float4.load(finished, (first + j) >> 2);
      run[j] = four.x();
      run[j + 1] = four.y();
      run[j + 2] = four.z();
      run[j + 3] = four.w();
    }
  }
}
