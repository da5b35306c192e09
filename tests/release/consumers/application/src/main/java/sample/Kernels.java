package sample;

import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;

final class Kernels {
  private Kernels() {}

  @Kernel(x = 64)
  static void scale(Invocation at, int[] values, int factor) {
    int i = at.globalId().x();
    if (i < values.length) values[i] *= factor;
  }
}
