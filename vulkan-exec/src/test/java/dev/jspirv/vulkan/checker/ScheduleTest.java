package dev.jspirv.vulkan.checker;

import static dev.jspirv.vulkan.checker.Runs.iota;
import static dev.jspirv.vulkan.checker.Runs.kinds;
import static dev.jspirv.vulkan.checker.Runs.only;
import static dev.jspirv.vulkan.checker.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.checker.Report.Kind;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Schedules, seeds, forward progress, and the faults that end a dispatch. */
class ScheduleTest {
  private static final String ARRIVALS =
      "SIZE(16) BUFFER(0, uint, next) BUFFER(1, uint, order)"
          + " void main() { order[atomicAdd(next[0], 1)] = GID; }";

  /** A single-pass scan of tiles of 8. A status is 1 with an aggregate, and 2 with a prefix. */
  private static final String LOOK_BACK =
      """
      SIZE(8) BUFFER(0, uint, values) BUFFER(1, uint, sums) BUFFER(2, uint, status) BUFFER(3, uint, known)
      shared uint tile, before;
      uint total(uint t) { uint sum = 0; for (uint i = 0; i < 8; i++) sum += values[8 * t + i]; return sum; }
      void main() {
        if (LID == 0) {
          tile = %s;
          known[2 * tile] = total(tile);
          atomicStore(status[tile + 1], 1u, RELEASE);
          before = 0;
          for (uint t = tile, spins = 0; t > 0; ) {
            uint state = atomicLoad(status[t], ACQUIRE);
            if (state == 0 && %s) continue;
            t--;
            before += state == 0 ? total(t) : known[2 * t + state - 1];
            if (state == 2) break;
          }
          known[2 * tile + 1] = before + known[2 * tile];
          atomicStore(status[tile + 1], 2u, RELEASE);
        }
        barrier();
        uint sum = before;
        for (uint i = 0; i < LID; i++) sum += values[8 * tile + i];
        sums[8 * tile + LID] = sum;
      }
      """;

  private static final String TICKET = "atomicAdd(status[0], 1)";

  private static int[] arrivals(CheckerOptions options) {
    int[] order = new int[96];
    assertThat(run(options.withSubgroupSize(4), ARRIVALS, 6, new int[1], order)).isEmpty();
    assertThat(order).containsExactlyInAnyOrder(iota(96));
    return order;
  }

  @Test
  void fixedSchedulesRunUpwardAndDownward() {
    assertThat(arrivals(Runs.QUICK.withSchedule(Schedule.SEQUENTIAL))).isEqualTo(iota(96));
    assertThat(arrivals(Runs.QUICK.withSchedule(Schedule.REVERSED)))
        .isEqualTo(IntStream.range(0, 96).map(i -> 95 - i).toArray());
  }

  @ParameterizedTest
  @EnumSource(names = {"INTERLEAVED", "SHUFFLED", "HOSTILE"})
  void aSeedReplaysARunAndAnotherChangesIt(Schedule schedule) {
    CheckerOptions options = Runs.QUICK.withSchedule(schedule).withSeed(5);
    int[] order = arrivals(options);
    assertThat(arrivals(options)).isEqualTo(order);
    assertThat(arrivals(options.withSeed(6))).isNotEqualTo(order);
    long switches = IntStream.range(1, 96).filter(i -> order[i] / 16 != order[i - 1] / 16).count();
    assertThat(switches).as("changes of workgroup").isGreaterThan(5);
  }

  @Test
  void aReplayDoesNotDependOnWhatTheDeviceRanBefore() {
    try (Device device = Device.checker(Runs.QUICK.withSubgroupSize(4))) {
      Dispatch dispatch = device.program(Glsl.compile(ARRIVALS)).groups(6);
      int[] order = new int[96];
      for (int i = 0; i < 2; i++) dispatch.run(new int[1], order);
      assertThat(order).isEqualTo(arrivals(Runs.QUICK));
    }
  }

  private static List<Kind> scan(
      Schedule schedule, long seed, String tile, String waits, int tiles) {
    int[] sums = new int[8 * tiles];
    CheckerOptions options = Runs.QUICK.withStepLimit(20_000).withSchedule(schedule).withSeed(seed);
    String kernel = LOOK_BACK.formatted(tile, waits);
    List<Report> reports =
        run(
            options,
            kernel,
            tiles,
            iota(sums.length),
            sums,
            new int[tiles + 1],
            new int[2 * tiles]);
    if (reports.isEmpty()) {
      assertThat(sums)
          .isEqualTo(IntStream.range(0, sums.length).map(i -> i * (i - 1) / 2).toArray());
    }
    return kinds(reports);
  }

  @Test
  void aLookBackWithATicketNeedsOnlyThatStartedWorkgroupsProgress() {
    for (Schedule schedule : Schedule.values()) {
      if (schedule != Schedule.HOSTILE) assertThat(scan(schedule, 1, TICKET, "true", 40)).isEmpty();
    }
  }

  @Test
  void aLookBackByWorkgroupIdHangsWhenWorkgroupsStartOutOfOrder() {
    assertThat(scan(Schedule.INTERLEAVED, 1, "GROUP", "true", 40)).isEmpty();
    assertThat(scan(Schedule.REVERSED, 1, "GROUP", "true", 40)).containsExactly(Kind.STEP_LIMIT);
    assertThat(scan(Schedule.SHUFFLED, 1, "GROUP", "true", 40)).containsExactly(Kind.STEP_LIMIT);
  }

