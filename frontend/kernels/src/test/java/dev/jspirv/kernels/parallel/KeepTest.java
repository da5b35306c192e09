package dev.jspirv.kernels.parallel;

import static dev.jspirv.kernels.parallel.Both.CHECKER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernels.Parallel;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.DeviceException;
import java.nio.IntBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeepTest {
  @Test
  void keptArraysComeBackAtTheClose() {
    Both.agree(
        gpu -> {
          float[] values = Both.floats(100);
          int[][] grid = {{1, 2}, {3, 4, 5}};
          try (Parallel.Kept kept = gpu.keep(values, grid)) {
            for (int step = 0; step < 3; step++) {
              gpu.forEach(100, i -> values[i] += grid[1][2]);
              gpu.forEach(2, y -> grid[y][grid[y].length - 1] *= 2);
            }
          }
          return List.of(values, grid);
        });
  }

  @Test
  void onlyWhatLoopsWroteComesBack() {
    int[] read = {1};
    int[] written = {0};
    try (Parallel.Kept outer = CHECKER.keep(read, written)) {
      try (Parallel.Kept inner = CHECKER.keep(written)) {
        read[0] = 2;
        CHECKER.forEach(1, i -> written[i] += read[i]);
        assertThat(written).containsExactly(0);
      }
      assertThat(written).containsExactly(1);
      CHECKER.forEach(1, i -> written[i] += read[i]);
    }
    assertThat(List.of(read[0], written[0])).containsExactly(2, 2);
  }

  @Test
  void aRowOfAKeptArrayCannotTravelOnItsOwn() {
    int[][] grid = new int[2][2];
    int[] row = grid[1];
    try (Parallel.Kept kept = CHECKER.keep(grid)) {
      assertThatThrownBy(() -> CHECKER.forEach(2, i -> row[i] = 1))
          .hasMessageContaining("row shares an array with the kept int array");
    }
  }

  private static void gather(int[] indices, int[] from, int[] to) {
    CHECKER.forEach(to.length, i -> to[i] = from[indices[i]]);
  }

  @Test
  void keptIndicesAreTrustedOnlyUntilALoopWritesThem() {
    int[] indices = {2, 0, 1};
    int[] to = new int[3];
    try (Parallel.Kept kept = CHECKER.keep(indices)) {
      gather(indices, new int[] {7, 8, 9}, to);
      assertThat(to).containsExactly(9, 7, 8);
      assertThatThrownBy(() -> gather(indices, new int[2], to))
          .isInstanceOf(ArrayIndexOutOfBoundsException.class);
      CHECKER.forEach(3, i -> indices[i]++);
      assertThatThrownBy(() -> gather(indices, new int[3], to))
          .isInstanceOf(ArrayIndexOutOfBoundsException.class);
    }
  }

  @Test
  void whatCannotBeKeptIsRefused() {
    assertThatThrownBy(() -> CHECKER.keep("text")).hasMessageContaining("is no array");
    assertThatThrownBy(() -> CHECKER.keep(new int[2][])).hasMessageContaining("has null in it");
    assertThatThrownBy(() -> CHECKER.keep(new FaultsTest.Counter[0]))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("Counter[] holds objects");
    assertThatThrownBy(() -> CHECKER.keep(new int[1], (int[][]) null))
        .hasMessage("an array to keep is null");
  }

  @Test
  void whatIsTooLargeToBindIsRefusedAtOnce() {
    Parallel gpu = Both.driver();
    long most = gpu.device().orElseThrow().info().limits().maxStorageBufferBytes();
    Prerequisites.require(most <= 1 << 27, "a device with small storage buffers");
    int[] large = new int[(int) (most / Integer.BYTES) + 1];
    for (Object data : List.of(large, IntBuffer.wrap(large))) {
      assertThatThrownBy(() -> gpu.keep(data).close())
          .isInstanceOf(DeviceException.class)
          .hasMessageEndingWith("work on it in parts");
    }
  }
}
