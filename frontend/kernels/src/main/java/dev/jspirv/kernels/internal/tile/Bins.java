package dev.jspirv.kernels.internal.tile;

import dev.jspirv.kernel.Invocation;

/** Counters with one bin for each key or digit. */
public final class Bins {
  private Bins() {}

  /** Returns the key, and throws if there is no bin for it. */
  public static int require(int key, int bins) {
    if (key < 0 || key >= bins) {
      throw new IllegalArgumentException("the key " + key + " is outside the " + bins + " bins");
    }
    return key;
  }

  /** Zeroes shared bins, and waits for the workgroup. */
  public static void clear(Invocation at, int[] bins, int length, int threads) {
    for (int i = at.localIndex(); i < length; i += threads) {
      bins[i] = 0;
    }
    at.sharedBarrier();
  }
}
