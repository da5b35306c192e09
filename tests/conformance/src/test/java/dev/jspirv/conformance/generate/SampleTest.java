package dev.jspirv.conformance.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SampleTest {
  private static String tree(Choices choices, int depth) {
    return choices
        .<String>menu("tree")
        .add("leaf", 1, () -> "x")
        .addIf(depth > 0, "bad", 1, () -> "!" + tree(choices, depth - 1))
        .addIf(
            depth > 0,
            "list",
            4,
            () -> choices.several(0, 4, () -> tree(choices, depth - 1)).toString())
        .pick();
  }

  private static Sample<String> sample(int index) {
    return Sample.of(choices -> tree(choices, 5), 7, index);
  }

  @Test
  void aSeedAndAnIndexDecideTheValue() {
    assertThat(sample(3).value()).isEqualTo(sample(3).value());
    assertThat(IntStream.range(0, 50).mapToObj(i -> sample(i).value()).distinct())
        .hasSizeGreaterThan(20);
  }

  @Test
  void aFailureShrinksToItsCause() {
    var failing =
        IntStream.range(0, 50)
            .mapToObj(SampleTest::sample)
            .filter(each -> each.value().contains("!"));
    assertThat(
            failing.map(each -> each.minimise(text -> text.contains("!"), Duration.ofMinutes(1))))
        .isNotEmpty()
        .containsOnly("!x");
  }

  @Test
  void everyShrinkOfferedToJqwikIsSmaller() {
    Sample<String> large =
        IntStream.range(0, 50)
            .mapToObj(SampleTest::sample)
            .filter(each -> each.value().length() > 30)
            .findFirst()
            .orElseThrow();
    assertThat(large.shrink())
        .isNotEmpty()
        .allMatch(each -> each.distance().compareTo(large.distance()) < 0);
  }
}
