package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;

/** Copies a matrix, and fills each row with zeros to a whole number of 16-byte vectors. */
final class PadKernel {
  private PadKernel() {}

  @Kernel(x = 128)
  static void floats(Invocation at, int[] from, Int4[] to, int length) {
    int vector = at.globalId().x();
    if (vector >= to.length) return;
    int width = Format.F32.vectors(length);
    int start = vector / width * length;
    int first = vector % width * 4;
    int[] words = new int[4];
    for (int i = 0; i < 4; i++) {
      Hints.unroll();
      if (first + i < length) words[i] = from[start + first + i];
    }
    to[vector] = new Int4(words[0], words[1], words[2], words[3]);
  }

  @Kernel(x = 128)
  static void shorts(Invocation at, short[] from, Int4[] to, int length) {
    int vector = at.globalId().x();
    if (vector >= to.length) return;
    int width = Format.F16.vectors(length);
    int start = vector / width * length;
    int first = vector % width * 8;
    int[] words = new int[4];
    for (int i = 0; i < 8; i++) {
      Hints.unroll();
      int bits = from[start + Math.min(first + i, length - 1)] & 0xFFFF;
      words[i / 2] |= first + i < length ? bits << (i % 2 * 16) : 0;
    }
    to[vector] = new Int4(words[0], words[1], words[2], words[3]);
  }
}
