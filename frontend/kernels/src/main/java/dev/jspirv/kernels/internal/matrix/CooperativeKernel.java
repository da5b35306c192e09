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
final class CooperativeKernel implements TileLoop.Steps {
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

  private final short[] tiles;

  /** The fragments of each row and column of the grid, for an even step and an odd one in turn. */
  private final CooperativeMatrix[] lefts;

  private final CooperativeMatrix[] rights;

  private CooperativeKernel(ProductPlan plan, Int3 size, short[] tiles) {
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
    this.tiles = tiles;
    MatrixComponent type = plan.format() == Format.F16 ? MatrixComponent.F16 : MatrixComponent.BF16;
    this.lefts = CooperativeMatrix.left(type, size.x(), size.z()).newArray(2 * down);
    this.rights = CooperativeMatrix.right(type, size.z(), size.y()).newArray(2 * across);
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
    CooperativeKernel kernel = new CooperativeKernel(plan, size, tiles);
    TileLoop.run(at, plan, work, shape.threads(), kernel);
    kernel.store(work, finished, shape.lanes());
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
    CooperativeKernel kernel = new CooperativeKernel(plan, size, tiles);
    TileLoop.run(at, plan, work, shape.threads(), kernel);
    kernel.store(work, finished, shape.lanes());
  }

  @Override
  public int count() {
    return plan.tiling().depth() / size.z();
  }

  @Override
  public void stash(TileLoader left, TileLoader right) {
    left.stash(tiles, 0);
    right.stash(tiles, plan.left().paddedVectors());
  }

  @Override
  public void load(int step) {
    int term = step * size.z();
    for (int i = 0; i < down; i++) {
      Hints.unroll();
      lefts[2 * i + step % 2].load(
          tiles,
          offset(plan.left(), 0, top + i * size.x(), term),
          stride(plan.left()),
          order(plan.left().alongDepth()));
    }
    for (int j = 0; j < across; j++) {
      Hints.unroll();
      rights[2 * j + step % 2].load(
          tiles,
          offset(plan.right(), plan.left().paddedVectors(), start + j * size.y(), term),
          stride(plan.right()),
          order(!plan.right().alongDepth()));
    }
  }

  @Override
  public void add(int step, int half) {
    int all = down * across;
    for (int sum = half * all / 2; sum < (half + 1) * all / 2; sum++) {
      Hints.unroll();
      sums[sum].addProduct(
          lefts[2 * (sum / across) + step % 2], rights[2 * (sum % across) + step % 2]);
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
  private void store(Work work, float[] finished, int lanes) {
    int own = Subgroup.id() * LARGEST;
    int elements = size.x() * size.y();
    float[] run = new float[work.output().elements().perVector()];
    for (int i = 0; i < down * across; i++) {
      Hints.unroll();
      sums[i].store(finished, own, size.y(), CooperativeMatrix.Order.ROW_MAJOR);
      Subgroup.barrier();
      int row = work.a().first() + top + i / across * size.x();
      int column = work.b().first() + start + i % across * size.y();
      for (int turn = 0; turn < Math.ceilDiv(elements, lanes * run.length); turn++) {
        Hints.unroll();
        int first = (turn * lanes + (Subgroup.lane() & (lanes - 1))) * run.length;
        if (first < elements) {
          read(finished, own + first, run);
          work.output()
              .storeRun(row + first / size.y(), column + first % size.y(), run, plan.aligned());
        }
      }
      Subgroup.barrier();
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
