package dev.jspirv.frontend;

import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Mutable objects and local arrays that outlive the pass which made them, or that a path chooses.
 */
class MovedObjectsTest {
  static final class V {
    int x;
    long y;

    V(int x, long y) {
      this.x = x;
      this.y = y;
    }

    static V add(V a, V b) {
      return new V(a.x + b.x, a.y + b.y);
    }

    int hash() {
      return x * 31 + (int) y;
    }
  }

  @Kernel
  static void sum(Invocation at, int[] v) {
    V first = new V(1, 2);
    V sum = first;
    for (int i = 0; i < at.globalId().x(); i++) {
      sum.x++;
      sum = V.add(sum, new V(i, first.x));
    }
    sum.y += 100;
    v[at.globalId().x()] = sum.hash() * 1000 + first.hash();
  }

  @Kernel
  static void aliases(Invocation at, int[] v) {
    V outside = new V(5, 6);
    V previous = null;
    V current = new V(at.globalId().x(), 0);
    V best = current;
    for (int round = 0; round < 3; round++) {
      for (int i = 0; i < at.globalId().x(); i++) {
        if (previous != null) previous.x += best.x;
        current.y += 3;
        if ((current.x + round) % 3 == 0) best = current;
        if (i == 4) best = outside;
        previous = current;
        if (i % 4 == 1) continue;
        current = new V(previous.x + 1, best.y);
      }
      best.y++;
    }
    v[at.globalId().x()] =
        best.hash()
            + 7 * current.hash()
            + (previous == null ? 0 : 11 * previous.hash())
            + outside.hash();
  }

  @Kernel
  static void chosen(Invocation at, int[] v) {
    V a = new V(1, 2);
    V b = new V(3, 4);
    V either = at.globalId().x() % 3 == 0 ? a : at.globalId().x() % 3 == 1 ? b : new V(9, 9);
    either.x += 10;
    a.y++;
    v[at.globalId().x()] = a.hash() + 1000 * b.hash() + either.hash();
  }

  @Kernel
  static void rows(Invocation at, int[] v) {
    int[] previous = new int[5];
    int[] older = previous;
    for (int i = 0; i < at.globalId().x(); i++) {
      int[] current = new int[previous.length];
      current[0] = 1;
      for (int j = 1; j < current.length; j++) current[j] = previous[j - 1] + previous[j];
      older[4]++;
      older = i % 3 == 0 ? current : previous;
      previous = current;
    }
    v[at.globalId().x()] = previous[2] * 100 + older[4];
  }

  @Kernel
  static void grids(Invocation at, int[] v) {
    int[][] grid = {{1, 1}, {1, 0}};
    for (int i = 0; i < at.globalId().x(); i++) {
      int[][] next = new int[2][2];
      for (int r = 0; r < 2; r++) {
        next[r][0] = grid[r][0] + grid[r][1];
        next[r][1] = grid[r][0];
      }
      grid = next;
    }
    v[at.globalId().x()] = grid[0][1];
  }

  @Kernel
  static void random(Invocation at, int[] v) {
    Random random = new Random(at.globalId().x() * 77L);
    int hash =
        random.nextInt()
            + random.nextInt(10)
            + random.nextInt(16)
            + random.nextInt(3, 9)
            + (int) (random.nextLong() >> 20);
    for (int i = 0; i < at.globalId().x(); i++) {
      if (random.nextBoolean()) random = new Random(hash);
      if (i == 3) random.setSeed(5);
      hash = hash * 31 + (int) (random.nextFloat() * 1024) + (int) (random.nextDouble() * 1024);
    }
    v[at.globalId().x()] = hash;
  }

  @Kernel
  static void gaussian(Invocation at, int[] v) {
    Random random = new Random(at.globalId().x());
    v[at.globalId().x()] =
        (int) (random.nextGaussian() * 100) + (int) (random.nextGaussian() * 1000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sum", "aliases", "chosen", "rows", "grids", "random", "gaussian"})
  void agreesWithTheJvm(String kernel) {
    Twice.agree(MovedObjectsTest.class, kernel, 8, (Object) IntStream.range(0, 8).toArray());
  }
}
