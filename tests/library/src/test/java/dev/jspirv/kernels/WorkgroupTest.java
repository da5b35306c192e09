package dev.jspirv.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.frontend.Refusal;
import dev.jspirv.kernel.Int2;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.testkit.Outputs;
import dev.jspirv.testkit.Trial;
import dev.jspirv.testkit.Trials;
import dev.jspirv.testkit.WithDevices;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.ProgramOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@WithDevices
class WorkgroupTest {
  /** No multiple of a subgroup's size. */
  private static final int SIZE = 7 * 10;

  private static final int[] VALUES = new Random(1).ints(SIZE, -100, 100).toArray();

  @Kernel(x = 7, y = 10)
  static void narrow(
      Invocation at,
      int[] values,
      int[] results,
      @Shared(SIZE) int[] ints,
      @Shared(SIZE) float[] floats,
      @Shared(SIZE) Int2[] maps) {
    int x = values[at.localIndex()];
    int first = 13 * at.localIndex();
    results[first] = Workgroup.sum(at, x, ints);
    results[first + 1] = Workgroup.min(at, x, ints);
    results[first + 2] = Workgroup.max(at, x, ints);
    results[first + 3] = Workgroup.inclusiveSum(at, x, ints);
    results[first + 4] = Workgroup.exclusiveSum(at, x, ints);
    results[first + 5] = (int) Workgroup.sum(at, x, floats);
    results[first + 6] = (int) Workgroup.min(at, x, floats);
    results[first + 7] = (int) Workgroup.max(at, x, floats);
    results[first + 8] = (int) Workgroup.inclusiveSum(at, x, floats);
    results[first + 9] = (int) Workgroup.exclusiveSum(at, x, floats);
    Int2 map = new Int2(31, x);
    results[first + 10] = Workgroup.reduce(at, map, maps, WorkgroupTest::then).y();
    results[first + 11] = Workgroup.inclusiveScan(at, map, maps, WorkgroupTest::then).y();
    results[first + 12] =
        Workgroup.exclusiveScan(at, map, maps, new Int2(1, 0), WorkgroupTest::then).y();
  }

  @Kernel(x = SIZE)
  static void wide(
      Invocation at,
      int[] values,
      int[] results,
      @Shared(SIZE) long[] longs,
      @Shared(SIZE) double[] doubles) {
    int x = values[at.localIndex()];
    int first = 10 * at.localIndex();
    results[first] = (int) Workgroup.sum(at, x, longs);
    results[first + 1] = (int) Workgroup.min(at, x, longs);
    results[first + 2] = (int) Workgroup.max(at, x, longs);
    results[first + 3] = (int) Workgroup.inclusiveSum(at, x, longs);
    results[first + 4] = (int) Workgroup.exclusiveSum(at, x, longs);
    results[first + 5] = (int) Workgroup.sum(at, x, doubles);
    results[first + 6] = (int) Workgroup.min(at, x, doubles);
    results[first + 7] = (int) Workgroup.max(at, x, doubles);
    results[first + 8] = (int) Workgroup.inclusiveSum(at, x, doubles);
    results[first + 9] = (int) Workgroup.exclusiveSum(at, x, doubles);
  }

  @Kernel(x = SIZE)
  static void inBuffer(Invocation at, float[] values) {
    values[0] = Workgroup.max(at, 1f, values);
  }

  @Kernel(x = SIZE)
  static void inLocalRecords(Invocation at, int[] results) {
    results[0] = Workgroup.reduce(at, new Int2(1, 2), new Int2[SIZE], WorkgroupTest::then).y();
  }

  @Kernel(x = SIZE)
  static void inEither(Invocation at, long[] results, @Shared(SIZE) long[] shared) {
    results[0] = Workgroup.sum(at, 1L, results.length > 1 ? shared : new long[SIZE]);
  }

