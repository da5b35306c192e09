package dev.jspirv.kernels.internal.scan;

import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.lookback.TileStatus;
import dev.jspirv.kernels.internal.reduce.ReducePasses;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;

/** Records a scan. */
public final class ScanPasses {
  private final PassRecorder passes;

  public ScanPasses(PassRecorder passes) {
    this.passes = passes;
  }

  /** Scans into {@code results}, which is {@code values} or apart from it. */
  public void scan(DeviceInts values, DeviceInts results, Monoid monoid, boolean inclusive) {
    prepare(values, results, monoid, inclusive).run();
  }

  /**
   * Takes scratch memory for a scan, and returns an action that records the scan each time it runs.
   */
  public Runnable prepare(DeviceInts values, DeviceInts results, Monoid monoid, boolean inclusive) {
    TileShape shape = passes.tuning().scan();
    long tiles = shape.vectorTiles(values.length());
    if (tiles == 0) {
      return () -> {};
    }
    // In place, a workgroup that fell back would read input that its owner is overwriting.
    boolean carried = tiles > 1 && values.overlaps(results);
    DeviceInts board =
        passes.scratch(
            tiles * (carried ? monoid.codec().words() : TileStatus.words(monoid.codec())));
    Dispatch scan =
        program(passes.device(), shape, passes.tuning().patience(), monoid, inclusive, carried)
            .groups(tiles)
            .args(values, results, board);
    if (!carried) {
      return () -> passes.clear(board).dispatch(scan);
    }
    DeviceInts totals = passes.scratch(board.length());
    Dispatch reduce = new ReducePasses(passes).reduceTiles(values, totals, shape, monoid);
    Runnable scanTotals = prepare(totals, board, monoid, false);
    return () -> {
      passes.sequence().dispatch(reduce);
      scanTotals.run();
      passes.sequence().dispatch(scan);
    };
  }

  /** It takes the values, the results and the board of {@link ScanKernel}. */
  public static Program program(
      Device device,
      TileShape shape,
      int patience,
      Monoid monoid,
      boolean inclusive,
      boolean carried) {
    return KernelVariant.of(ScanKernel.class, "scan")
        .subgroups(shape)
        .bind("monoid", monoid)
        .bind("inclusive", inclusive)
        .bind("carried", carried)
        .bind("patience", patience)
        .on(device);
  }
}
