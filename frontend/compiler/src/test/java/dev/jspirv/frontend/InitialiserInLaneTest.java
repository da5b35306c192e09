package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Subgroup;
import org.junit.jupiter.api.Test;

/** On the JVM, the first lane runs a class's initialiser, and must stay with the other lanes. */
class InitialiserInLaneTest {
  static final class Weighted {
    private static final int[] WEIGHTS = weights();

    private static int[] weights() {
      int[] weights = new int[4];
      for (int i = 0; i < weights.length; i++) {
        weights[i] = (i + 1) * (i + 1) - i * (i + 2) + Math.max(i, 0) + Math.min(i, 0);
      }
      return weights;
    }

    @Kernel(x = 4)
    static void sum(Invocation at, int[] sums) {
      int lane = at.localIndex();
      int sum = Subgroup.add(1);
      for (int i = 0; i < 2; i++) sum += Subgroup.add(WEIGHTS[lane]);
      sums[lane] = sum;
    }
  }

  @Test
  void itsLoopsDoNotPartTheSubgroup() {
    int[] sums = new int[4];
    JvmKernel.of(Weighted.class, "sum").withSubgroupSize(4).groups(1).run(sums);
    assertThat(sums).containsOnly(24);
  }
}
