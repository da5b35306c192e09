package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Kernel;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * {@code ==} on objects whose identity the compiler has lost, and the arrays of references that
 * loops fill.
 */
class EqualsTest {
  static class Point {
    final int x;
    long y;

    Point(int x, long y) {
      this.x = x;
      this.y = y;
    }

    @Override
    public boolean equals(Object o) {
      if (this == o) return true;
      if (o == null || getClass() != o.getClass()) return false;
      Point other = (Point) o;
      return x == other.x && y == other.y;
    }

    @Override
    public int hashCode() {
      return x;
    }
  }

  static final class Marked extends Point {
    Marked(int x) {
      super(x, 0);
    }
  }

  record Id(int n, float weight) {
    @Override
    public boolean equals(Object o) {
      return this == o || (o instanceof Id id && id.n() == n && id.weight == weight);
    }

    @Override
    public int hashCode() {
      return n;
    }
  }

  /** Equal by its number only once it has one. */
  record Entity(int id) {
    @Override
    public boolean equals(Object o) {
      return this == o || (o instanceof Entity other && id != 0 && other.id == id);
    }

    @Override
    public int hashCode() {
      return id;
    }
  }

  static final class Counted {
    int comparisons;

    @Override
    public boolean equals(Object o) {
      if (this == o) return true;
      comparisons++;
      return o instanceof Counted;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  static final class Nil {
    static final Nil ONE = new Nil();

    private Nil() {}
  }

  static final class Twin {
    static final Twin FIRST = new Twin();

    private Twin() {}

    static Twin another() {
      return new Twin();
    }
  }

  @Kernel
  static void localObjects(int[] v) {
    Point first = new Point(1, 0);
    Point point = v[0] > 1 ? new Point(v[1], v[2]) : v[0] > 0 ? first : new Marked(v[1]);
    v[0] = point.equals(first) ? 1 : 0;
    v[1] = Objects.equals(v[2] > 0 ? null : first, point) ? 1 : 0;
    v[2] = point.getClass() == Marked.class ? 1 : 0;
  }

  @Kernel
  static void records(int[] v) {
    Id[] ids = {new Id(1, 0), new Id(v[1], v[2])};
    v[0] = ids[v[0] & 1].equals(ids[0]) ? 1 : 0;
  }

  @Kernel
  static void singletons(int[] v) {
    Object last = new Id(0, 0);
    for (int i = 0; i < v[0]; i++) last = i == 1 ? Nil.ONE : last;
    v[0] = last == Nil.ONE ? 1 : 0;
  }

  @Kernel
  static void filledByLoops(int[] v) {
    int[][] triangle = new int[3][];
    Point[] points = new Point[4];
    for (int i = 0; i < 3; i++) {
      triangle[i] = new int[i + 1];
      for (int j = 0; j <= i && j < v[0]; j++) triangle[i][j] = v[1] + j;
    }
    for (int y = 0; y < 2; y++) {
      if (y == v[2]) continue;
      for (int x = 0; x < 2; x++) {
        if (x > v[0]) break;
        points[2 * y + x] = new Point(x, y + v[1]);
      }
    }
    Point chosen = points[v[1] & 3];
    v[1] = chosen == null ? -1 : chosen.x + (int) chosen.y;
    v[2] = triangle[2][v[0] % 3] + triangle[v[0] % 3].length;
  }

  @ParameterizedTest
  @ValueSource(strings = {"localObjects", "records", "singletons", "filledByLoops"})
  void giveTheJvmsResults(String kernel) {
    for (int[] input : new int[][] {{0, 1, 0}, {1, 1, 0}, {2, 1, 0}, {3, 2, 1}, {2, 3, 5}}) {
      Twice.agree(EqualsTest.class, kernel, 1, input);
    }
  }

  @Kernel
  static void elements(Id[] ids, int[] v) {
    v[0] = ids[v[0]].equals(ids[v[1]]) ? 1 : 0;
  }

  @Test
  void elementsAreComparedByTheirFields() {
    Id[] ids = {new Id(1, 2), new Id(1, 2), new Id(1, Float.NaN), new Id(2, Float.NaN)};
    for (int[] pair : new int[][] {{0, 0}, {0, 1}, {0, 2}, {2, 3}}) {
      for (KernelCompiler compiler : List.of(Twice.PLAIN, Twice.CHECKED)) {
        assertThat(
                (int[])
                    Twice.run(
                        Twice.CHECKER,
                        compiler.compile(EqualsTest.class, "elements"),
                        1,
                        ids,
                        pair)[1])
            .startsWith(ids[pair[0]].equals(ids[pair[1]]) ? 1 : 0);
      }
    }
  }

  @Test
  void checksReportANaNThatLeavesTheAnswerOpen() {
    CompiledKernel kernel = Twice.CHECKED.compile(EqualsTest.class, "elements");
    assertThatThrownBy(
            () -> Twice.run(Twice.CHECKER, kernel, 1, new Id[] {new Id(1, Float.NaN)}, new int[2]))
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessageContaining("with NaN in them");
  }

  @Kernel
  static void theShortcutDecides(int[] v) {
    Entity[] entities = {new Entity(0), new Entity(0)};
    v[0] = entities[v[0]].equals(entities[0]) ? 1 : 0;
  }

  @Kernel
  static void theShortcutSkipsAnEffect(int[] v) {
    Counted first = new Counted();
    v[0] = first.equals(v[0] > 0 ? first : new Counted()) ? first.comparisons : -1;
  }

  @Kernel
  static void aSecondObjectCanBeMade(int[] v) {
    v[0] = (v[0] > 0 ? Twin.FIRST : Twin.another()) == Twin.FIRST ? 1 : 0;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"theShortcutDecides", "theShortcutSkipsAnEffect", "aSecondObjectCanBeMade"})
  void anIdentityThatMattersIsRefused(String kernel) {
    assertThatThrownBy(() -> Twice.PLAIN.compile(EqualsTest.class, kernel))
        .isInstanceOf(KernelRefusedException.class)
        .hasMessageContaining("objects have no identity");
  }

  @Kernel
  static void fillsForTooLong(int[] v) {
    int[][] rows = new int[2][];
    for (int i = 0; i < v[0]; i++) rows[i & 1] = new int[] {i};
    v[0] = rows[0][0];
  }

  @Test
  void aLoopThatOutlastsItsArrayIsRefused() {
    assertThatThrownBy(() -> Twice.PLAIN.compile(EqualsTest.class, "fillsForTooLong"))
        .hasMessageContaining("escapes into an array");
  }
}
