package dev.jspirv.kernels.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernels.Parallel;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Recursion over the host's objects. */
class RecursiveLoopsTest {
  interface Label {
    int code();
  }

  record Plain(int code) implements Label {}

  record Doubled(Label inner) implements Label {
    @Override
    public int code() {
      return 2 * inner.code();
    }
  }

  static final class Nearest {
    int distance = Integer.MAX_VALUE;
    Label label;
  }

  interface Node {
    boolean find(int key, Nearest nearest);
  }

  record Leaf(int key, Label label) implements Node {
    @Override
    public boolean find(int wanted, Nearest nearest) {
      if (Math.abs(key - wanted) >= nearest.distance) return false;
      nearest.distance = Math.abs(key - wanted);
      nearest.label = label;
      return true;
    }
  }

  record Pair(Node left, Node right) implements Node {
    @Override
    public boolean find(int key, Nearest nearest) {
      return left.find(key, nearest) | (right != null && right.find(key, nearest));
    }
  }

  record Many(Node[] children) implements Node {
    @Override
    public boolean find(int key, Nearest nearest) {
      Nearest own = new Nearest();
      own.distance = nearest.distance;
      boolean isFound = false;
      for (Node child : children) isFound |= child.find(key, own);
      if (isFound) {
        nearest.distance = own.distance;
        nearest.label = own.label;
      }
      return isFound;
    }
  }

  static Node tree(int depth, Random random) {
    if (depth == 0) {
      Label label = new Plain(random.nextInt(100));
      while (random.nextBoolean()) label = new Doubled(label);
      return new Leaf(random.nextInt(200), label);
    }
    return random.nextBoolean()
        ? new Pair(tree(depth - 1, random), random.nextInt(4) == 0 ? null : tree(depth - 1, random))
        : new Many(new Node[] {tree(depth - 1, random), tree(0, random), tree(depth - 1, random)});
  }

  @Test
  void virtualCallsFillARecordOfTheCallers() {
    Both.agree(
        loops -> {
          Node root = tree(4, new Random(3));
          int[] found = new int[20];
          loops.forEach(
              found.length,
              i -> {
                Nearest nearest = new Nearest();
                found[i] =
                    root.find(i * 10, nearest)
                        ? nearest.label.code() * 1000 + nearest.distance
                        : -1;
              });
          return found;
        });
  }

  @Test
  void aRowGoesFromOnePassToTheNext() {
    Both.agree(
        gpu -> {
          int[][] rows = {{1, 2}, {30, 50}, null, {700, 1100, 0}, {9000, 8000}};
          int[] first = {3, 4};
          int[] out = new int[2];
          gpu.forEach(
              2,
              x -> {
                int[] previous = null;
                for (int[] row : rows) {
                  if (previous != null && row != null) {
                    out[x] += row[x] - previous[x] + previous.length;
                  }
                  previous = row;
                }
                int[] last = first;
                for (int y = 0; y <= x; y++) {
                  out[x] *= last[x];
                  last = rows[y];
                }
              });
          return out;
        });
  }

  static final class Link {
    final Link next;
    int length;

    Link(Link next) {
      this.next = next;
    }

    int measure() {
      length = next == null ? 1 : next.measure() + 1;
      return length;
    }
  }

  @Test
  void theDepthCanBeRaised() {
    Link[] lists = new Link[2];
    for (int i = 0; i < 100; i++) lists[i % 20 / 19] = new Link(lists[i % 20 / 19]);
    Parallel.Body measure = i -> lists[i].measure();
    assertThatThrownBy(() -> Both.CHECKER.forEach(2, measure))
        .isInstanceOf(StackOverflowError.class);
    assertThat(lists[1].length).isZero();
    Both.CHECKER.withStackDepth(95).forEach(2, measure);
    assertThat(lists).extracting(list -> list.length).containsExactly(95, 5);
    assertThat(lists[0].next.length).isEqualTo(94);
  }
}
