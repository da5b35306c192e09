package dev.jspirv.vulkan.checker;

import static dev.jspirv.vulkan.checker.Runs.iota;
import static dev.jspirv.vulkan.checker.Runs.kinds;
import static dev.jspirv.vulkan.checker.Runs.only;
import static dev.jspirv.vulkan.checker.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.checker.Report.Id3;
import dev.jspirv.vulkan.checker.Report.Kind;
import org.junit.jupiter.api.Test;

/** Each well-known mistake fails under every schedule, and its correction passes. */
class ClassicMistakesTest {
  private static final String STAGING =
      """
      SIZE(64) BUFFER(0, int, values) shared int tile[64];
      void main() {
        tile[%s] = values[GID];
        barrier();
        values[GID] = tile[63 - LID];
      }
      """;

  private static final String REDUCTION =
      """
      SIZE(64) BUFFER(0, int, values) BUFFER(1, int, sums) shared int part[64];
      void main() {
        part[LID] = values[GID];
        barrier();
        for (uint s = 32; s > 0; s /= 2) {
          if (LID < s) part[LID] += part[LID + s];
          %s
        }
        if (LID == 0) sums[GROUP] = part[0];
      }
      """;

  private static final String BLUR =
      """
      layout(local_size_x = 4, local_size_y = 4) in;
      layout(binding = 0, r32f) readonly uniform image2D source;
      layout(binding = 1, r32f) writeonly uniform image2D target;
      void main() {
        ivec2 p = ivec2(gl_GlobalInvocationID.xy);
        float sum = 0;
        for (int d = -1; d <= 1; d++) sum += imageLoad(source, ivec2(%s, p.y)).x;
        imageStore(target, p, vec4(sum / 3));
      }
      """;

  @Test
  void globalIdIntoSharedMemoryIsRightWithOneWorkgroupAndWrongWithTwo() {
    assertThat(run(STAGING.formatted("GID"), 1, iota(64))).isEmpty();
    Report report = run(STAGING.formatted("GID"), 2, iota(128)).getFirst();
    assertThat(report.toString())
        .matches(
            """
            out of bounds: k.comp:3: index \\d+ is outside tile, whose length is 64
              write at k.comp:3 by invocation \\(\\d+, 0, 0\\), local \\(\\d+, 0, 0\\) of workgroup \\(1, 0, 0\\)
              and 63 more like it\
            """);
    assertThat(report.variable()).contains("tile");
    assertThat(report.index()).hasValue(report.invocation().global().x());
    int[] values = iota(128);
    assertThat(run(STAGING.formatted("LID"), 2, values)).isEmpty();
    assertThat(values).startsWith(63, 62).endsWith(65, 64);
  }

  @Test
  void reductionThatLacksABarrierRaces() {
    for (CheckerOptions options : Runs.variety()) {
      Report race = run(options, REDUCTION.formatted(""), 2, iota(128), new int[2]).getFirst();
      assertThat(race.toString())
          .startsWith("data race: k.comp:6: ")
          .contains("within a workgroup");
      assertThat(race.variable()).contains("part");
      assertThat(race.events()).hasSize(2);
      assertThat(race.events().get(1).invocation()).isNotEqualTo(race.invocation());
      int[] sums = new int[2];
      assertThat(run(options, REDUCTION.formatted("barrier();"), 2, iota(128), sums)).isEmpty();
      assertThat(sums).containsExactly(2016, 2016 + 64 * 64);
    }
  }

  @Test
  void plusEqualsForAnAtomicAddRacesEvenBetweenSingleInvocations() {
    String kernel = "SIZE(1) BUFFER(0, int, bins) void main() { %s; }";
    for (CheckerOptions options : Runs.variety()) {
      Report race =
          only(run(options, kernel.formatted("bins[1] += 1"), 9, new int[2]), Kind.DATA_RACE, 1);
      assertThat(race.summary()).contains("bins[1] from different workgroups");
      assertThat(race.index()).hasValue(1);
      int[] bins = new int[2];
      assertThat(run(options, kernel.formatted("atomicAdd(bins[1], 1)"), 9, bins)).isEmpty();
      assertThat(bins).containsExactly(0, 9);
    }
  }

  @Test
  void blurThatReadsPastTheEdgeIsOutOfBounds() {
    try (Device device = Device.checker(Runs.QUICK.withSchedule(Schedule.SEQUENTIAL))) {
      float[] ramp = new float[32];
      for (int i = 0; i < ramp.length; i++) ramp[i] = 3 * (i % 8);
      DeviceImage source = device.image(TexelFormat.R32F, 8, 4).write(ramp);
      DeviceImage target = device.image(TexelFormat.R32F, 8, 4);
      Program careless = device.program(Glsl.compile(BLUR.formatted("p.x + d")));
      assertThatThrownBy(() -> careless.threads(8, 4).run(source, target))
          .isInstanceOf(CheckerException.class)
          .hasMessageStartingWith(
              "out of bounds: k.comp:7: texel (-1, 0) is outside source, whose size is 8x4")
          .hasMessageContaining("and 7 more like it")
          .hasMessageEndingWith("subgroup size 32, schedule sequential, seed 0, step limit 200000");
      Program clamped = device.program(Glsl.compile(BLUR.formatted("clamp(p.x + d, 0, 7)")));
      clamped.threads(8, 4).run(source, target);
      assertThat(target.readFloats()).startsWith(1, 3, 6, 9, 12, 15, 18, 20);
    }
  }

  @Test
  void missingGuardOnTheLastWorkgroupIsOutOfBounds() {
    String kernel = "SIZE(64) BUFFER(0, int, values) void main() { %s values[GID] = 7; }";
    CheckerOptions inOrder = Runs.QUICK.withSchedule(Schedule.SEQUENTIAL);
    Report report =
        only(run(inOrder, kernel.formatted(""), 2, new int[100]), Kind.OUT_OF_BOUNDS, 1);
    assertThat(report.count()).isEqualTo(28);
    assertThat(report.invocation())
        .isEqualTo(new Report.Invocation(new Id3(100, 0, 0), new Id3(36, 0, 0), new Id3(1, 0, 0)));
    int[] values = new int[100];
    assertThat(run(kernel.formatted("if (GID < values.length())"), 2, values)).isEmpty();
    assertThat(values).containsOnly(7);
  }

  @Test
  void guardThatReturnsBeforeABarrierDiverges() {
    String kernel =
        "SIZE(64) BUFFER(0, int, v) void main() { if (GID >= v.length()) return; barrier(); }";
    for (CheckerOptions options : Runs.variety()) {
      assertThat(run(options, kernel, 1, new int[64])).isEmpty();
      assertThat(kinds(run(options, kernel, 1, new int[42])))
          .containsExactly(Kind.DIVERGENT_BARRIER);
      assertThat(kinds(run(options, kernel, 1, new int[32])))
          .containsExactly(Kind.DIVERGENT_BARRIER);
    }
  }
}
