package dev.jspirv.kernels.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Length;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.vulkan.DeviceRecords;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Enums and sealed interfaces, as elements and as fields. */
class ValuesTest {
  enum Suit {
    CLUBS,
    HEARTS {
      @Override
      int worth() {
        return 10;
      }
    },
    SPADES;

    int worth() {
      return 1;
    }
  }

  record Card(Suit suit, int rank) {}

  sealed interface Shape {}

  record Circle(float radius, Suit suit) implements Shape {}

  record Box(long width, Card card) implements Shape {}

  record None() implements Shape {}

  record Placed(int x, Shape shape) {}

  private static final Shape NONE = new None();

  @Test
  void enumsAreElementsAndComponents() {
    Both.agree(
        gpu -> {
          Suit[] suits = {Suit.HEARTS, null, Suit.SPADES, Suit.CLUBS};
          Suit[][] next = new Suit[2][4];
          Card[] cards = new Card[4];
          gpu.forEach(
              4,
              i -> {
                cards[i] = new Card(suits[i], suits[i] == null ? 0 : suits[i].worth());
                if (i > 0) next[i % 2][i] = Suit.values()[i - 1];
                suits[i] = i == 0 ? null : Suit.HEARTS;
              });
          long hearts = gpu.sumLongs(4, i -> cards[i].suit() == Suit.HEARTS ? cards[i].rank() : 0);
          return List.of(suits, next, cards, hearts);
        });
  }

  @Test
  void aRecordWithAnEnumLiesInADeviceBuffer() {
    for (Parallel gpu : List.of(Both.CHECKER, Both.driver())) {
      Card[] given = {new Card(Suit.HEARTS, 2), new Card(null, 3)};
      try (DeviceRecords<Card> cards = gpu.device().orElseThrow().upload(given)) {
        gpu.forEach(
            2, i -> cards.set(i, new Card(cards.get(i).suit() == null ? Suit.SPADES : null, i)));
        assertThat(cards.read()).containsExactly(new Card(null, 0), new Card(Suit.SPADES, 1));
      }
    }
  }

  static Shape grown(Shape shape, int by) {
    return switch (shape) {
      case null -> NONE;
      case Circle(float radius, Suit suit) -> new Box((long) radius << 33, new Card(suit, by));
      case Box box -> new Circle(box.width() + by, box.card().suit());
      case None none -> null;
    };
  }

  private static Shape[] shapes() {
    Circle twice = new Circle(2, Suit.HEARTS);
    return new Shape[] {twice, new Box(3, new Card(null, 1)), NONE, null, twice};
  }

  @Test
  void theElementsOfASealedInterfaceCanBeReplaced() {
    Both.agree(
        gpu -> {
          Shape[] shapes = shapes();
          Shape[] before = new Shape[5];
          Shape[][] grid = new Shape[5][2];
          Placed[] placed = new Placed[5];
          gpu.forEach(
              5,
              i -> {
                Shape old = shapes[i];
                shapes[i] = grown(old, i);
                before[i] = old;
                grid[i][i % 2] = grown(shapes[i], 1);
                placed[i] = new Placed(i, old);
              });
          return Arrays.deepToString(new Object[] {shapes, before, grid, placed});
        });
  }

  record Hand(int seat, @Length(2) Card[] cards) {}

  @Test
  void recordsWithArraysOfAFixedLengthAreValuesToo() {
    Both.agree(
        gpu -> {
          Hand[] hands = new Hand[3];
          Hand[][] tables = new Hand[3][1];
          gpu.forEach(
              3,
              i ->
                  hands[i] = new Hand(i, new Card[] {new Card(Suit.HEARTS, i), new Card(null, 7)}));
          try (Parallel.Kept kept = gpu.keep(hands)) {
            gpu.forEach(3, i -> tables[i][0] = hands[2 - i]);
          }
          return List.of(tables, gpu.sumLongs(3, i -> tables[i][0].cards()[i % 2].rank()));
        });
  }

  sealed interface Option {}

  record Some(int value) implements Option {}

  enum Nothing implements Option {
    INSTANCE,
    YET {
      @Override
      int weight() {
        return 5;
      }
    };

    int weight() {
      return 0;
    }
  }

  static final class Slot {
    Option held = new Some(1);
  }

  @Test
  void anEnumCanBeOneCaseOfASealedInterface() {
    Both.agree(
        gpu -> {
          Option[] options = {Nothing.INSTANCE, new Some(3), Nothing.YET, null};
          Slot[] slots = {new Slot(), new Slot(), new Slot(), new Slot()};
          int[] seen = new int[4];
          gpu.forEach(
              4,
              i -> {
                seen[i] =
                    switch (options[i]) {
                      case null -> -1;
                      case Some(int value) -> value;
                      case Nothing nothing -> 10 + nothing.weight();
                    };
                slots[i].held = options[i];
                options[i] =
                    options[i] == Nothing.YET
                        ? new Some(i)
                        : i == 0 ? Nothing.YET : Nothing.INSTANCE;
              });
          return List.of(
              seen, slots, options, gpu.sumLongs(4, i -> slots[i].held == Nothing.YET ? i : 0));
        });
  }

  @Test
  void anElementThatIsLeftAloneKeepsItsIdentity() {
    Shape[] shapes = shapes();
    Shape first = shapes[0];
    Both.CHECKER.forEach(1, i -> shapes[4] = new Circle(5, null));
    assertThat(shapes[0]).isSameAs(first);
    assertThat(shapes[4]).isEqualTo(new Circle(5, null));
  }

  @Test
  void anArrayOfValuesThatIsAlsoARowIsRefused() {
    Shape[] shapes = shapes();
    Shape[][] rows = {shapes};
    assertThatThrownBy(() -> Both.CHECKER.forEach(5, i -> shapes[i] = grown(rows[0][i], 1)))
        .hasMessageContaining("shapes is written, and shares an array with rows[]");
  }
}
