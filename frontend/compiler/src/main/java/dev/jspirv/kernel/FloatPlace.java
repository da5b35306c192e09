package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.kernel.internal.Slot;
import java.util.Objects;

/** A float in a buffer or a shared array, to be accessed atomically. {@link Atomics} makes one. */
public final class FloatPlace {
  private final Slot slot;

  FloatPlace(Slot slot) {
    this.slot = slot;
  }

  /** Returns the same place with another ordering. A place starts as relaxed. */
  @Intrinsic
  public FloatPlace ordered(Ordering ordering) {
    Objects.requireNonNull(ordering, "ordering");
    return this;
  }

  /** Reads the value. */
  public float load() {
    return apply(AtomicOp.LOAD, 0, 0);
  }

  /** Writes the value. */
  public void store(float value) {
    apply(AtomicOp.STORE, value, 0);
  }

  /** Writes {@code value} and returns the old value. */
  public float exchange(float value) {
    return apply(AtomicOp.EXCHANGE, value, 0);
  }

  /** Adds {@code value} and returns the old value. */
  public float add(float value) {
    return apply(AtomicOp.ADD, value, 0);
  }

  /**
   * Keeps the lesser value, as {@link Math#min(float, float)} has it, and returns the old value.
   */
  public float min(float value) {
    return apply(AtomicOp.MIN, value, 0);
  }

  /**
   * Keeps the greater value, as {@link Math#max(float, float)} has it, and returns the old value.
   */
  public float max(float value) {
    return apply(AtomicOp.MAX, value, 0);
  }

  /**
   * Writes {@code value} if the very bits of {@code expected} are there, and returns the old value.
   */
  public float compareExchange(float expected, float value) {
    return apply(AtomicOp.COMPARE_EXCHANGE, value, expected);
  }

  @Intrinsic
  private float apply(AtomicOp op, float value, float expected) {
    return slot.update(old -> op.next(old.floatValue(), value, expected)).floatValue();
  }
}