  @ParameterizedTest
  @ValueSource(strings = {TICKET, "GROUP"})
  void theHostileScheduleHangsEveryLookBackThatHasNoFallback(String tile) {
    for (int seed = 0; seed < 5; seed++) {
      for (int tiles : new int[] {2, 30}) {
        assertThat(scan(Schedule.HOSTILE, seed, tile, "true", tiles))
            .containsExactly(Kind.STEP_LIMIT);
        assertThat(scan(Schedule.HOSTILE, seed, tile, "++spins < 4", tiles)).isEmpty();
      }
    }
  }

  @Test
  void anEndlessLoopIsNamedRatherThanTheLoopInsideIt() {
    String kernel =
        """
        SIZE(64) BUFFER(0, uint, v)
        void main() {
          for (uint i = 0; i != 5; i += 2) {
            for (uint k = 0; k < 20; k++) v[GID] += k;
            barrier();
          }
        }
        """;
    only(run(kernel, 4, new int[256]), Kind.STEP_LIMIT, 3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (atomicLoad(v[0], ACQUIRE) == 0) {}",
        "if (LID == 0) while (atomicExchange(v[0], 0) == 0) {} barrier();",
        "do { barrier(); if (LID == 0) s = atomicLoad(v[0], RELAXED); barrier(); } while (s == 0);",
        "for (uint i = 0; i != 4; i = (i + 1) % 3) v[GID] = 1;"
      })
  void aLoopThatRepeatsItsStateIsReportedLongBeforeTheLimit(String loop) {
    String kernel = "SIZE(8) BUFFER(0, uint, v) shared uint s; void main() { " + loop + " }";
    for (Schedule schedule : Schedule.values()) {
      CheckerOptions options =
          Runs.QUICK.withSubgroupSize(4).withSchedule(schedule).withStepLimit(Long.MAX_VALUE);
      assertThat(only(run(options, kernel, 3, new int[24]), Kind.STEP_LIMIT, 1).summary())
          .startsWith("this loop can never end");
    }
  }

  @Test
  void waitingForSlowWorkIsNoDeadlock() {
    String kernel =
        """
        SIZE(8) BUFFER(0, uint, v)
        void main() {
          if (GID == 15) {
            for (uint i = 0; i < 9000; i++) atomicLoad(v[0], RELAXED);
            atomicStore(v[0], 1u, RELEASE);
          } else if (GID < 12) {
            while (atomicLoad(v[0], ACQUIRE) == 0) {}
          }
          barrier();
        }
        """;
    assertThat(run(CheckerOptions.defaults().withSubgroupSize(4), kernel, 2, new int[1])).isEmpty();
  }

  @Test
  void anInterruptEndsADispatchAndLeavesTheDeviceUsable() {
    try (Device device = Device.checker()) {
      Dispatch dispatch = device.program(Glsl.compile(ARRIVALS)).groups(1);
      Thread.currentThread().interrupt();
      assertThatThrownBy(() -> dispatch.run(new int[1], new int[16]))
          .hasMessageContaining("interrupted");
      assertThat(Thread.interrupted()).isTrue();
      int[] next = new int[1];
      dispatch.run(next, new int[16]);
      assertThat(next).containsExactly(16);
    }
  }

  @Test
  void aLongLoopEndsWithinTheDefaultLimit() {
    String kernel =
        "SIZE(1) BUFFER(0, uint, v) void main() { for (int i = 0; i < 200000; i++) v[0]++; }";
    int[] passes = new int[1];
    assertThat(run(CheckerOptions.defaults(), kernel, 1, passes)).isEmpty();
    assertThat(passes).containsExactly(200_000);
  }

  @Test
  void barriersInTwoBranchesOrTwoCallsAreDifferent() {
    String kernel =
        """
        SIZE(64) BUFFER(0, uint, v)
        void meet() { barrier(); }
        void main() {
          if (LID < 32) meet();
          else meet();
          v[LID] = 1;
        }
        """;
    Report report = only(run(kernel, 1, new int[64]), Kind.DIVERGENT_BARRIER, 2);
    assertThat(report.summary()).contains("different barriers");
    assertThat(report.events())
        .extracting(event -> event.location().toString())
        .containsExactly("k.comp:2, called from k.comp:4", "k.comp:2, called from k.comp:5");
    only(run(Runs.QUICK.withSubgroupSize(64), kernel, 1, new int[64]), Kind.DIVERGENT_BARRIER, 2);
  }

  @Test
  void oneBarrierInDifferentPassesOfALoopDiverges() {
    String kernel =
        "SIZE(64) BUFFER(0, uint, v) void main() { for (uint i = 0; i < 2; i++)"
            + " if (i == LID / v[0]) barrier(); }";
    assertThat(run(kernel, 1, new int[] {64})).isEmpty();
    Report report = only(run(kernel, 1, new int[] {32}), Kind.DIVERGENT_BARRIER, 1);
    assertThat(report.summary()).contains("different passes");
  }

  @Test
  void optionsOutOfRangeAreRefused() {
    CheckerOptions options = CheckerOptions.defaults();
    for (int size : new int[] {0, 3, 128, Integer.MIN_VALUE}) {
      assertThatThrownBy(() -> options.withSubgroupSize(size))
          .hasMessageContaining("but is " + size);
    }
    assertThatThrownBy(() -> options.withStepLimit(0)).hasMessageContaining("positive");
    assertThatThrownBy(() -> options.withResidentWorkgroups(0)).hasMessageContaining("1 to 1024");
  }
}
