package dev.jspirv.vulkan;

import static dev.jspirv.vulkan.OnDevices.assertFails;
import static dev.jspirv.vulkan.OnDevices.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;

/** Constants that share a SpecId keep their own defaults, and take one value when it is set. */
class SpecializationTest {
  private static final ProgramOptions DEFAULTS = ProgramOptions.defaults();

  /** glslang gives the workgroup's width the default 1, whatever the default of TILE is. */
  private static final SpirvModule SHARING =
      Shaders.glsl(
          """
          layout(constant_id = 3) const uint TILE = 6;
          layout(constant_id = 4) const uint OFFSET = 0;
          layout(local_size_x_id = 3) in;
          layout(binding = 0) buffer Seen { uint seen[]; };
          void main() { uint tile = TILE; seen[ID.x] = OFFSET + tile * 10 + gl_WorkGroupSize.x; }
          """);

  @OnDevices.All
  void theDispatchIsSizedByTheWidthThatTheKernelHas(Device device) {
    assertThat(seen(device, DEFAULTS)).containsOnly(61);
    assertThat(seen(device, DEFAULTS.withConstant("OFFSET", 100))).containsOnly(161);
    assertThat(seen(device, DEFAULTS.withConstant("TILE", 4))).containsOnly(44);
    assertThat(seen(device, DEFAULTS.withConstant(3, 6))).containsOnly(66);
  }

  private static int[] seen(Device device, ProgramOptions options) {
    int[] seen = new int[12];
    device.program(SHARING, options).threads(seen.length).run(seen);
    return seen;
  }

  @OnDevices.All
  void twoNamesOfOneSpecIdCannotBeGivenTwoValues(Device device) {
    SpirvModule module =
        Shaders.edited(
            Shaders.glsl(
                """
                layout(constant_id = 0) const int A = 1;
                layout(constant_id = 1) const int B = 2;
                layout(binding = 0) buffer Seen { int seen[]; };
                void main() { int a = A; seen[0] = a * 10 + B; }
                """),
            "SpecId 1",
            "SpecId 0");
    int[] seen = new int[1];
    device.program(module).groups(1).run(seen);
    assertThat(seen).containsExactly(12);
    ProgramOptions one = DEFAULTS.withConstant("A", 5);
    assertRefused("set only one of them", () -> device.program(module, one.withConstant("B", 6)));
    device.program(module, one).groups(1).run(seen);
    assertThat(seen).containsExactly(55);
  }

  @OnDevices.All
  void defaultsThatLeaveAnArrayEmptyAreRefused(Device device) {
    SpirvModule module =
        Shaders.edited(
            Shaders.glsl(
                """
                layout(constant_id = 0) const int N = 77;
                shared int cells[N - 1];
                void main() { cells[0] = 1; }
                """),
            "OpSpecConstant %int 77",
            "OpSpecConstant %int 1");
    assertFails(DeviceException.Reason.INVALID_MODULE, () -> device.program(module))
        .hasMessageContaining("less than 1");
  }
}
