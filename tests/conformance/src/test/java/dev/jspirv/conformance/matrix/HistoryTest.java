package dev.jspirv.conformance.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HistoryTest {
  private static History of(long... steps) {
    History history = new History();
    for (int i = 0; i < steps.length; i += 2) history.add(steps[i], steps[i + 1]);
    return history;
  }

  @Test
  void stepsInAnyOrderLeadFromTheFirstValueToTheLast() {
    assertThat(of(2, 3, 0, 1, 1, 1, 1, 2).leads(0, 3)).isTrue();
  }

  @Test
  void aLostUpdateAWrongEndAndAnInventedValueAreCaught() {
    assertThat(of(0, 1, 0, 1, 1, 2).leads(0, 2)).isFalse();
    assertThat(of(0, 1, 1, 2).leads(0, 1)).isFalse();
    assertThat(of(0, 1, 7, 7).leads(0, 1)).isFalse();
  }
}
