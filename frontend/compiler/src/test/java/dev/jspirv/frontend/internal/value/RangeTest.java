package dev.jspirv.frontend.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.frontend.internal.classes.Relation;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** A range that is too tight would fold away a guard that is needed. */
class RangeTest {
  private static long edge(SplittableRandom random) {
    long near = random.nextBoolean() ? 0 : 1L << random.nextInt(64);
    return (random.nextBoolean() ? near : -near) + random.nextInt(-3, 4);
  }

  private static Range around(long value, SplittableRandom random) {
    return new Range(Math.min(value, edge(random)), Math.max(value, edge(random)));
  }

  @Test
  void everyResultLiesInItsRange() {
    SplittableRandom random = new SplittableRandom(7);
    for (int i = 0; i < 100_000; i++) {
      long a = edge(random);
      long b = edge(random);
      int n = random.nextInt(64);
      Range x = around(a, random);
      Range y = around(b, random);
      Range count = new Range(random.nextInt(n + 1), random.nextInt(n, 64));
      boolean sound =
          x.plus(y).contains(a + b)
              && x.minus(y).contains(a - b)
              && x.times(y).contains(a * b)
              && (b == 0 || (x.dividedBy(y).contains(a / b) && x.remainder(y).contains(a % b)))
              && x.and(y).contains(a & b)
              && x.or(y).contains(a | b)
              && x.or(y).contains(a ^ b)
              && x.min(y).contains(Math.min(a, b))
              && x.max(y).contains(Math.max(a, b))
              && x.shiftedLeft(count).contains(a << n)
              && x.shiftedRight(count).contains(a >> n)
              && x.shiftedRightUnsigned(count, 64).contains(a >>> n);
      for (Relation relation : Relation.values()) {
        Range where = x.where(relation, y);
        sound &= !relation.holds(a, b) || (where != null && where.contains(a));
      }
      if (!sound) {
        assertThat(sound).as("%d in %s, %d in %s, shift %d in %s", a, x, b, y, n, count).isTrue();
      }
    }
  }
}
