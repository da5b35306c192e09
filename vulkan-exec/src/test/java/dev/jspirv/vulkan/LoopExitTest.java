package dev.jspirv.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import java.util.List;

/** Lanes that leave a loop at different passes each keep what they last computed in it. */
class LoopExitTest {
  private static final String KERNEL =
      """
      layout(local_size_x = 4) in;
      layout(constant_id = 0) const bool hurried = true;
      struct Pair { int first; int rest[2]; };
      layout(binding = 0) buffer A { int counts[]; };
      layout(binding = 1) readonly buffer B { Pair pairs[]; };
      layout(binding = 2) buffer C { int results[]; };
      int search(uint from) {
        for (uint at = from; ; at++) {
          int seen = pairs[at].first;
          if (seen >= 30) return seen;
        }
      }
      void main() {
        uint i = ID.x;
        int x;
        %s
        results[i] = x;
      }
      """;

  /** Each ends with 30, after 4 passes in the first lane and 1 in the last. */
  private static final List<String> LOOPS =
      List.of(
          "do x = 10 * atomicAdd(counts[i], 1); while (x < 30);",
          "uint at = i; do x = pairs[at++].first; while (x < 30);",
          "x = search(i);",
          "uint at = i; Pair p; do p = pairs[at++]; while (p.first < 30); x = p.rest[i % 2];",
          "uint at = i; while (pairs[at].first < 30) at++; x = pairs[at].first;",
          "for (uint at = i; ; at++) { x = 1; if (hurried) break; x = pairs[at].first; if (x > 25) break; }",
          """
          uint at = i;
          do {
            int round = 0;
            do x = pairs[at].rest[round++]; while (round < counts[i] % 2 + 1);
            at++;
          } while (x < 30);""");

  @OnDevices.All
  void aValueFromInsideALoopIsEachLanesOwn(Device device) {
    ProgramOptions patient = ProgramOptions.defaults().withConstant(0, false);
    try (DeviceInts pairs =
        device.upload(new int[] {0, 0, 0, 10, 10, 10, 20, 20, 20, 30, 30, 30})) {
      for (String loop : LOOPS) {
        SpirvModule module = Shaders.glsl(KERNEL.replace("%s", loop), TargetEnv.VULKAN_1_2);
        int[] results = new int[4];
        try (Program program = device.program(module, patient)) {
          program.groups(1).run(new int[] {0, 1, 2, 3}, pairs.untyped(), results);
        }
        assertThat(results).as(loop).containsOnly(30);
      }
    }
  }
}