  @Kernel(x = SIZE)
  static void inShortRow(
      Invocation at, double[] results, @Shared(value = SIZE, columns = 2) double[][] rows) {
    results[0] = Workgroup.exclusiveSum(at, 1.0, rows[1]);
  }

  @Kernel(x = SIZE)
  static void inBranch(Invocation at, int[] results, @Shared(SIZE) int[] shared) {
    if (at.localIndex() > 3) results[0] = Workgroup.sum(at, 1, shared);
  }

  @Kernel(xFrom = "width")
  static void specialized(
      Invocation at,
      int[] results,
      @Specialized(name = "width", value = 64) int width,
      @Shared(times = "width", value = 2, columns = 64) int[][] rows) {
    results[at.localIndex()] = Workgroup.inclusiveSum(at, 2, rows[1]);
  }

  /** Composes affine maps, which does not commute. */
  private static Int2 then(Int2 first, Int2 second) {
    return new Int2(first.x() * second.x(), first.y() * second.x() + second.y());
  }

  @Test
  void everyOperationAgreesWithALoop(Trials trials) {
    trials.check(trial -> agrees(trial, "narrow", 13));
    trials.check(trial -> agrees(trial, "wide", 10));
  }

  @Test
  void theyRunOnTheJvmToo() {
    try (Trials jvm = Trials.onJvm()) {
      jvm.check(trial -> agrees(trial, "narrow", 13));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "inBuffer, not a @Shared one",
    "inLocalRecords, not a @Shared one",
    "inEither, not a @Shared one",
    "inShortRow, has 2 elements",
    "inBranch, barrier"
  })
  void aWrongCallIsRefusedAtTheCallersLine(String kernel, String problem) {
    List<Refusal> refusals =
        catchThrowableOfType(
                KernelRefusedException.class,
                () -> new KernelCompiler().compile(WorkgroupTest.class, kernel))
            .refusals();

    assertThat(refusals).hasSize(1);
    assertThat(refusals.getFirst().problem()).contains(problem);
    assertThat(refusals.getFirst().line().method()).isEqualTo(kernel);
  }

  @Test
  void aShortArrayThrowsOnTheJvm() {
    try (Trials jvm = Trials.onJvm()) {
      assertThatThrownBy(
              () ->
                  jvm.check(
                      trial ->
                          trial
                              .pass(WorkgroupTest.class, "inShortRow")
                              .groups(1)
                              .run(new double[1])))
          .hasStackTraceContaining("has 2 elements, and the workgroup 70 invocations");
    }
  }

  @Test
  void aRowServesAWorkgroupOfSpecializedSize() {
    int[] results = new int[5];
    try (Device checker = Device.checker()) {
      checker
          .program(
              new KernelCompiler().compile(WorkgroupTest.class, "specialized"),
              ProgramOptions.defaults().withConstant("width", 5))
          .groups(1)
          .run(results);
    }
    assertThat(results).containsExactly(2, 4, 6, 8, 10);
  }

  private static void agrees(Trial trial, String kernel, int each) {
    Outputs out =
        trial.pass(WorkgroupTest.class, kernel).groups(1).run(VALUES, new int[each * SIZE]);
    var all = Arrays.stream(VALUES).summaryStatistics();
    for (int i = 0; i < SIZE; i++) {
      int before = Arrays.stream(VALUES, 0, i).sum();
      int[] five = {(int) all.getSum(), all.getMin(), all.getMax(), before + VALUES[i], before};
      int[] expected =
          Stream.of(five, five, new int[] {hash(SIZE), hash(i + 1), hash(i)})
              .flatMapToInt(Arrays::stream)
              .limit(each)
              .toArray();
      assertThat(Arrays.copyOfRange(out.ints("results"), each * i, each * (i + 1)))
          .isEqualTo(expected);
    }
  }

  private static int hash(int count) {
    return Arrays.stream(VALUES, 0, count).reduce(0, (hash, x) -> 31 * hash + x);
  }
}
