package dev.jspirv.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Int2;
import org.junit.jupiter.api.Test;

class CompareTest {
  @Test
  void exactShowsTheFirstDifferences() {
    assertThatThrownBy(() -> Compare.exact(new int[8], new int[] {0, 1, 2, 3, 4, 5, 6, 0}))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("6 of 8 elements differ\n  [1] expected 0, but got 1\n")
        .hasMessageEndingWith("[5] expected 0, but got 5");
    assertThatThrownBy(() -> Compare.exact(new int[2], new int[3]))
        .hasMessage("expected 2 elements, but got 3");
    assertThatThrownBy(
            () -> Compare.exact(new Int2[] {new Int2(1, 2)}, new Int2[] {new Int2(1, 3)}))
        .hasMessageContaining("[0] expected Int2[x=1, y=2], but got Int2[x=1, y=3]");
  }

  @Test
  void exactEquatesNansAndSeparatesZeros() {
    assertThatCode(
            () -> Compare.exact(new float[] {Float.NaN}, new float[] {Float.intBitsToFloat(-1)}))
        .doesNotThrowAnyException();
    assertThatThrownBy(() -> Compare.exact(new float[] {0f}, new float[] {-0f}))
        .hasMessageContaining("expected 0.0, but got -0.0");
  }

  @Test
  void arraysOfUnlikeTypesAreAMistake() {
    assertThatThrownBy(() -> Compare.exact(new int[0], new long[0]))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("cannot compare int[] with long[]");
  }

  @Test
  void picturesDifferAtAPixel() {
    assertThatThrownBy(
            () ->
                Compare.exact(
                    Picture.blank(3, 2), Picture.of(3, 2, (x, y) -> x == 2 && y == 1 ? 255 : 0)))
        .hasMessageStartingWith(
            "1 of 6 pixels differ\n  (2, 1) expected 00000000, but got 000000FF");
  }

  @Test
  void ulpsCountRepresentableValuesAcrossZero() {
    float[] expected = {1, -Float.MIN_VALUE, 0, Float.NaN};
    float[] actual = {Math.nextUp(Math.nextUp(1f)), Float.MIN_VALUE, -0f, Float.NaN};
    assertThatCode(() -> Compare.withinUlps(expected, actual, 2)).doesNotThrowAnyException();
    assertThatThrownBy(() -> Compare.withinUlps(expected, actual, 1))
        .hasMessageStartingWith("2 of 4 elements differ");
  }

  @Test
  void noUlpsReachAnInfinityOrAcrossTheWholeRange() {
    double[] expected = {Double.MAX_VALUE, Double.MAX_VALUE, 1};
    double[] actual = {Double.POSITIVE_INFINITY, -Double.MAX_VALUE, Double.NaN};
    assertThatThrownBy(() -> Compare.withinUlps(expected, actual, Integer.MAX_VALUE))
        .hasMessageStartingWith("3 of 3 elements differ");
  }

  @Test
  void multisetsIgnoreOrderButNotCounts() {
    assertThatCode(() -> Compare.asMultiset(new int[] {1, 2, 2}, new int[] {2, 1, 2}))
        .doesNotThrowAnyException();
    assertThatThrownBy(() -> Compare.asMultiset(new int[] {1, 2, 2}, new int[] {1, 1, 2}))
        .hasMessage("the counts of 2 values differ\n  1: 1 too many\n  2: 1 too few");
  }
}
