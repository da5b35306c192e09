package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.internal.tools.Glslang;

class SubgroupBarrierTest {
  private static final SpirvModule ONE_SUBGROUP_WAITS =
      Glslang.compile(
          """
          #version 450
          #extension GL_KHR_shader_subgroup_basic : require
          layout(local_size_x = 64) in;
          layout(binding = 0) buffer Seen { int seen[]; };
          void main() {
            if (gl_SubgroupID == 0) {
              subgroupBarrier();
              if (subgroupElect()) seen[64] = 7;
            }
            memoryBarrierBuffer();
            barrier();
            seen[gl_LocalInvocationIndex] = seen[64];
          }
          """,
          "waits.comp",
          "main",
          TargetEnv.VULKAN_1_1);

  @OnDevices.All
  void isNotTakenForTheWorkgroupsBarrier(Device device) {
    int[] seen = new int[65];
    try (Program program = device.program(ONE_SUBGROUP_WAITS)) {
      program.groups(1).run(seen);
    }
    assertThat(seen).containsOnly(7);
  }
}
