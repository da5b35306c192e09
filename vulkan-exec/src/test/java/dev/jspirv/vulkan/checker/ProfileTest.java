package dev.jspirv.vulkan.checker;

import static dev.jspirv.vulkan.checker.Runs.iota;
import static dev.jspirv.vulkan.checker.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.vulkan.checker.internal.report.CountsRecord;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProfileTest {
  private static final String REDUCTION =
      """
      SIZE(256) BUFFER(0, int, v) shared int part[256];
      void main() {
        part[LID] = v[GID]; barrier();
        %s
        if (LID == 0) v[GID] = part[0];
      }
      """;

  private static Profile profile(String kernel, int[] values) {
    List<Profile> profiles = new ArrayList<>();
    assertThat(run(Runs.QUICK.withProfiler(profiles::add), kernel, 1, values)).isEmpty();
    assertThat(profiles).hasSize(1);
    return profiles.getFirst();
  }

  private static Profile.Counts line(Profile profile, int number) {
    return profile.lines().stream()
        .filter(line -> line.location().place().equals("k.comp:" + number))
        .findFirst()
        .orElseThrow()
        .counts();
  }

  private static Profile.Counts reduction(String loop) {
    int[] values = iota(256);
    Profile profile = profile(REDUCTION.formatted(loop), values);
    assertThat(values[0]).isEqualTo(255 * 128);
    return line(profile, 4);
  }

  @Test
  void tellsTheThreeReductionsApart() {
    String upward = "for (uint s = 1; s < 256; s *= 2) { uint i = 2 * s * LID; %s; barrier(); }";
    Profile.Counts modulo =
        reduction(upward.formatted("if (LID % (2 * s) == 0) part[LID] += part[LID + s]"));
    Profile.Counts interleaved = reduction(upward.formatted("if (i < 256) part[i] += part[i + s]"));
    Profile.Counts sequential =
        reduction(
            "for (uint s = 128; s > 0; s /= 2) { if (LID < s) part[LID] += part[LID + s]; barrier(); }");
    // Three accesses, with 4 * 1 + 2 * 3 + 7 + 7 + 7 + 3 + 1 extra passes each.
    assertThat(interleaved.bankConflicts()).isEqualTo(3 * 35);
    assertThat(sequential.bankConflicts()).isZero();
    assertThat(modulo.bankConflicts()).isZero();
    assertThat(modulo.divergentBranches()).isEqualTo(5 * 8 + 4 + 2 + 1);
    assertThat(sequential.divergentBranches()).isEqualTo(5);
  }

  @Test
  void countsStridesAndVectors() {
    Profile profile =
        profile(
            """
            SIZE(32) BUFFER(0, int, v) shared int s[1056]; shared ivec4 wide[32];
            void main() {
              s[32 * LID] = v[LID];
              barrier(); s[33 * LID] = v[32 * LID];
              wide[LID] = ivec4(v[LID + 1]);
            }
            """,
            new int[1024]);
    assertThat(line(profile, 3)).isEqualTo(new CountsRecord(1, 31, 0, 0, 1, 1));
    assertThat(line(profile, 4)).isEqualTo(new CountsRecord(1, 0, 0, 0, 1, 32));
    assertThat(line(profile, 5)).isEqualTo(new CountsRecord(1, 0, 0, 0, 1, 2));
    assertThat(Profile.sum(List.of(profile, profile)).total())
        .isEqualTo(new CountsRecord(6, 62, 0, 0, 6, 70));
    assertThat(profile.toString().lines()).hasSize(5).last().asString().startsWith("total");
  }
}
