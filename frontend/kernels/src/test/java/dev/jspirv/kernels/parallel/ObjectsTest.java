package dev.jspirv.kernels.parallel;

import static dev.jspirv.kernels.parallel.Both.agree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.kernels.Parallel;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Arrays of objects, and objects that refer to each other. */
class ObjectsTest {
  static class Key {
    final int n;

    Key(int n) {
      this.n = n;
    }

    @Override
    public boolean equals(Object o) {
      return this == o || (o != null && getClass() == o.getClass() && ((Key) o).n == n);
    }

    @Override
    public int hashCode() {
      return n;
    }
  }

  @Test
  void equalsMayBeginWithAShortcut() {
    Both.agree(
        gpu -> {
          Key wanted = new Key(2);
          Key[] keys = {wanted, new Key(2), new Key(3), null, new Key(2) {}};
          int[] found = new int[keys.length];
          gpu.forEach(
              keys.length,
              i ->
                  found[i] =
                      (wanted.equals(keys[i]) ? 1 : 0)
                          + (Objects.equals(keys[i], keys[1]) ? 2 : 0)
                          + (wanted.equals(new Key(i)) ? 4 : 0));
          return found;
        });
  }

  record Vec(float x, double y) {
    Vec plus(Vec other) {
      return new Vec(x + other.x, y + other.y);
    }
  }

  enum State {
    IDLE,
    MOVING
  }

  static class Particle {
    final String name;
    Vec position;
    Vec velocity = new Vec(1, -2);
    State state = State.IDLE;
    long age = 1L << 35;
    byte hits;
    Particle partner;

    Particle(int i) {
      name = "p" + i;
      position = new Vec(i, -i);
    }

    void move() {
      position = position.plus(velocity);
      state = State.MOVING;
      age++;
      hits -= 100;
    }
  }

  static final class Frozen extends Particle {
    final int[] log = new int[2];

    Frozen(int i) {
      super(i);
    }

    @Override
    void move() {
      log[1] += 7;
    }
  }

  private static Particle[] particles(int count) {
    return IntStream.range(0, count).mapToObj(Particle::new).toArray(Particle[]::new);
  }

  private static Particle[] moved(Parallel gpu, Particle[] all) {
    gpu.forEach(
        all.length,
        i -> {
          if (all[i] != null) all[i].move();
        });
    return all;
  }

  @Test
  void fieldsAreWrittenBackInPlaceWhateverClassesTurnUp() {
    agree(
        gpu ->
            List.of(
                moved(gpu, particles(5)),
                moved(gpu, new Particle[] {new Frozen(1), null, new Particle(2), new Frozen(3)}),
                moved(gpu, particles(2))));
  }

  @Test
  void objectsKeepTheirIdentity() {
    Particle[] all = particles(4);
    Particle[] before = all.clone();
    Particle chosen = all[2];
    Vec velocity = chosen.velocity;
    Particle[] reversed = new Particle[4];
    Both.CHECKER.forEach(
        4,
        i -> {
          reversed[3 - i] = all[i];
          all[i].partner = all[i] == chosen ? null : chosen;
        });
    assertThat(all).containsExactly(before);
    assertThat(reversed).containsExactly(all[3], all[2], all[1], all[0]);
    assertThat(all)
        .extracting(particle -> particle.partner)
        .containsExactly(chosen, chosen, null, chosen);
    assertThat(chosen.velocity).isSameAs(velocity);
  }

  static final class Search {
    boolean found;
    int[] values = Both.ints(20);
  }

  @Test
  void aCapturedObjectsFieldCanBeWritten() {
    agree(
        gpu -> {
          Search search = new Search();
          int wanted = search.values[11];
          gpu.forEach(
              20,
              i -> {
                if (i == 11 && search.values[i] == wanted) search.found = true;
              });
          return search;
        });
  }

  record Tree(int key, Tree left, Tree right) {
    static Tree of(int from, int to) {
      int middle = (from + to) / 2;
      return from >= to ? null : new Tree(middle * 3, of(from, middle), of(middle + 1, to));
    }
  }

  private static int[] depths(Parallel gpu, Tree root) {
    int[] depths = new int[30];
    gpu.forEach(
        depths.length,
        key -> {
          for (Tree node = root;
              node != null && node.key() != key;
              node = key < node.key() ? node.left() : node.right()) {
            depths[key]++;
          }
        });
    return depths;
  }

  @Test
  void treesOfAnySizeAreWalked() {
    agree(
        gpu ->
            List.of(
                depths(gpu, Tree.of(0, 10)),
                depths(gpu, Tree.of(0, 1000)),
                depths(gpu, Tree.of(0, 1)),
                depths(gpu, null)));
  }

  interface Shape {
    float area();
  }

  record Square(float side) implements Shape {
    @Override
    public float area() {
      return side * side;
    }
  }

  record Polygon(float[] strips) implements Shape {
    @Override
    public float area() {
      float sum = 0;
      for (int i = 0; strips != null && i < strips.length; i++) sum += strips[i];
      return sum;
    }
  }

  @Test
  void anOpenInterfaceTakesTheClassesThatAreThere() {
    agree(
        gpu -> {
          Shape[] shapes = {
            new Square(2), new Polygon(new float[] {1, 2}), new Polygon(null), new Square(2)
          };
          float[] areas = new float[4];
          gpu.forEach(
              4,
              i ->
                  areas[i] =
                      shapes[i].area()
                          + (shapes[i] instanceof Square square && square.equals(shapes[0])
                              ? 100
                              : 0));
          return areas;
        });
  }

  sealed interface Task {
    record Waiting() implements Task {}

    record Done(long result, Vec where) implements Task {}
  }

  static final class Worker {
    Task task;
    Vec home;
  }

  @Test
  void fieldsTakeNewValuesOfSealedTypesAndNull() {
    agree(
        gpu -> {
          Worker[] workers = {new Worker(), new Worker(), new Worker()};
          workers[0].task = new Task.Waiting();
          workers[1].task = new Task.Done(4, new Vec(1, 2));
          workers[1].home = new Vec(5, 6);
          gpu.forEach(
              3,
              i -> {
                Worker worker = workers[i];
                Task before = worker.task;
                worker.task =
                    before instanceof Task.Waiting
                        ? new Task.Done(-9, new Vec(i, i))
                        : before == null ? new Task.Waiting() : null;
                worker.home = before instanceof Task.Done done ? null : new Vec(7, i);
              });
          return workers;
        });
  }

  @Test
  void raggedRowsMayBeEmptyNullOrShared() {
    agree(
        gpu -> {
          int[] shared = {4, 5};
          int[][] rows = {{1, 2, 3}, {}, shared, null, shared};
          Vec[][] points = {{new Vec(1, 2)}, {}, {new Vec(3, 4), new Vec(5, 6)}, {}, {}};
          int[] sums = new int[rows.length];
          gpu.forEach(
              rows.length,
              y -> {
                for (int x = 0; rows[y] != null && x < rows[y].length; x++) sums[y] += rows[y][x];
                for (int x = 0; x < points[y].length; x++) {
                  points[y][x] = points[y][x].plus(new Vec(y, x));
                }
              });
          return List.of(sums, points);
        });
  }
}
