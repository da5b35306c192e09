package dev.jspirv.kernels.internal.reduce;

import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;

/** Records a reduction. */
public final class ReducePasses {
  /** With more, counting the workgroups that have ended costs more than a second pass. */
  private static final int FEW_TILES = 256;

  private final PassRecorder passes;

  public ReducePasses(PassRecorder passes) {
    this.passes = passes;
  }

  /** Reduces tiles, then their results, until one element is left. */
  public void reduce(DeviceInts values, DeviceInts result, Monoid monoid) {
    long tiles = Math.max(1, passes.tuning().reduce().vectorTiles(values.length()));
    boolean few = tiles > 1 && tiles <= Math.min(FEW_TILES, passes.tuning().reduce().threads());
    // A user's operator may throw. Its workgroup would go uncounted, and so spoil the later runs.
    if (few && monoid.builtIn()) {
      reduceAtOnce(values, result, monoid, tiles);
      return;
    }
    DeviceInts totals = tiles == 1 ? result : passes.scratch(tiles * monoid.codec().words());
    passes.sequence().dispatch(reduceTiles(values, totals, passes.tuning().reduce(), monoid));
    if (tiles > 1) {
      reduce(totals, result, monoid);
    }
  }

  private void reduceAtOnce(DeviceInts values, DeviceInts result, Monoid monoid, long tiles) {
    Program program =
        KernelVariant.of(ReduceKernel.class, "reduceAll")
            .subgroups(passes.tuning().reduce())
            .bind("monoid", monoid)
            .on(passes.device());
    DeviceInts board = passes.zeros(1 + (int) tiles * monoid.codec().words());
    passes.sequence().dispatch(program.groups(tiles).args(values, result, board));
  }

  /** The pass that writes one total for each tile. */
  public Dispatch reduceTiles(
      DeviceInts values, DeviceInts totals, TileShape shape, Monoid monoid) {
    return program(passes.device(), shape, monoid)
        .groups(totals.length() / monoid.codec().words())
        .args(values, totals);
  }

  /** It takes the values, and room for each tile's total. */
  public static Program program(Device device, TileShape shape, Monoid monoid) {
    return KernelVariant.of(ReduceKernel.class, "reduce")
        .subgroups(shape)
        .bind("monoid", monoid)
        .on(device);
  }
}
