package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.kernel.internal.Slot;
import java.util.Objects;

/** An int in a buffer or a shared array, to be accessed atomically. {@link Atomics} makes one. */
public final class IntPlace {
  private final Slot slot;

  IntPlace(Slot slot) {
    this.slot = slot;
  }

  /** Returns the same place with another ordering. A place starts as relaxed. */
  @Intrinsic
  public IntPlace ordered(Ordering ordering) {
    Objects.requireNonNull(ordering, "ordering");
    return this;
  }

  /** Reads the value. */
  public int load() {
    return apply(AtomicOp.LOAD, 0, 0);
  }

  /** Writes the value. */
  public void store(int value) {
    apply(AtomicOp.STORE, value, 0);
  }

  /** Writes {@code value} and returns the old value. */
  public int exchange(int value) {
    return apply(AtomicOp.EXCHANGE, value, 0);
  }

  /** Adds {@code value} and returns the old value. */
  public int add(int value) {
    return apply(AtomicOp.ADD, value, 0);
  }

  /** Subtracts {@code value} and returns the old value. */
  public int subtract(int value) {
    return apply(AtomicOp.SUBTRACT, value, 0);
  }

  /** Keeps the lesser value and returns the old value. */
  public int min(int value) {
    return apply(AtomicOp.MIN, value, 0);
  }

  /** Keeps the greater value and returns the old value. */
  public int max(int value) {
    return apply(AtomicOp.MAX, value, 0);
  }

  /** Keeps the lesser value, compared as unsigned, and returns the old value. */
  public int minUnsigned(int value) {
    return apply(AtomicOp.MIN_UNSIGNED, value, 0);
  }

  /** Keeps the greater value, compared as unsigned, and returns the old value. */
  public int maxUnsigned(int value) {
    return apply(AtomicOp.MAX_UNSIGNED, value, 0);
  }

  /** Clears the bits that {@code value} lacks and returns the old value. */
  public int and(int value) {
    return apply(AtomicOp.AND, value, 0);
  }

  /** Sets the bits of {@code value} and returns the old value. */
  public int or(int value) {
    return apply(AtomicOp.OR, value, 0);
  }

  /** Flips the bits of {@code value} and returns the old value. */
  public int xor(int value) {
    return apply(AtomicOp.XOR, value, 0);
  }

  /** Writes {@code value} if {@code expected} is there, and returns the old value. */
  public int compareExchange(int expected, int value) {
    return apply(AtomicOp.COMPARE_EXCHANGE, value, expected);
  }

  @Intrinsic
  private int apply(AtomicOp op, int value, int expected) {
    return slot.update(old -> (int) op.next(old.longValue(), value, expected)).intValue();
  }
}
