package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import java.util.Optional;

/** Records a product of two matrices. */
public final class ProductPasses {
  private final PassRecorder passes;
  private final MatrixTuning tuning;

  public ProductPasses(PassRecorder passes, MatrixTuning tuning) {
    this.passes = passes;
    this.tuning = tuning;
  }

  /**
   * Multiplies factors whose shapes and formats have been checked.
   *
   * @param input what the epilogue may read
   */
  public void multiply(Operand a, Operand b, Operand c, Finish finish, DeviceBuffer<?> input) {
    if (c.buffer().length() == 0) return;
    Optional<MatrixShape> shape = tuning.shapeFor(a.format(), passes.device().info());
    Tiling tiling = tuning.choose(shape.isPresent() ? tuning.cooperative() : tuning.registers(), c);
    ProductPlan plan = ProductPlan.of(tiling, a, b, c, finish);
    String name = c.format() == Format.F32 ? "toFloats" : "toShorts";
    KernelVariant kernel =
        shape.isPresent() ? cooperative(name, plan, shape.get()) : inRegisters(name, plan);
    // Before any pass is recorded, since the epilogue may be refused.
    Program program = kernel.bind("plan", plan).on(passes.device());
    Dispatch product =
        program
            .groups(tiling.tiles(c.rows(), c.columns()), c.batch())
            .args(
                padded(a).untyped(),
                padded(b).untyped(),
                c.buffer().untyped(),
                input.untyped(),
                new Int3(c.rows(), c.columns(), a.columns()),
                new Int2(a.batchStep(), b.batchStep()));
    passes.sequence().dispatch(product);
  }

  private KernelVariant cooperative(String name, ProductPlan plan, MatrixShape shape) {
    Tiling tiling = plan.tiling();
    int vectors = plan.left().paddedVectors() + plan.right().paddedVectors();
    return KernelVariant.of(CooperativeKernel.class, name)
        .subgroups(new TileShape(passes.device().info().subgroupSize(), tiling.parts(), 1))
        .constant("vectors", vectors)
        .bind("size", new Int3(shape.m(), shape.n(), shape.k()));
  }

  private KernelVariant inRegisters(String name, ProductPlan plan) {
    Tiling tiling = plan.tiling();
    int vectors = plan.left().floatVectors() + plan.right().floatVectors();
    return KernelVariant.of(RegisterKernel.class, name)
        .constant("threads", tiling.parts())
        .constant("vectors", vectors)
        .bind("fused", tuning.fused());
  }

  /** A product reads each factor many times, so a copy that allows 16-byte loads pays. */
  private DeviceBuffer<?> padded(Operand factor) {
    if (factor.isAligned() || factor.buffer().length() == 0) return factor.buffer();
    DeviceInts copy = passes.scratch(factor.paddedBytes() / Integer.BYTES);
    passes
        .sequence()
        .dispatch(
            KernelVariant.of(PadKernel.class, factor.format() == Format.F32 ? "floats" : "shorts")
                .on(passes.device())
                .threads(copy.length() / 4)
                .args(factor.buffer().untyped(), copy, factor.lineLength()));
    return copy;
  }
}
