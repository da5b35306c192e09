package sample;

import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.testkit.Compare;
import dev.jspirv.testkit.GpuArbitraries;
import dev.jspirv.testkit.Outputs;
import dev.jspirv.testkit.Trials;
import dev.jspirv.testkit.WithDevices;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

@WithDevices
class SumTest {
  @Kernel(x = 64)
  static void sum(Invocation at, int[] values, int[] total, @Shared(64) int[] sums) {
    int me = at.localIndex();
    int i = at.globalId().x();
    sums[me] = i < values.length ? values[i] : 0;
    for (int half = 32; half > 0; half /= 2) {
      at.barrier();
      if (me < half) sums[me] += sums[me + half];
    }
    if (me == 0) Atomics.add(total, 0, sums[0]);
  }

  @Property(tries = 100, seed = "1")
  void matchesJava(@ForAll("values") int[] values, Trials trials) {
    int[] expected = {IntStream.of(values).sum()};
    trials.check(
        trial -> {
          Outputs out =
              trial.pass(SumTest.class, "sum").threads(values.length).run(values, new int[1]);
          Compare.exact(expected, out.ints("total"));
        });
  }

  @Provide
  Arbitrary<int[]> values() {
    return GpuArbitraries.intArrays(1000);
  }
}
