package dev.jspirv.bench.library;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Subgroup;

/** A copy and a sum as a user would write them, to show what the compiler and runtime cost. */
final class PlainKernels {
  static final int THREADS = 256;
  static final int SUM_VECTORS = 16;

  private PlainKernels() {}

  @Kernel(x = THREADS)
  static void copy(Invocation at, Int4[] from, Int4[] to) {
    int i = at.globalId().x();
    if (i < from.length) {
      to[i] = from[i];
    }
  }

  @Kernel(x = THREADS)
  static void sum(Invocation at, int[] values, int[] result, @Shared(1) int[] total) {
    if (at.localIndex() == 0) {
      total[0] = 0;
    }
    at.barrier();
    int first = at.workgroupId().x() * THREADS * SUM_VECTORS + at.localIndex();
    int sum = 0;
    for (int step = 0; step < SUM_VECTORS; step++) {
      int i = first + step * THREADS;
      if (i < values.length / 4) {
        sum += Int4.load(values, i).sum();
      }
    }
    sum = Subgroup.add(sum);
    if (Subgroup.elect()) {
      Atomics.add(total, 0, sum);
    }
    at.barrier();
    if (at.localIndex() == 0) {
      Atomics.add(result, 0, total[0]);
    }
  }
}
