package dev.jspirv.vulkan.checker;

import static dev.jspirv.vulkan.checker.Runs.kinds;
import static dev.jspirv.vulkan.checker.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.checker.Report.Kind;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Barriers, fences and atomics order what they should, and nothing more. */
class OrderingTest {
  /** The last workgroup to finish adds up what all the others wrote. */
  private static final String LAST_ONE_SUMS =
      """
      SIZE(8) BUFFER(0, uint, parts) BUFFER(1, uint, state) shared bool last;
      void main() {
        parts[GID] = GID;
        %s;
        if (LID == 0) { %s; last = ticket == gl_NumWorkGroups.x - 1; }
        %s;
        if (!last || LID != 5) return;
        for (uint i = 0; i < parts.length(); i++) state[1] += parts[i];
      }
      """;

  private static final String FULL =
      "controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer"
          + " | gl_StorageSemanticsShared, gl_SemanticsAcquireRelease)";

  private static void expect(boolean races, String kernel, int groups, int... lengths) {
    for (CheckerOptions options : Runs.variety()) {
      Object[] buffers = IntStream.of(lengths).mapToObj(int[]::new).toArray();
      assertThat(kinds(run(options, kernel, groups, buffers)))
          .as("%s%n%s", options, kernel)
          .isEqualTo(races ? List.of(Kind.DATA_RACE) : List.of());
    }
  }

  private static String lastOneSums(String before, String ticket, String after) {
    return LAST_ONE_SUMS.formatted(before, ticket, after);
  }

  @Test
  void acquireAndReleaseCarryAWholeWorkgroupsWrites() {
    String kernel = lastOneSums(FULL, "uint ticket = atomicAdd(state[0], 1u, ACQ_REL)", FULL);
    expect(false, kernel, 20, 160, 2);
    int[] state = new int[2];
    assertThat(run(kernel, 20, new int[160], state)).isEmpty();
    assertThat(state).containsExactly(20, 159 * 160 / 2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RELAXED",
        "ACQUIRE",
        "RELEASE",
        "gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease"
      })
  void aWeakerAtomicLeavesARace(String ordering) {
    String ticket = "uint ticket = atomicAdd(state[0], 1u, " + ordering + ")";
    expect(true, lastOneSums(FULL, ticket, FULL), 3, 24, 2);
  }

  @Test
  void aBarrierOfSharedMemoryAloneLeavesBuffersUnordered() {
    String ticket = "uint ticket = atomicAdd(state[0], 1u, ACQ_REL)";
    expect(true, lastOneSums("barrier()", ticket, FULL), 3, 24, 2);
    expect(true, lastOneSums(FULL, ticket, "barrier()"), 3, 24, 2);
  }

  @Test
  void fencesAroundARelaxedAtomicSynchronize() {
    String ticket = "uint ticket = atomicAdd(state[0], 1u);";
    String fence = "memoryBarrierBuffer();";
    String both = fence + "barrier()";
    expect(false, lastOneSums(both, fence + ticket + fence, "barrier()"), 5, 40, 2);
    expect(true, lastOneSums(both, fence + ticket, "barrier()"), 5, 40, 2);
    expect(true, lastOneSums("barrier()", fence + ticket + fence, "barrier()"), 5, 40, 2);
  }

  @Test
  void aFenceBeforeABarrierOrdersOnlyWhatCameBeforeIt() {
    String kernel =
        """
        SIZE(70) BUFFER(0, uint, v)
        void main() {
          v[LID] = 1; memoryBarrierBuffer(); v[70 + LID] = 2;
          barrier();
          v[140 + LID] = v[%s - LID];
        }
        """;
    expect(false, kernel.formatted(69), 1, 210);
    expect(true, kernel.formatted(139), 1, 210);
  }

  @Test
  void aBarrierNeverOrdersTwoWorkgroups() {
    String kernel =
        "SIZE(4) BUFFER(0, uint, v) void main() { v[GID] = 1; memoryBarrier(); barrier();"
            + " v[8 + GID] = v[GID ^ %s]; }";
    expect(false, kernel.formatted(3), 2, 16);
    expect(true, kernel.formatted(4), 2, 16);
  }

  @Test
  void aSubgroupBarrierOrdersTheLanesThatTakePart() {
    String kernel =
        """
        SIZE(128) BUFFER(0, uint, v) shared uint s[128];
        void main() {
          s[LID] = 0; barrier();
          s[LID] = 1;
          if (%s) { %s; v[LID] = s[LID ^ %s]; }
        }
        """;
    expect(false, kernel.formatted("true", "subgroupBarrier()", 3), 1, 128);
    expect(true, kernel.formatted("true", "", 3), 1, 128);
    expect(true, kernel.formatted("true", "subgroupBarrier()", 64), 1, 128);
    expect(false, kernel.formatted("LANE < 2", "subgroupBarrier()", 1), 1, 128);
    expect(true, kernel.formatted("LANE < 2", "subgroupBarrier()", 2), 1, 128);
  }

