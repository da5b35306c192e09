package dev.jspirv.testkit;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Uniform;

/** Kernels for the kit's own tests. */
final class Samples {
  private Samples() {}

  record Range(int low, int high) {}

  @Kernel(x = 64)
  static void keep(
      Invocation at, int[] values, @Uniform Range range, int[] kept, int[] count, int scale) {
    int i = at.globalId().x();
    if (i < values.length && values[i] >= range.low() && values[i] <= range.high()) {
      kept[Atomics.add(count, 0, 1)] = values[i] * scale;
    }
  }

  @Kernel(x = 64)
  static void total(Invocation at, int[] values, int[] result) {
    int i = at.globalId().x();
    if (i < values.length) Atomics.add(result, 0, values[i]);
  }

  /** Right with one workgroup, wrong with two. */
  @Kernel(x = 64)
  static void copyByGlobalId(Invocation at, int[] values, @Shared(64) int[] staged) {
    int i = at.globalId().x();
    if (i >= values.length) return;
    staged[i] = values[i];
    values[i] = staged[i];
  }

  @Kernel(x = 8, y = 8)
  static void dropBlue(Invocation at, Image2D source, Image2D target) {
    int x = at.globalId().x();
    int y = at.globalId().y();
    if (x >= source.width() || y >= source.height()) return;
    Float4 texel = source.load(x, y);
    target.store(x, y, new Float4(texel.x(), texel.y(), 0, texel.w()));
  }
}
