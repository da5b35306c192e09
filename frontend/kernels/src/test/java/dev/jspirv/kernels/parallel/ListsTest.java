package dev.jspirv.kernels.parallel;

import static dev.jspirv.kernels.parallel.Both.CHECKER;
import static dev.jspirv.kernels.parallel.Both.agree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.KernelRefusedException;
import dev.jspirv.kernels.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A captured list is read as an array of its elements. */
class ListsTest {
  static final class Body {
    final int mass;
    int pull;

    Body(int mass) {
      this.mass = mass;
    }
  }

  static final class Galaxy {
    final List<Body> bodies = new ArrayList<>();

    void attract(int i) {
      Body own = bodies.get(i);
      for (Body other : bodies) {
        if (other != own) own.pull += other.mass;
      }
    }
  }

  @Test
  void objectsAreWrittenInPlaceAndTheListIsReadAtEachCall() {
    agree(
        gpu -> {
          Galaxy galaxy = new Galaxy();
          for (int mass = 1; mass < 5; mass++) {
            gpu.forEach(galaxy.bodies.size(), galaxy::attract);
            galaxy.bodies.add(new Body(mass));
          }
          return galaxy;
        });
  }

  interface Shape {
    int area();
  }

  record Square(int side) implements Shape {
    @Override
    public int area() {
      return side * side;
    }
  }

  record Strip(int area) implements Shape {}

  private static long total(Parallel gpu, List<Shape> shapes) {
    return gpu.sumLongs(
        2,
        i -> {
          if (shapes.isEmpty()) return -1;
          int[] sum = {shapes.getFirst().area() - 3 * shapes.getLast().area() + shapes.size()};
          shapes.forEach(shape -> sum[0] += shape instanceof Strip ? i : shape.area());
          return sum[0];
        });
  }

  @Test
  void oneBodyTakesListsOfOneClassOfSeveralAndOfNone() {
    agree(
        gpu ->
            List.of(
                total(gpu, List.of()),
                total(gpu, List.of(new Square(2))),
                total(gpu, List.of(new Strip(5), new Strip(6))),
                total(gpu, Stream.<Shape>of(new Square(3), new Strip(7), new Square(4)).toList())));
  }

  @Test
  void boxesAndRows() {
    agree(
        gpu -> {
          List<Integer> steps = List.of(1000, 2, 3);
          List<int[]> rows = List.of(new int[] {1}, new int[] {2, 3});
          gpu.forEach(2, y -> rows.get(y)[y] += steps.get(y));
          return rows;
        });
  }

  @Test
  void aBadIndexThrows() {
    List<Integer> steps = new ArrayList<>(List.of(1, 2));
    assertThatThrownBy(() -> CHECKER.sumLongs(3, i -> steps.get(i)))
        .isExactlyInstanceOf(IndexOutOfBoundsException.class)
        .hasMessageStartingWith("ListsTest.java:")
        .hasMessageContaining("Index 2 out of bounds for length 2");
  }

  @Test
  void whatWouldChangeAListOrMissAChangeIsRefused() {
    List<Integer> steps = new ArrayList<>(List.of(1, 2));
    Integer[] behind = {1, 2};
    List<Integer> view = Arrays.asList(behind);
    List<Parallel.Body> bodies =
        List.of(
            i -> steps.add(i),
            i -> {
              var cursor = steps.iterator();
              if (cursor.next() == 1) cursor.remove();
            },
            i -> behind[i] = view.get(i));
    for (Parallel.Body body : bodies) {
      assertThatThrownBy(() -> CHECKER.forEach(1, body)).isInstanceOf(KernelRefusedException.class);
    }
    assertThat(steps).containsExactly(1, 2);
  }
}
