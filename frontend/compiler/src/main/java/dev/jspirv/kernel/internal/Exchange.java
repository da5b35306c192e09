package dev.jspirv.kernel.internal;

import java.util.BitSet;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values that the active lanes brought to one subgroup operation. */
public final class Exchange {
  /** What an inactive lane seems to hold: easy to spot, and a NaN as a float or a double. */
  private static final long UNDEFINED = 0x7FFBAD00_7FFBAD00L;

  private final BitSet active = new BitSet();
  private final long[] values;
  private @Nullable Object pooled;

  /** Starts with no active lane. */
  public Exchange(int subgroupSize) {
    values = new long[subgroupSize];
  }

  /** Makes a lane active. */
  public void offer(int lane, long value) {
    active.set(lane);
    values[lane] = value;
  }

  /** Returns whether a lane takes part. */
  public boolean isActive(int lane) {
    return lane >= 0 && active.get(lane);
  }

  /** Returns the lowest active lane. */
  public int first() {
    return active.nextSetBit(0);
  }

  /** Returns the value of a lane. */
  public long value(int lane) {
    return isActive(lane) ? values[lane] : UNDEFINED;
  }

  /**
   * Combines the values of the active lanes from {@code start} and below {@code end}; gives {@code
   * identity} for none.
   */
  public long fold(int start, int end, long identity, LongBinaryOperator operator) {
    return active.stream()
        .filter(lane -> lane >= start && lane < end)
        .mapToLong(lane -> values[lane])
        .reduce(operator)
        .orElse(identity);
  }

  /**
   * Returns what the first lane to ask has made, so that the lanes can pool more than a long each.
   */
  public <T> T shared(Class<T> type, Supplier<T> make) {
    if (pooled == null) pooled = make.get();
    return type.cast(pooled);
  }
}
