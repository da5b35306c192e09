package dev.jspirv.kernels.internal.records;

import dev.jspirv.kernels.internal.tile.Monoid;

/** An associative operator on records, with its identity. */
public record RecordMonoid<R extends Record>(R identity, Monoid.Combine<R> operator) {
  /** Combines the elements from {@code first} on, at most {@code count} of them. */
  R fold(R[] values, int first, int count) {
    R total = identity;
    for (int i = first; i < Math.min(first + count, values.length); i++) {
      total = operator.apply(total, values[i]);
    }
    return total;
  }
}
