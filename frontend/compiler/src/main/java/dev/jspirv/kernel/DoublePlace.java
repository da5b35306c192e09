package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.kernel.internal.Slot;
import java.util.Objects;

/** A double in a buffer or a shared array, to be accessed atomically. {@link Atomics} makes one. */
public final class DoublePlace {
  private final Slot slot;

  DoublePlace(Slot slot) {
    this.slot = slot;
  }

  /** Returns the same place with another ordering. A place starts as relaxed. */
  @Intrinsic
  public DoublePlace ordered(Ordering ordering) {
    Objects.requireNonNull(ordering, "ordering");
    return this;
  }

  /** Reads the value. */
  public double load() {
    return apply(AtomicOp.LOAD, 0, 0);
  }

  /** Writes the value. */
  public void store(double value) {
    apply(AtomicOp.STORE, value, 0);
  }

  /** Writes {@code value} and returns the old value. */
  public double exchange(double value) {
    return apply(AtomicOp.EXCHANGE, value, 0);
  }

  /** Adds {@code value} and returns the old value. */
  public double add(double value) {
    return apply(AtomicOp.ADD, value, 0);
  }

  /**
   * Keeps the lesser value, as {@link Math#min(double, double)} has it, and returns the old value.
   */
  public double min(double value) {
    return apply(AtomicOp.MIN, value, 0);
  }

  /**
   * Keeps the greater value, as {@link Math#max(double, double)} has it, and returns the old value.
   */
  public double max(double value) {
    return apply(AtomicOp.MAX, value, 0);
  }

  /**
   * Writes {@code value} if the very bits of {@code expected} are there, and returns the old value.
   */
  public double compareExchange(double expected, double value) {
    return apply(AtomicOp.COMPARE_EXCHANGE, value, expected);
  }

  @Intrinsic
  private double apply(AtomicOp op, double value, double expected) {
    return slot.update(old -> op.next(old.doubleValue(), value, expected)).doubleValue();
  }
}
