package dev.jspirv.kernels.parallel;

import static dev.jspirv.kernels.parallel.Both.CHECKER;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.kernel.Length;
import dev.jspirv.kernels.Parallel;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What compiled code takes for granted about the host's data, on data where it does not hold. */
class AssumptionsTest {
  interface Shape {}

  record Disc(int radius) implements Shape {}

  record Tile(int side) implements Shape {}

  record Block(int scale, @Length(2) int[] quants) {}

  static class Cell {}

  static final class Wall extends Cell {}

  static final class Room {
    final Cell[] cells;

    Room(Cell[] cells) {
      this.cells = cells;
    }
  }

  @Test
  void rowsAreSearchedForClassesAndNullsThoughTheCodeOnlyTestsThem() {
    Both.agree(
        gpu -> {
          Shape[][] shapes = {{new Disc(1), new Tile(2), null}};
          Cell[][] cells = {{new Cell(), new Wall(), new Cell()}};
          int[][][] planes = {{null, {1}, null}};
          boolean[][] found = new boolean[4][3];
          gpu.forEach(3, i -> found[0][i] = shapes[0][i] instanceof Disc);
          gpu.forEach(3, i -> found[1][i] = shapes[0][i] == null);
          gpu.forEach(3, i -> found[2][i] = cells[0][i] instanceof Wall);
          gpu.forEach(3, i -> found[3][i] = planes[0][i] == null);
          return found;
        });
  }

  @Test
  void recordsThatAreOnlyTestedMustBeWholeToo() {
    Disc[] discs = {new Disc(1), null};
    assertThatThrownBy(() -> CHECKER.forEach(2, i -> discs[i] = new Disc(discs[i] == null ? 5 : 6)))
        .hasMessage("discs[1] is Disc, but got null");
    Block[][] blocks = {{new Block(1, new int[5])}};
    assertThatThrownBy(() -> CHECKER.sumLongs(1, i -> blocks[0][i].quants().length))
        .hasMessageContaining("quants has @Length(2), but got 5 elements");
  }

  @Test
  void theClassOfAnArrayOrABufferIsNotGuessed() {
    Wall[] walls = {new Wall()};
    Room[] rooms = {new Room(walls)};
    ByteBuffer direct = ByteBuffer.allocateDirect(1);
    ByteBuffer heap = ByteBuffer.allocate(1);
    for (Parallel.LongTerm term :
        List.<Parallel.LongTerm>of(
            i -> rooms[i].cells == walls ? 1 : 0,
            i -> rooms[i].cells instanceof Wall[] ? 1 : 0,
            i -> ((Wall[]) rooms[i].cells).length,
            i -> direct.getClass() == heap.getClass() ? 1 : 0)) {
      assertThatThrownBy(() -> CHECKER.sumLongs(1, term))
          .isInstanceOf(KernelRefusedException.class);
    }
  }

  @Test
  void anArrayInsideARecordCannotAlsoBeWritten() {
    int[] quants = {1, 2};
    Block[] blocks = {new Block(1, quants)};
    IntBuffer view = IntBuffer.wrap(quants);
    String cause = "is also the array `quants` in a record of";
    assertThatThrownBy(() -> CHECKER.sumLongs(1, i -> ++quants[0] + blocks[0].quants()[0]))
        .hasMessageContaining(cause);
    assertThatThrownBy(() -> CHECKER.forEach(1, i -> view.put(0, blocks[0].quants()[0] + 1)))
        .hasMessageContaining(cause);
    try (Parallel.Kept kept = CHECKER.keep(blocks)) {
      assertThatThrownBy(() -> CHECKER.forEach(1, i -> quants[0]++)).hasMessageContaining(cause);
    }
    try (Parallel.Kept kept = CHECKER.keep(quants)) {
      assertThatThrownBy(() -> CHECKER.sumLongs(1, i -> blocks[0].quants()[0]))
          .hasMessageContaining(cause);
    }
    Both.agree(
        gpu -> {
          int[] alike = new int[2];
          gpu.forEach(2, i -> alike[i] = blocks[0].quants()[i] + quants[i]);
          return alike;
        });
  }

  @Test
  void anOperatorSeesWhatLoopsWroteToKeptData() {
    Both.agree(
        gpu -> {
          int[] heights = new int[5000];
          IntBuffer depths = IntBuffer.allocate(50);
          try (Parallel.Kept kept = gpu.keep(heights, depths)) {
            gpu.forEach(5000, i -> heights[i] = -Math.abs(i - 4321));
            gpu.forEach(50, i -> depths.put(i, Math.abs(i - 17)));
            return List.of(
                gpu.reduceInts(5000, 0, i -> i, (a, b) -> heights[a] >= heights[b] ? a : b),
                gpu.reduce(
                    50,
                    new Disc(0),
                    Disc::new,
                    (a, b) -> depths.get(a.radius()) <= depths.get(b.radius()) ? a : b));
          }
        });
  }
}
