package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.Dispatch;

/** Records a product of a matrix and a vector. */
public final class VectorPasses {
  private final PassRecorder passes;
  private final MatrixTuning tuning;

  public VectorPasses(PassRecorder passes, MatrixTuning tuning) {
    this.passes = passes;
    this.tuning = tuning;
  }

  /**
   * Multiplies operands whose shapes have been checked.
   *
   * @param input what the epilogue may read
   */
  public void multiply(
      Operand a, DeviceFloats x, DeviceFloats y, Finish finish, DeviceBuffer<?> input) {
    if (y.length() == 0) return;
    boolean byVectors = a.isAligned() && !a.transposed();
    passes
        .sequence()
        .dispatch(byVectors ? byVectors(a, x, y, finish, input) : strided(a, x, y, finish, input));
  }

  private Dispatch byVectors(
      Operand a, DeviceFloats x, DeviceFloats y, Finish finish, DeviceBuffer<?> input) {
    int lanes = passes.device().info().subgroupSize();
    int vectors = a.format().vectors(a.columns());
    RowTiling tiling =
        (a.format() == Format.BLOCKS ? tuning.blocks() : tuning.vector()).fittedTo(vectors);
    long blocks = a.scales().map(DeviceFloats::length).orElse(0L);
    int block = blocks == 0 ? 1 : (int) (a.buffer().byteSize() / 16 / blocks);
    return KernelVariant.of(VectorKernel.class, "multiply")
        .subgroups(new TileShape(lanes, tiling.threads() / lanes, 1))
        .constant("parts", tiling.threads() / Math.min(tiling.team(), lanes) * tiling.rows())
        .bind("plan", new VectorKernel.Plan(tiling, a.format(), block, finish))
        .on(passes.device())
        .groups(Math.ceilDiv(a.rows(), tiling.rowsOfWorkgroup()), a.batch())
        .args(a.buffer().untyped(), a.scales().orElse(x), x, y, input.untyped(), a.rows(), vectors);
  }

  private Dispatch strided(
      Operand a, DeviceFloats x, DeviceFloats y, Finish finish, DeviceBuffer<?> input) {
    int threads = 4 * tuning.vector().threads();
    int widest = a.transposed() ? threads / 16 : 32;
    int team = Math.clamp(Integer.highestOneBit(a.columns() / 4), 1, widest);
    int rows = threads / team;
    return KernelVariant.of(StridedKernel.class, a.format() == Format.F32 ? "floats" : "shorts")
        .constant("threads", threads)
        .bind("plan", new StridedKernel.Plan(a.format(), a.transposed(), rows, team, finish))
        .on(passes.device())
        .groups(Math.ceilDiv(a.rows(), rows), a.batch())
        .args(a.buffer().untyped(), x, y, input.untyped(), a.rows(), a.columns());
  }
}
