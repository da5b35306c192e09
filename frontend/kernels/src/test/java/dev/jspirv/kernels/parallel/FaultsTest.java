package dev.jspirv.kernels.parallel;

import static dev.jspirv.kernels.parallel.Both.CHECKER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.kernels.Parallel;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Exceptions, races and data that a device cannot take. */
class FaultsTest {
  private static void shift(Parallel gpu, int count, int[] from, int by, int[] to) {
    gpu.forEach(count, i -> to[i] = from[i + by]);
  }

  @Test
  void aCheckThatOneCallProvedNeedlessIsBackInTheNext() {
    for (Parallel gpu : List.of(CHECKER, Both.driver())) {
      int[] to = new int[3];
      shift(gpu, 3, new int[] {1, 2, 3, 4}, 1, to);
      assertThat(to).containsExactly(2, 3, 4);
      for (int by : new int[] {2, -1, Integer.MAX_VALUE}) {
        assertThatThrownBy(() -> shift(gpu, 3, new int[4], by, to))
            .isExactlyInstanceOf(ArrayIndexOutOfBoundsException.class)
            .hasMessageContaining("FaultsTest.java:");
      }
      assertThatThrownBy(() -> shift(gpu, 4, new int[9], 0, to))
          .hasMessageContaining("Index 3 out of bounds for length 3");
      assertThat(to).as("nothing comes back after an exception").containsExactly(2, 3, 4);
      shift(gpu, 2, new int[] {7, 8}, 0, to);
      assertThat(to).as("what is not written stays").containsExactly(7, 8, 4);
    }
  }

  @Test
  void aCounterThatWrapsAroundKeepsItsCheck() {
    int[] values = new int[4];
    int from = Integer.MAX_VALUE - 3;
    Parallel.Body body =
        i -> {
          for (int j = from; j < from + 3; j += 2) values[j - from]++;
        };
    assertThatThrownBy(() -> CHECKER.forEach(1, body))
        .hasMessageContaining("Index 4 out of bounds for length 4");
  }

  @Test
  void theRangeOfKeptIntsIsForgottenOnceALoopWritesThem() {
    int[] places = {0, 1};
    int[] values = {5, 6};
    Parallel.LongTerm gather = i -> values[places[i]];
    Parallel.Kept kept = CHECKER.keep(places);
    try (kept) {
      assertThat(CHECKER.sumLongs(2, gather)).isEqualTo(11);
      CHECKER.forEach(2, i -> places[i]++);
      assertThatThrownBy(() -> CHECKER.sumLongs(2, gather))
          .hasMessageContaining("Index 2 out of bounds for length 2");
    }
  }

  @Test
  void aShortRowIsNotReadPastItsEnd() {
    int[][] rows = {{1, 2}, {3}, {4, 5}};
    assertThatThrownBy(() -> CHECKER.forEach(2, 3, (x, y) -> rows[y][x]++))
        .hasMessageContaining("Index 1 out of bounds for length 1");
  }

  @Test
  void aStoreOnSomePathsKeepsTheOtherElements() {
    int[] values = {1, 2, 3, 4};
    CHECKER.forEach(
        4,
        i -> {
          if (i == 2) return;
          values[i] = 0;
        });
    assertThat(values).containsExactly(0, 0, 3, 0);
  }

  @Test
  void aNullCaptureIsNamed() {
    int[] to = {5};
    assertThatThrownBy(() -> shift(CHECKER, 1, null, 0, to))
        .isInstanceOf(NullPointerException.class)
        .hasMessageContaining("FaultsTest.java:")
        .hasMessageEndingWith("null in this call: from");
    assertThat(to).containsExactly(5);
  }

  @Test
  void aNegativeSizeIsRefused() {
    assertThatThrownBy(() -> CHECKER.forEach(2, -3, (x, y) -> {}))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("a loop's size cannot be negative: -3");
    assertThatThrownBy(() -> CHECKER.sumLongs(-1, i -> i))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void dependentIterationsAreARaceAtTheirLine() {
    int[] values = new int[8];
    int line = new Throwable().getStackTrace()[0].getLineNumber() + 1;
    Parallel.Body running = i -> values[i + 1] = values[i] + 1;
    assertThatThrownBy(() -> CHECKER.forEach(7, running))
        .hasMessageContaining("race")
        .hasMessageContaining("FaultsTest.java:" + line)
        .hasMessageContaining("values")
        .hasMessageNotContaining("called from");
    Counter shared = new Counter();
    assertThatThrownBy(() -> CHECKER.sumLongs(2, i -> shared.count++))
        .hasMessageContaining("two accesses to a field of one object")
        .hasMessageNotContaining("called from");
  }

  static final class Counter {
    int count;
  }

  @Test
  void aliasesThatWouldRaceOrGoStaleAreRefused() {
    Counter one = new Counter();
    Counter[] twice = {one, new Counter(), one};
    assertThatThrownBy(() -> CHECKER.forEach(3, i -> twice[i].count++))
        .hasMessageContaining("twice[0] and twice[2] are one object");
    int[] row = new int[2];
    int[][] grid = {row, row};
    assertThatThrownBy(() -> CHECKER.forEach(2, y -> grid[y][0]++))
        .hasMessageContaining("grid[0] and grid[1] are one array");
    assertThatThrownBy(() -> CHECKER.forEach(1, i -> row[1] = grid[0][0]))
        .hasMessageContaining("row is written, and shares an array with grid[]");
  }

  @Test
  void aRefusalHasTheUsersLinesAloneOnEveryRoute() {
    List<Integer> list = Arrays.asList(1);
    for (Parallel gpu : List.of(CHECKER, Parallel.sequential())) {
      assertThatThrownBy(() -> gpu.sumLongs(1, i -> list.get(i)))
          .isInstanceOf(KernelRefusedException.class)
          .hasMessageStartingWith("FaultsTest.java:")
          .hasMessageContaining("cannot use list")
          .hasMessageNotContaining("called from");
    }
  }

  @Test
  void anArrayWhoseLengthIsRefusedIsNotRefusedAgainWhereItIsSorted() {
    int[] out = new int[3];
    Parallel.Body median =
        i -> {
          int[] window = new int[out.length];
          Arrays.sort(window);
          out[i] = window[1];
        };
    assertThatThrownBy(() -> Both.CHECKER.forEach(1, median))
        .hasMessageContaining("the length of a new array")
        .hasMessageNotContaining("Arrays.sort:");
  }
}
