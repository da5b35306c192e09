package dev.jspirv.vulkan.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Dispatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * On random scripts of accesses and barriers, the detector agrees with the definition of a race.
 */
class RaceModelTest {
  private static final int GROUPS = 3;
  private static final int GROUP_SIZE = 8;
  private static final int SUBGROUP_SIZE = 4;
  private static final int INVOCATIONS = GROUPS * GROUP_SIZE;
  private static final int PHASES = 4;

  private static final int READ = 1;
  private static final int WRITE = 2;
  private static final int ATOMIC_READ = 3;
  private static final int ATOMIC_UPDATE = 4;

  private static final int SUBGROUP_BARRIER = 1;
  private static final int WORKGROUP_BARRIER = 2;

  private static final String KERNEL =
      """
      SIZE(8) BUFFER(0, int, actions) BUFFER(1, int, barriers) BUFFER(2, int, cell)
      void main() {
        int sink;
        for (uint phase = 0; phase < barriers.length(); phase++) {
          switch (actions[phase * gl_NumWorkGroups.x * 8 + GID]) {
            case 1: sink = cell[0]; break;
            case 2: cell[0] = 1; break;
            case 3: sink = atomicLoad(cell[0], RELAXED); break;
            case 4: atomicAdd(cell[0], 1); break;
          }
          if (barriers[phase] == 1) subgroupBarrier();
          if (barriers[phase] == 2) {
            controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer,
                gl_SemanticsAcquireRelease);
          }
        }
      }
      """;

  @Property(tries = 60, seed = "7")
  void findsARaceExactlyWhenThereIsOne(@ForAll long seed) {
    Random random = new Random(seed);
    Schedule schedule = Schedule.values()[random.nextInt(Schedule.values().length)];
    List<Report> reports = new ArrayList<>();
    CheckerOptions options =
        Runs.QUICK.withSubgroupSize(SUBGROUP_SIZE).withSchedule(schedule).withSeed(seed);
    try (Device device = Device.checker(options.withReportHandler(reports::addAll))) {
      Dispatch dispatch = device.program(Glsl.compile(KERNEL)).groups(GROUPS);
      for (int script = 0; script < 50; script++) {
        int[] barriers = random.ints(PHASES, 0, 3).toArray();
        int[] actions = borderlineScript(random, barriers);
        reports.clear();
        dispatch.run(actions, barriers, new int[1]);
        assertThat(!reports.isEmpty())
            .as("%s and %s", Arrays.toString(actions), Arrays.toString(barriers))
            .isEqualTo(races(actions, barriers));
      }
    }
  }

  /** Accesses that do not race, and then one more that may. */
  private static int[] borderlineScript(Random random, int[] barriers) {
    int[] actions = new int[PHASES * INVOCATIONS];
    int reach =
        List.of(SUBGROUP_SIZE, GROUP_SIZE, GROUP_SIZE + 1, INVOCATIONS).get(random.nextInt(4));
    for (int left = random.nextInt(12); left >= 0; left--) {
      int at = random.nextInt(PHASES) * INVOCATIONS + random.nextInt(reach);
      actions[at] = 1 + random.nextInt(ATOMIC_UPDATE);
      if (left > 0 && races(actions, barriers)) actions[at] = 0;
    }
    return actions;
  }

  private static boolean races(int[] actions, int[] barriers) {
    int[] used = IntStream.range(0, actions.length).filter(i -> actions[i] != 0).toArray();
    for (int a : used) {
      for (int b : used) {
        if (a < b && conflict(actions[a], actions[b]) && !ordered(a, b, barriers)) return true;
      }
    }
    return false;
  }

  private static boolean conflict(int a, int b) {
    boolean writes = a == WRITE || b == WRITE || a == ATOMIC_UPDATE || b == ATOMIC_UPDATE;
    return writes && (a == READ || a == WRITE || b < ATOMIC_READ);
  }

  private static boolean ordered(int a, int b, int[] barriers) {
    int first = a % INVOCATIONS;
    int second = b % INVOCATIONS;
    int strongest = Arrays.stream(barriers, a / INVOCATIONS, b / INVOCATIONS).max().orElse(0);
    return first == second
        || (strongest >= SUBGROUP_BARRIER && first / SUBGROUP_SIZE == second / SUBGROUP_SIZE)
        || (strongest == WORKGROUP_BARRIER && first / GROUP_SIZE == second / GROUP_SIZE);
  }
}
