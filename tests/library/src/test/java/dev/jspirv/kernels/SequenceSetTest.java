package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Sequence;
import org.junit.jupiter.api.Test;

/** A caller's parameters may be named like those of the library's kernels. */
class SequenceSetTest {
  @Kernel(x = 8)
  static void coarsen(Invocation at, int[] values, int[] keys, int shift) {
    int i = at.globalId().x();
    if (i < keys.length) keys[i] = values[i] >> shift;
  }

  @Test
  void setChangesTheCallersPassAndNoneOfTheLibrarys() {
    try (Device device = Device.checker();
        Sequence sequence = device.sequence()) {
      Program coarsen = device.program(new KernelCompiler().compile(SequenceSetTest::coarsen));
      DeviceInts keys = device.ints(4);
      DeviceInts sums = device.ints(4);
      DeviceInts total = device.ints(1);
      sequence.dispatch(coarsen.threads(4).args(device.ints(4), keys, 0));
      RadixSort.sort(sequence, keys);
      Scan.inclusive(sequence, keys, sums);
      Reduce.of(sequence, keys, total, Operator.INT_SUM);

      sequence.set("values", device.upload(new int[] {4000, 12, 280_000, 8})).set("shift", 2).run();

      assertThat(keys.read()).containsExactly(2, 3, 1000, 70_000);
      assertThat(sums.read()).containsExactly(2, 5, 1005, 71_005);
      assertThat(total.read()).containsExactly(71_005);
      for (int pass = 1; pass < sequence.size(); pass++) {
        int index = pass;
        assertThatIllegalArgumentException()
            .isThrownBy(() -> sequence.set(index, "0", keys))
            .withMessageMatching(".*(are fixed|not a dispatch).*");
      }
    }
  }
}
