package dev.jspirv.frontend.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Ballot;
import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Int4;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Subgroup;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class JvmSubgroupTest {
  private static int[] run(String name, int subgroupSize) {
    int[] out = new int[8];
    JvmKernel.of(JvmSubgroupTest.class, name).withSubgroupSize(subgroupSize).groups(1).run(out);
    return out;
  }

  @Kernel(x = 70)
  static void collectives(Invocation at, int[] values, Int4[] sums, Int4[] others) {
    int i = at.localIndex();
    int value = values[i];
    sums[i] =
        new Int4(
            Subgroup.add(value),
            Subgroup.inclusiveAdd(value),
            Subgroup.exclusiveMin(value),
            (int) Subgroup.max((long) value));
    Ballot odd = Subgroup.ballot(value % 2 != 0);
    others[i] =
        new Int4(
            Subgroup.shuffleXor(value, 1),
            Subgroup.broadcastFirst(value),
            odd.below(Subgroup.lane()).count(),
            Subgroup.elect() ? Subgroup.count() : 0);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 8, 16, 32, 64, 128})
  void collectivesMatchTheirDefinitions(int size) {
    int[] values = new Random(size).ints(70).toArray();
    Int4[] sums = new Int4[70];
    Int4[] others = new Int4[70];
    JvmKernel.of(JvmSubgroupTest.class, "collectives")
        .withSubgroupSize(size)
        .groups(1)
        .run(values, sums, others);
    for (int i = 0; i < 70; i++) {
      int first = i / size * size;
      int[] all = Arrays.copyOfRange(values, first, Math.min(70, first + size));
      int[] below = Arrays.copyOfRange(values, first, i);
      assertThat(sums[i])
          .isEqualTo(
              new Int4(
                  IntStream.of(all).sum(),
                  IntStream.of(below).sum() + values[i],
                  IntStream.of(below).min().orElse(Integer.MAX_VALUE),
                  IntStream.of(all).max().orElseThrow()));
      assertThat(others[i])
          .isEqualTo(
              new Int4(
                  values[i ^ 1],
                  values[first],
                  IntStream.of(below).map(x -> x & 1).sum(),
                  i == first ? Math.ceilDiv(70, size) : 0));
    }
  }

  @Kernel(x = 8)
  static void branches(Invocation at, int[] out) {
    int i = at.localIndex();
    if (i == 7) {
      return;
    }
    int inBranch = i < 2 ? Subgroup.add(1) : Subgroup.add(1);
    out[i] = 10 * inBranch + Subgroup.add(1);
  }

  @Test
  void lanesPartAtABranchAndMeetAfterIt() {
    assertThat(run("branches", 8)).containsExactly(27, 27, 57, 57, 57, 57, 57, 0);
  }

  @Kernel(x = 8)
  static void breaks(Invocation at, int[] out) {
    int i = at.localIndex();
    for (int pass = 0; pass < 8; pass++) {
      if (i / 3 == pass) {
        out[i] = 10 * Subgroup.add(1);
        break;
      }
    }
    out[i] += Subgroup.add(1);
  }

  @Test
  void aCallBeforeABreakStaysInsideTheLoop() {
    assertThat(run("breaks", 8)).containsExactly(38, 38, 38, 38, 38, 38, 28, 28);
  }

  @Kernel(x = 8)
  static void nested(Invocation at, int[] out) {
    for (int outer = 0; outer < 2; outer++) {
      out[at.localIndex()] += countPasses(at.localIndex() % 4);
    }
  }

  private static int countPasses(int passes) {
    int total = 0;
    for (int inner = 0; inner < passes; inner++) {
      total += Subgroup.add(1);
    }
    return total;
  }

  @Test
  void lanesThatLeaveAnInnerLoopWaitForTheOthers() {
    assertThat(run("nested", 4)).containsExactly(0, 6, 10, 12, 0, 6, 10, 12);
  }

  private enum Sign {
    PLUS,
    MINUS
  }

  private record Tally(Sign sign, Int2 counts) {}

  private interface Step {
    Tally apply(Tally tally, int lanes);
  }

  @Kernel(x = 4)
  static void records(Invocation at, Tally[] tallies, Step step) {
    int i = at.localIndex();
    int pass = 0;
    do {
      Int2 index = new Int2(i < 0 ? 0 : i, pass);
      tallies[index.x()] = step.apply(tallies[i], Subgroup.add(1));
    } while (pass++ < i);
  }

  @Test
  void recordsAndOperatorsReachAKernelWithSubgroupCallsInALoop() {
    Tally[] tallies = new Tally[4];
    Arrays.fill(tallies, new Tally(Sign.PLUS, Int2.all(0)));
    Step step = (tally, lanes) -> new Tally(Sign.MINUS, tally.counts().plus(new Int2(1, lanes)));
    JvmKernel.of(JvmSubgroupTest.class, "records").groups(1).run(tallies, step);
    assertThat(tallies[1]).isEqualTo(new Tally(Sign.MINUS, new Int2(2, 7)));
    assertThat(tallies[3]).isEqualTo(new Tally(Sign.MINUS, new Int2(4, 10)));
  }

  @Kernel(x = 4)
  static void floats(Invocation at, float[] values, Float4[] out) {
    float value = values[at.localIndex()];
    out[at.localIndex()] =
        new Float4(
            Subgroup.min(value),
            Subgroup.inclusiveMax(value),
            Subgroup.exclusiveMin(value),
            Subgroup.exclusiveAdd(value));
  }

  @Test
  void floatMinimaFollowJava() {
    Float4[] out = new Float4[4];
    JvmKernel.of(JvmSubgroupTest.class, "floats")
        .groups(1)
        .run(new float[] {-0f, 0f, -2, Float.NaN}, out);
    assertThat(out)
        .containsExactly(
            new Float4(Float.NaN, -0f, Float.POSITIVE_INFINITY, 0),
            new Float4(Float.NaN, 0f, -0f, -0f),
            new Float4(Float.NaN, 0f, -0f, 0),
            new Float4(Float.NaN, Float.NaN, -2, -2));
  }

  @Test
  void aSubgroupCallOutsideAKernelSaysSo() {
    assertThatThrownBy(() -> Subgroup.add(1)).hasMessageContaining("only inside a kernel");
  }
}
