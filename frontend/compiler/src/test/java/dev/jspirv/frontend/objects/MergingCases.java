package dev.jspirv.frontend.objects;

import dev.jspirv.kernel.Kernel;
import java.util.Objects;

/** References where paths meet, and their identity. */
final class MergingCases {
  private MergingCases() {}

  static RuntimeException complaint(int x) {
    if (x == 1) return new IllegalStateException("one");
    if (x == 2) return new ArithmeticException("two");
    return null;
  }

  @Kernel
  @Expect(given = 5, gives = 6)
  @Expect(given = 1, throwing = IllegalStateException.class)
  @Expect(given = 2, throwing = ArithmeticException.class)
  static void aMergeKeepsEveryValue(int[] v) {
    RuntimeException complaint = complaint(v[0]);
    if (complaint != null) throw complaint;
    v[0]++;
  }

  static final class Link {
    final int own;
    final int first;

    Link(Link before, int own) {
      Link head = before != null ? before : this;
      this.own = own;
      first = head.own;
    }
  }

  @Kernel
  @Expect(given = 1, gives = 3)
  @Expect(given = 0, gives = 8)
  static void anObjectUnderConstructionMergesWithAFinishedOne(int[] v) {
    Link head = new Link(null, 3);
    v[0] = new Link(v[0] == 1 ? head : null, 8).first;
  }

  enum Suit {
    HEARTS
  }

  enum Rank {
    KING
  }

  @Kernel
  @Expect(given = 0, gives = 1)
  @Expect(given = 1, gives = 0)
  static void allNullsAreOne(int[] v) {
    Suit suit = v[0] == 1 ? Suit.HEARTS : null;
    Rank rank = v[0] == 1 ? Rank.KING : null;
    v[0] = Objects.equals(suit, rank) ? 1 : 0;
  }

  @Kernel
  @Expect(
      given = {0, 0},
      gives = {0, 1})
  static void aCloneIsAnotherArrayWithTheSameRows(int[] v) {
    int[][] grid = {{4}, {5}};
    int[][] copy = grid.clone();
    v[0] = copy == grid ? 1 : 0;
    v[1] = copy[1] == grid[1] ? 1 : 0;
  }

  static int corner(int[][] grid, int row) {
    return grid[row][0];
  }

  @Kernel
  @Expect(given = 0, gives = 4)
  @Expect(given = 1, gives = 6)
  static void aStoreOnOnePathHappensOnThatPath(int[] v) {
    int[][] grid = {{4}, {5}};
    int[] spare = {6};
    v[0] =
        corner(
            grid,
            switch (v[0]) {
              case 1 -> {
                grid[0] = spare;
                yield 0;
              }
              default -> 0;
            });
  }

  record Fussy(int x) {
    @Override
    public boolean equals(Object other) {
      if (x == 0) throw new IllegalStateException();
      return true;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  record Wrapped(int before, Fussy fussy, int after) {}

  @Kernel
  @Expect(
      given = {0, 1},
      gives = {0, 1})
  @Expect(
      given = {1, 0},
      gives = {1, 0})
  @Expect(
      given = {0, 0},
      throwing = IllegalStateException.class)
  static void aRecordsEqualsStopsAtTheFirstDifference(int[] v) {
    v[0] = new Wrapped(v[1], new Fussy(v[0]), v[1]).equals(new Wrapped(0, new Fussy(1), 0)) ? 1 : 0;
  }

  static final class Cell {
    int value;
  }

  @Kernel
  @Expect(
      given = {3, 0},
      gives = {4, 1})
  static void anAliasSeesEveryWrite(int[] v) {
    Cell cell = new Cell();
    Cell alias = cell;
    Cell other = new Cell();
    cell.value = v[0];
    alias.value++;
    v[0] = cell.value;
    v[1] = alias == cell && other != cell ? 1 : 0;
  }

  @Kernel
  @Expect(given = 1, gives = 1)
  @Expect(given = 0, gives = 0)
  @Expect(given = 2, throwing = ClassCastException.class)
  static void aCastLetsNullThroughAndNothingElse(int[] v) {
    Object any = v[0] == 0 ? null : v[0] == 1 ? Suit.HEARTS : Rank.KING;
    Suit suit = (Suit) any;
    v[0] = suit == null ? 0 : 1;
  }
}
