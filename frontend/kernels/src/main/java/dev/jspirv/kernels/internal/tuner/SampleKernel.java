package dev.jspirv.kernels.internal.tuner;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;

/** Makes the inputs of a trial, and sums up its output. */
final class SampleKernel {
  private SampleKernel() {}

  /** Writes runs of {@code 2^runBits} equal words: {@code ones}, with random bits in a mask. */
  @Kernel(x = 128)
  static void generate(Invocation at, int[] words, int ones, int mask, int runBits) {
    int i = at.globalId().x();
    if (i < words.length) words[i] = ones | (mix(i >> runBits) & mask);
  }

  @Kernel(x = 128)
  static void hash(Invocation at, int[] words, int[] hash) {
    int sum = 0;
    for (int i = at.globalId().x(); i < words.length; i += 128 * at.numWorkgroups().x()) {
      sum += mix(words[i] ^ mix(i));
    }
    Atomics.add(hash, 0, sum);
  }

  private static int mix(int word) {
    int x = (word + 0x9E3779B9) * 0x85EBCA6B;
    x = (x ^ (x >>> 15)) * 0xC2B2AE35;
    x = (x ^ (x >>> 13)) * 0x27D4EB2F;
    return x ^ (x >>> 16);
  }
}
