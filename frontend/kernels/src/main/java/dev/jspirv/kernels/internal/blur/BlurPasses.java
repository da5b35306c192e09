package dev.jspirv.kernels.internal.blur;

import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;

/** Records a box blur. */
public final class BlurPasses {
  private final PassRecorder passes;

  public BlurPasses(PassRecorder passes) {
    this.passes = passes;
  }

  /** Returns whether a box fits in shared memory, and so needs no scratch. */
  public boolean blursInOnePass(int radius) {
    return radius <= passes.tuning().blurs().getLast().maxRadius();
  }

  /** Blurs in one pass or in two. */
  public void blur(DeviceInts pixels, DeviceInts blurred, int width, int height, int radius) {
    if (pixels.length() == 0) {
      return;
    }
    for (Tuning.Blurring sizes : passes.tuning().blurs()) {
      if (radius <= sizes.maxRadius()) {
        TileShape shape = sizes.shape();
        Program fused =
            KernelVariant.of(BlurKernel.class, "fused")
                .shape(shape)
                .bind("radius", radius)
                .bind("vectors", width % 4 == 0)
                .constant("band", shape.items() * BlurKernel.pitch(shape))
                .constant("parts", BlurKernel.sharesParts(shape, radius) ? shape.threads() : 1)
                .on(passes.device());
        passes
            .sequence()
            .dispatch(
                fused
                    .groups(
                        Math.ceilDiv(width, BlurKernel.stripWidth(shape, radius)),
                        Math.ceilDiv(height, shape.items() * sizes.bands()))
                    .args(pixels, blurred, width, height, sizes.bands()));
        return;
      }
    }
    DeviceInts sums = passes.scratch(4 * pixels.length());
    Dispatch columns =
        KernelVariant.of(BlurKernel.class, "columns")
            .on(passes.device())
            .threads(width, Math.ceilDiv(height, BlurKernel.RUN))
            .args(pixels, sums, width, height, radius);
    Dispatch rows =
        KernelVariant.of(BlurKernel.class, "rows")
            .on(passes.device())
            .threads(height, Math.ceilDiv(width, BlurKernel.RUN))
            .args(sums, blurred, width, height, radius);
    passes.sequence().dispatch(columns).dispatch(rows);
  }
}
