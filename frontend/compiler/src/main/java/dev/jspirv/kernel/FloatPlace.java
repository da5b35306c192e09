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
    return apply(AtomicOp.LOAD, 0);
  }

  /** Writes the value. */
  public void store(float value) {
    apply(AtomicOp.STORE, value);
  }

  /** Writes {@code value} and returns the old value. */
  public float exchange(float value) {
    return apply(AtomicOp.EXCHANGE, value);
  }

  /** Adds {@code value} and returns the old value. */
  public float add(float value) {
    return apply(AtomicOp.ADD, value);
  }

  @Intrinsic
  private float apply(AtomicOp op, float value) {
    if (op == AtomicOp.LOAD) {
      return slot.update(old -> old).floatValue();
    }
    return slot.update(old -> op == AtomicOp.ADD ? old.floatValue() + value : value).floatValue();
  }
}
