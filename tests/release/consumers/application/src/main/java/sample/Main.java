package sample;

import dev.jspirv.vulkan.Device;
import java.util.Arrays;

public final class Main {
  private Main() {}

  public static void main(String[] args) {
    int[] values = {1, 2, 3};
    try (Device device = Device.auto()) {
      device.program(Main.class, "Kernels.scale.spv").threads(values.length).run(values, 10);
    }
    System.out.println(Arrays.toString(values));
  }
}
