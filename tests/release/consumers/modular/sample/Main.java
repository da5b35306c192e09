package sample;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernels.Reduce;
import dev.jspirv.testkit.Compare;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;

/** Uses every library from a named module that opens nothing. */
public final class Main {
  private Main() {}

  @Kernel(x = 4)
  static void bits(Invocation at, int[] values) {
    int i = at.globalId().x();
    values[i] = Integer.bitCount(Math.floorMod(values[i], 16));
  }

  public static void main(String[] args) {
    try (Device device = Device.vulkan()) {
      DeviceInts values = device.upload(new int[] {1, 3, 7, -1});
      device.program(new KernelCompiler().compile(Main::bits)).groups(1).run(values);
      Compare.exact(new int[] {1, 2, 3, 4}, values.read());
      System.out.println(Reduce.sum(values));
    }
  }
}
