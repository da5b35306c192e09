package dev.jspirv.kernels.internal.runs;

import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.tile.ElementCodec;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import java.util.function.Supplier;

/** Records a reduction of runs. */
public final class RunPasses {
  private final PassRecorder passes;
  private final Monoid monoid;
  private final int words;

  /** What all tiles but the last leave for a later pass. */
  private record Carries(DeviceInts indices, DeviceInts totals) {}

  public RunPasses(PassRecorder passes, Monoid monoid) {
    this.passes = passes;
    this.monoid = monoid;
    words = monoid.codec().words();
  }

  public void byKey(
      DeviceInts keys,
      DeviceInts values,
      DeviceInts runKeys,
      DeviceInts results,
      DeviceInts count) {
    long length = values.length() / words;
    if (length == 0) {
      passes.sequence().clear(count);
      return;
    }
    int keyWords = (int) (keys.length() / length);
    TileShape shape = passes.tuning().runs().forWords(Math.max(words, keyWords));
    long tiles = shape.vectorTiles(length);
    Carries carries = carriesOf(tiles);
    Program program =
        variant("byKey", shape)
            .bind("keyWords", keyWords)
            .bind("patience", passes.tuning().patience())
            .on(passes.device());
    DeviceInts board = passes.boardOfCounts(tiles);
    passes
        .sequence()
        .dispatch(
            program
                .groups(tiles)
                .args(
                    keys, values, runKeys, results, count, board, carries.indices, carries.totals));
    prepend(() -> byIndex(false), carries.indices, carries.totals, results);
  }

  public void bySegment(DeviceInts offsets, DeviceInts values, DeviceInts results) {
    // Before any pass is recorded, since the operator may be refused.
    Program byOffsets = byIndex(true);
    passes
        .sequence()
        .dispatch(
            KernelVariant.of(RunKernel.class, "checkOffsets")
                .withChecks()
                .on(passes.device())
                .threads(offsets.length())
                .args(offsets, (int) (values.length() / words)));
    if (results.length() == 0) return;
    if (words == 2) {
      passes
          .sequence()
          .fill(results.asLongs(), new ElementCodec.LongCodec().decode(monoid.identity()));
    } else {
      passes.sequence().fill(results, monoid.identity().low());
    }
    prepend(() -> byOffsets, offsets, values, results);
  }

  /** Reduces runs into the results, then what those tiles carry, until one tile is left. */
  private void prepend(
      Supplier<Program> program, DeviceInts keys, DeviceInts values, DeviceInts results) {
    TileShape shape = passes.tuning().runs().forWords(words);
    long tiles = shape.vectorTiles(values.length() / words);
    if (tiles == 0) return;
    Carries carries = carriesOf(tiles);
    passes
        .sequence()
        .dispatch(
            program
                .get()
                .groups(tiles)
                .args(keys, values, results, carries.indices, carries.totals));
    prepend(() -> byIndex(false), carries.indices, carries.totals, results);
  }

  private Program byIndex(boolean offsets) {
    return variant("byIndex", passes.tuning().runs().forWords(words))
        .bind("offsets", offsets)
        .on(passes.device());
  }

  private KernelVariant variant(String kernel, TileShape shape) {
    return KernelVariant.of(RunKernel.class, kernel).subgroups(shape).bind("monoid", monoid);
  }

  private Carries carriesOf(long tiles) {
    return new Carries(passes.scratch(tiles - 1), passes.scratch((tiles - 1) * words));
  }
}
