package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.LargeArray;
import dev.jspirv.kernel.Shared;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.Dispatch;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Kernels that take NIO buffers. */
class HostMemoryTest {
  @Kernel(x = 4)
  static void reverses(
      Invocation at, IntBuffer from, int bias, ByteBuffer to, @Shared(4) int[] tile, int[] seen) {
    int i = at.localIndex();
    tile[i] = from.get(i);
    tile[i] += to.getInt(1 + 4 * i);
    at.barrier();
    to.putInt(1 + 4 * i, tile[3 - i] + bias);
    seen[i] = 100 * to.remaining() + from.limit();
  }

  @Kernel(x = 4)
  static void adds(Invocation at, int[] from, LargeArray<Integer> to) {
    int i = at.localIndex();
    to.set(i, to.get(i) + from[i]);
  }

  private static Dispatch dispatch(Device device, KernelCompiler compiler, String kernel) {
    return device.program(Twice.valid(compiler.compile(HostMemoryTest.class, kernel))).groups(1);
  }

  private static List<Object> reversed(ByteOrder order, Consumer<Object[]> run) {
    ByteBuffer to = ByteBuffer.allocate(20).order(order).putInt(5, 1000).limit(18);
    int[] seen = new int[4];
    run.accept(new Object[] {IntBuffer.wrap(new int[] {1, 2, 3, 4, 5}), 256, to, seen});
    return List.of(to, IntBuffer.wrap(seen));
  }

  @Test
  void buffersAsParametersGiveTheJvmsResult() {
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      for (KernelCompiler compiler : List.of(Twice.PLAIN, Twice.CHECKED)) {
        Dispatch dispatch = dispatch(device, compiler, "reverses");
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
          assertThat(reversed(order, dispatch::run))
              .isEqualTo(
                  reversed(order, JvmKernel.of(HostMemoryTest.class, "reverses").groups(1)::run));
        }
      }
    }
  }

  @Test
  void aFaultBeforeABarrierComesBack() {
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      Dispatch dispatch = dispatch(device, Twice.CHECKED, "reverses");
      assertThatThrownBy(
              () -> dispatch.run(IntBuffer.allocate(4), 0, ByteBuffer.allocate(16), new int[4]))
          .isExactlyInstanceOf(IndexOutOfBoundsException.class)
          .hasMessageContaining("The int at byte 13 out of bounds for length 16");
    }
  }

  @Test
  void theDevicesBuffersStandForThem() {
    Device device = Twice.driver();
    DeviceBytes to = device.upload(ByteBuffer.allocate(21).position(1));
    dispatch(device, Twice.PLAIN, "reverses")
        .run(device.upload(new int[] {1, 2, 3, 4}), 0, to.asInts(), new int[4]);
    assertThat(to.asInts().read()).containsExactly(4 << 8, 3 << 8, 2 << 8, 1 << 8, 0);
  }

  @Test
  void theyStandForArrays() {
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      ByteBuffer all = ByteBuffer.allocateDirect(32).order(ByteOrder.LITTLE_ENDIAN).putInt(4, 7);
      IntBuffer sums = all.slice(16, 16).asIntBuffer().put(1, 10);
      Dispatch adds = dispatch(device, Twice.PLAIN, "adds");
      adds.run(all.slice(0, 16).order(ByteOrder.LITTLE_ENDIAN), sums);
      assertThat(sums).isEqualTo(IntBuffer.wrap(new int[] {0, 17, 0, 0}));

      assertThatThrownBy(() -> adds.run(all, sums))
          .hasMessageContaining("from shares memory with HostMemoryTest.adds: to");
      assertThatThrownBy(() -> adds.run(new int[4], sums.asReadOnlyBuffer()))
          .hasMessageContaining("to is read-only");
      assertThatThrownBy(() -> adds.run(all.asFloatBuffer(), sums))
          .hasMessageContaining("the buffer holds floats");
      assertThatThrownBy(() -> device.sequence().dispatch(adds.args(all, device.ints(4))))
          .hasMessageContaining("from is the host's memory, which a sequence cannot hold");
    }
  }
}
