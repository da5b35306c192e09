package dev.jspirv.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AtomicsTest {
  private record Cell(int mass, Int2 momentum, long hits, float heat) {}

  @Property(seed = "1", tries = 200)
  void intOperationsReturnTheOldValueAndLeaveTheNew(@ForAll int old, @ForAll int value) {
    int[] a = new int[11];
    Arrays.fill(a, old);
    int[] returned = {
      Atomics.add(a, 0, value),
      Atomics.subtract(a, 1, value),
      Atomics.min(a, 2, value),
      Atomics.max(a, 3, value),
      Atomics.minUnsigned(a, 4, value),
      Atomics.maxUnsigned(a, 5, value),
      Atomics.and(a, 6, value),
      Atomics.or(a, 7, value),
      Atomics.xor(a, 8, value),
      Atomics.exchange(a, 9, value),
      Atomics.compareExchange(a, 10, value, 5)
    };
    boolean below = Integer.compareUnsigned(old, value) < 0;
    assertThat(returned).containsOnly(old);
    assertThat(a)
        .containsExactly(
            old + value,
            old - value,
            Math.min(old, value),
            Math.max(old, value),
            below ? old : value,
            below ? value : old,
            old & value,
            old | value,
            old ^ value,
            value,
            old == value ? 5 : old);
  }

  @Test
  void longsKeepAllTheirBits() {
    long[] a = {Long.MAX_VALUE - 1, -1};
    assertThat(Atomics.add(a, 0, 1)).isEqualTo(Long.MAX_VALUE - 1);
    assertThat(Atomics.minUnsigned(a, 1, 1L << 40)).isEqualTo(-1);
    assertThat(a).containsExactly(Long.MAX_VALUE, 1L << 40);
  }

  @Test
  void fieldsOfOneElementLoseNoUpdateAmongThreads() {
    Cell[] cells = {new Cell(0, Int2.all(0), 0, 0)};
    IntStream.range(0, 1000)
        .parallel()
        .forEach(
            i -> {
              Atomics.intField(cells, 0, Cell::mass).add(1);
              Atomics.intField(cells, 0, cell -> cell.momentum().y()).subtract(2);
              Atomics.longField(cells, 0, Cell::hits).max((long) i << 32);
              Atomics.floatField(cells, 0, Cell::heat).add(0.5f);
            });
    assertThat(cells).containsExactly(new Cell(1000, new Int2(0, -2000), 999L << 32, 500));
  }

  @Test
  void aFieldThatComputesIsRefused() {
    Cell[] cells = {new Cell(0, Int2.all(0), 0, 0)};
    assertThatThrownBy(() -> Atomics.intField(cells, 0, cell -> cell.mass() + 1).add(1))
        .hasMessageContaining("component of Cell");
  }
}
