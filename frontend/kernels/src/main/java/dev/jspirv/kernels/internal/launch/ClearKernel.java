package dev.jspirv.kernels.internal.launch;

import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;

/** Zeroes a buffer. */
final class ClearKernel {
  private ClearKernel() {}

  @Kernel(x = 128)
  static void clear(Invocation at, int[] words) {
    if (at.globalId().x() < words.length) words[at.globalId().x()] = 0;
  }
}
