package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.DeviceException.Reason;

class FullSubgroupsTest {
  private static final SpirvModule COUNT =
      Shaders.glsl(
          """
          layout(local_size_x_id = 0) in;
          layout(binding = 0) buffer B { int lanes[]; };
          void main() { lanes[ID.x] = subgroupAdd(1); }
          """);

  private static final ProgramOptions FULL = ProgramOptions.defaults().withFullSubgroups();

  @OnDevices.All
  void everySubgroupHasAllItsLanes(Device device) {
    int[] lanes = new int[128];
    try (Program program = device.program(COUNT, FULL.withConstant(0, lanes.length))) {
      program.groups(1).run(lanes);
      assertThat(lanes).containsOnly(program.subgroupSize());
    }
  }

  @OnDevices.All
  void aWidthThatLeavesOnePartFullIsRefused(Device device) {
    OnDevices.assertFails(Reason.UNSUPPORTED, () -> device.program(COUNT, FULL.withConstant(0, 67)))
        .hasMessageContainingAll("full subgroups", "67 wide");
  }
}
