package dev.jspirv.kernels.parallel;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Length;
import dev.jspirv.kernels.Operator;
import org.junit.jupiter.api.Test;

class FlatRecordsTest {
  record Counts(@Length(2) int[] bins) {}

  record Tally(int total, Counts counts) {}

  @Test
  void aRecordWithAnArrayCannotBeReduced() {
    Tally none = new Tally(0, new Counts(new int[2]));
    String message =
        "Counts holds the array bins, and records with arrays cannot be reduced or scanned: give it a component for each element";
    assertThatThrownBy(() -> Operator.ofRecords(none, (a, b) -> a)).hasMessage(message);
    assertThatThrownBy(() -> Both.CHECKER.reduce(2, none, i -> none, (a, b) -> a))
        .hasMessage(message);
  }
}
