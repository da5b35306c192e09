package dev.jspirv.vulkan.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Dispatch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** On random chains of releases, acquires, fences and barriers, it agrees with happens-before. */
class ReleaseModelTest {
  private static final int GROUP_SIZE = 3;
  private static final int SUBGROUP_SIZE = 2;
  private static final int GROUPS = 2;
  private static final int INVOCATIONS = GROUPS * GROUP_SIZE;
  private static final int PHASES = 8;
  private static final int EVENTS = PHASES * INVOCATIONS;

  private static final int READ = 1;
  private static final int WRITE = 2;

  // Updates of a flag: 3 is relaxed, 4 to 6 have an ordering, and 7 and 8 have a fence instead.
  private static final int RELAXED = 3;
  private static final Set<Integer> RELEASING = Set.of(4, 6, 7);
  private static final Set<Integer> ACQUIRING = Set.of(5, 6, 8);
  private static final int FENCE_BEFORE = 7;
  private static final int FENCE_AFTER = 8;

  private static final String KERNEL =
      """
      SIZE(3) BUFFER(0, int, actions) BUFFER(1, int, barriers) BUFFER(2, int, cell)
      BUFFER(3, int, flags) BUFFER(4, int, turns)
      void main() {
        for (uint phase = 0; phase < barriers.length(); phase++) {
          uint at = phase * 6 + GID, flag = at % 5 % 2;
          int action = actions[at], turn = 0;
          if (action == 7) memoryBarrier(RELEASE);
          switch (action) {
            case 0: break;
            case 1: turn = cell[0]; break;
            case 2: cell[0] = 1; break;
            case 4: turn = atomicAdd(flags[flag], 1, RELEASE); break;
            case 5: turn = atomicAdd(flags[flag], 1, ACQUIRE); break;
            case 6: turn = atomicAdd(flags[flag], 1, ACQ_REL); break;
            default: turn = atomicAdd(flags[flag], 1);
          }
          if (action == 8) memoryBarrier(ACQUIRE);
          turns[at] = turn;
          if (barriers[phase] == 1) subgroupBarrier();
          if (barriers[phase] == 2) {
            controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer,
                gl_SemanticsAcquireRelease);
          }
        }
      }
      """;

  @Property(tries = 40, seed = "13")
  void findsARaceExactlyWhenNoChainOrdersTheAccesses(@ForAll long seed) {
    Random random = new Random(seed);
    Schedule schedule = Schedule.values()[random.nextInt(Schedule.values().length)];
    List<Report> reports = new ArrayList<>();
    CheckerOptions options =
        Runs.QUICK.withSubgroupSize(SUBGROUP_SIZE).withSchedule(schedule).withSeed(seed);
    Set<Boolean> outcomes = new HashSet<>();
    try (Device device = Device.checker(options.withReportHandler(reports::addAll))) {
      Dispatch dispatch = device.program(Glsl.compile(KERNEL)).groups(GROUPS);
      for (int script = 0; script < 100; script++) {
        int[] barriers = random.ints(PHASES, -3, 3).toArray();
        int[] actions = random.ints(EVENTS, -3, 9).map(a -> a < RELAXED ? 0 : a).toArray();
        int[] accesses = random.ints(0, EVENTS).distinct().limit(2 + random.nextInt(2)).toArray();
        for (int at : accesses) actions[at] = at == accesses[0] ? WRITE : READ + random.nextInt(2);
        int[] turns = new int[EVENTS];
        reports.clear();
        dispatch.run(actions, barriers, new int[1], new int[2], turns);
        boolean races = races(accesses, actions, happensBefore(actions, barriers, turns));
        assertThat(!reports.isEmpty()).as("script %s", script).isEqualTo(races);
        outcomes.add(races);
      }
    }
    assertThat(outcomes).hasSize(2);
  }

  private static boolean races(int[] accesses, int[] actions, long[] later) {
    for (int a : accesses) {
      for (int b : accesses) {
        boolean ordered = a == b || (later[a] >>> b & 1) != 0 || (later[b] >>> a & 1) != 0;
        if (actions[a] == WRITE && !ordered) return true;
      }
    }
    return false;
  }

  /** For each event, those that happen after it. */
  private static long[] happensBefore(int[] actions, int[] barriers, int[] turns) {
    long[] later = new long[EVENTS];
    for (int a = 0; a < EVENTS; a++) {
      for (int b = 0; b < EVENTS; b++) {
        if (b / INVOCATIONS == a / INVOCATIONS + 1 && meet(a, b, barriers)) later[a] |= 1L << b;
        if (actions[a] < RELAXED || actions[b] < RELAXED) continue;
        if (a % 5 % 2 != b % 5 % 2 || turns[a] >= turns[b]) continue;
        int release = releaseOf(a, actions);
        int acquire = acquireOf(b, actions);
        if (release >= 0 && acquire < EVENTS) later[release] |= 1L << acquire;
      }
    }
    for (int via = 0; via < EVENTS; via++) {
      for (int a = 0; a < EVENTS; a++) {
        if ((later[a] >>> via & 1) != 0) later[a] |= later[via];
      }
    }
    return later;
  }

  private static boolean meet(int a, int b, int[] barriers) {
    int first = a % INVOCATIONS;
    int second = b % INVOCATIONS;
    int barrier = barriers[a / INVOCATIONS];
    if (first == second) return true;
    if (first / GROUP_SIZE != second / GROUP_SIZE) return false;
    boolean oneSubgroup = first % GROUP_SIZE / SUBGROUP_SIZE == second % GROUP_SIZE / SUBGROUP_SIZE;
    return barrier == 2 || (barrier == 1 && oneSubgroup);
  }

  /** The update itself, or the last event before it in its invocation with a release fence. */
  private static int releaseOf(int update, int[] actions) {
    if (RELEASING.contains(actions[update])) return update;
    int at = update;
    while (at >= 0 && actions[at] != FENCE_BEFORE) at -= INVOCATIONS;
    return at;
  }

  private static int acquireOf(int update, int[] actions) {
    if (ACQUIRING.contains(actions[update])) return update;
    int at = update;
    while (at < EVENTS && actions[at] != FENCE_AFTER) at += INVOCATIONS;
    return at;
  }
}