  @Test
  void aLockOrdersItsHolders() {
    String kernel =
        """
        SIZE(16) BUFFER(0, uint, v)
        void main() {
          for (bool done = false; !done; ) {
            if (atomicCompSwap(v[0], 0u, 1u, %s, 0, 0) == 0) {
              v[1] += 1;
              atomicStore(v[0], 0u, RELEASE);
              done = true;
            }
          }
        }
        """;
    for (Schedule fair : List.of(Schedule.SEQUENTIAL, Schedule.INTERLEAVED, Schedule.SHUFFLED)) {
      CheckerOptions options = Runs.QUICK.withSchedule(fair).withSubgroupSize(4);
      int[] state = new int[2];
      assertThat(run(options, kernel.formatted("ACQUIRE"), 10, state)).isEmpty();
      assertThat(state).containsExactly(0, 160);
      assertThat(kinds(run(options, kernel.formatted("RELAXED"), 10, new int[2])))
          .containsExactly(Kind.DATA_RACE);
    }
  }

  @Test
  void anUpdateContinuesAReleaseSequenceAndAStoreEndsIt() {
    String kernel =
        """
        SIZE(1) BUFFER(0, uint, v)
        void main() {
          if (GROUP == 0) { v[1] = 5; atomicStore(v[0], 1u, RELEASE); }
          if (GROUP == 1) %s;
          if (GROUP == 2 && atomicLoad(v[0], ACQUIRE) == 2) v[2] = v[1];
        }
        """;
    CheckerOptions inOrder = Runs.QUICK.withSchedule(Schedule.SEQUENTIAL);
    int[] state = new int[3];
    assertThat(run(inOrder, kernel.formatted("atomicAdd(v[0], 1)"), 3, state)).isEmpty();
    assertThat(state).containsExactly(2, 5, 5);
    assertThat(
            kinds(run(inOrder, kernel.formatted("atomicStore(v[0], 2u, RELAXED)"), 3, new int[3])))
        .containsExactly(Kind.DATA_RACE);
  }

  @Test
  void aFlagInSharedMemoryOrdersTwoSubgroups() {
    String kernel =
        """
        #define SHARED(order) gl_ScopeWorkgroup, gl_StorageSemanticsShared, order
        SIZE(128) BUFFER(0, uint, v) shared uint flag, data;
        void main() {
          if (LID == 0) { flag = 0; data = 0; }
          barrier();
          if (LID == 127) { data = 9; atomicStore(flag, 1u, %s); }
          if (LID == 0) { while (atomicLoad(flag, SHARED(gl_SemanticsAcquire)) == 0) {} v[GROUP] = data; }
        }
        """;
    expect(false, kernel.formatted("SHARED(gl_SemanticsRelease)"), 2, 2);
    expect(true, kernel.formatted("RELAXED"), 2, 2);
  }

  @Test
  void neighbouringBytesDoNotRaceUnlessAViewCoversThem() {
    String bytes = "SIZE(8) BUFFER(0, uint8_t, b) void main() { b[LID] = uint8_t(LID); }";
    byte[] written = new byte[8];
    assertThat(run(bytes, 1, written)).isEmpty();
    assertThat(written).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
    String views =
        "SIZE(2) BUFFER(0, int, v) BUFFER(0, ivec4, wide)"
            + " void main() { if (LID == 0) wide[0] = ivec4(1); else v[%s] = 2; }";
    expect(false, views.formatted(4), 1, 8);
    expect(true, views.formatted(3), 1, 8);
  }

  @Test
  void oneBufferOnTwoBindingsIsOneMemory() {
    String kernel =
        "SIZE(4) BUFFER(0, int, a) BUFFER(1, int, b) void main() { b[LID] = a[LID ^ 1]; }";
    try (Device device = Device.checker()) {
      DeviceInts buffer = device.ints(8);
      Dispatch dispatch = device.program(Glsl.compile(kernel)).groups(1);
      dispatch.run(buffer.slice(0, 4), buffer.slice(4, 4));
      assertThatThrownBy(() -> dispatch.run(buffer, buffer)).hasMessageStartingWith("data race");
    }
  }

  @Test
  void imagesRaceTexelByTexel() {
    String kernel =
        """
        SIZE(4) layout(binding = 0, r8) uniform image2D picture;
        void main() {
          imageStore(picture, ivec2(LID, 1), vec4(1));
          %s; barrier();
          imageStore(picture, ivec2(LID, 0), imageLoad(picture, ivec2(LID ^ 1, 1)));
        }
        """;
    try (Device device = Device.checker(Runs.QUICK.withSchedule(Schedule.SEQUENTIAL))) {
      DeviceImage picture = device.image(TexelFormat.R8, 4, 2);
      device.program(Glsl.compile(kernel.formatted("memoryBarrierImage()"))).groups(1).run(picture);
      Program racy = device.program(Glsl.compile(kernel.formatted("memoryBarrierBuffer()")));
      assertThatThrownBy(() -> racy.groups(1).run(picture))
          .hasMessageStartingWith(
              "data race: k.comp:5: nothing orders two accesses to texel (1, 1) of picture");
    }
  }
}
