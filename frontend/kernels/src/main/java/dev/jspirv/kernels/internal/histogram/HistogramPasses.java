package dev.jspirv.kernels.internal.histogram;

import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;

/** Records a histogram. */
public final class HistogramPasses {
  /** A histogram of at most this many bins counts in shared memory. */
  private static final int FEW_BINS = 2048;

  private final PassRecorder passes;

  public HistogramPasses(PassRecorder passes) {
    this.passes = passes;
  }

  /** Reads bytes as words, which needs no 8-bit storage; the odd ones at the end are copied out. */
  public void ofBytes(DeviceBytes bytes, DeviceInts counts) {
    Tuning.Counting sizes = passes.tuning().histogram().fittedTo(bytes.length());
    TileShape shape = sizes.shape();
    int tailBytes = (int) (bytes.length() & 3);
    long whole = bytes.length() - tailBytes;
    DeviceInts words = bytes.slice(0, whole).asInts();
    DeviceInts tail = passes.scratch(1);
    Dispatch count =
        KernelVariant.of(HistogramKernel.class, "bytes")
            .shape(shape)
            .bind("tailBytes", tailBytes)
            .constant("copies", sizes.copies())
            .on(passes.device())
            .groups(Math.clamp(shape.vectorTiles(words.length()), 1, sizes.groups()))
            .args(words, tail, counts, passes.zeros(HistogramKernel.BYTE_VALUES + 1));
    if (tailBytes > 0) {
      passes
          .sequence()
          .clear(tail)
          .copy(bytes.slice(whole, tailBytes), tail.asBytes().slice(0, tailBytes));
    }
    passes.sequence().dispatch(count);
  }

  /** Counts keys, and throws when run if one is outside the bins. */
  public void ofKeys(DeviceInts keys, DeviceInts counts) {
    TileShape shape = passes.tuning().histogram().shape();
    boolean few = counts.length() <= FEW_BINS;
    Dispatch count =
        KernelVariant.of(HistogramKernel.class, "keys")
            .withChecks()
            .bind("few", few)
            .constant("threads", shape.threads())
            .constant("capacity", few ? FEW_BINS : 1)
            .on(passes.device())
            .groups(
                Math.min(shape.vectorTiles(keys.length()), passes.tuning().histogram().groups()))
            .args(keys, counts);
    passes.clear(counts).dispatch(count);
  }
}
