package dev.jspirv.kernels.internal.sort;

import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernels.internal.tile.Bins;

/** The first pass of a counting sort. The passes of a radix sort do the rest. */
final class CountingKernel {
  private CountingKernel() {}

  /** Copies keys that are about to be sorted, checking each, and numbers them if asked to. */
  @Kernel(x = 128, allowOverlap = true)
  static void admit(
      Invocation at, int[] keys, int[] copy, int[] indices, int bins, boolean numbered) {
    int i = at.globalId().x();
    if (i < keys.length) {
      int key = keys[i];
      copy[i] = key;
      if (numbered) {
        indices[i] = i;
      }
      Bins.require(key, bins);
    }
  }
}
