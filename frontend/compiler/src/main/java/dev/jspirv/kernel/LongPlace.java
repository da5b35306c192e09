package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Intrinsic;
import dev.jspirv.kernel.internal.Slot;
import java.util.Objects;

/** A long in a buffer or a shared array, to be accessed atomically. {@link Atomics} makes one. */
public final class LongPlace {
  private final Slot slot;

  LongPlace(Slot slot) {
    this.slot = slot;
  }

  /** Returns the same place with another ordering. A place starts as relaxed. */
  @Intrinsic
  public LongPlace ordered(Ordering ordering) {
    Objects.requireNonNull(ordering, "ordering");
    return this;
  }

  /** Reads the value. */
  public long load() {
    return apply(AtomicOp.LOAD, 0, 0);
  }

  /** Writes the value. */
  public void store(long value) {
    apply(AtomicOp.STORE, value, 0);
  }

  /** Writes {@code value} and returns the old value. */
  public long exchange(long value) {
    return apply(AtomicOp.EXCHANGE, value, 0);
  }

  /** Adds {@code value} and returns the old value. */
  public long add(long value) {
    return apply(AtomicOp.ADD, value, 0);
  }

  /** Subtracts {@code value} and returns the old value. */
  public long subtract(long value) {
    return apply(AtomicOp.SUBTRACT, value, 0);
  }

  /** Keeps the lesser value and returns the old value. */
  public long min(long value) {
    return apply(AtomicOp.MIN, value, 0);
  }

  /** Keeps the greater value and returns the old value. */
  public long max(long value) {
    return apply(AtomicOp.MAX, value, 0);
  }

  /** Keeps the lesser value, compared as unsigned, and returns the old value. */
  public long minUnsigned(long value) {
    return apply(AtomicOp.MIN_UNSIGNED, value, 0);
  }

  /** Keeps the greater value, compared as unsigned, and returns the old value. */
  public long maxUnsigned(long value) {
    return apply(AtomicOp.MAX_UNSIGNED, value, 0);
  }

  /** Clears the bits that {@code value} lacks and returns the old value. */
  public long and(long value) {
    return apply(AtomicOp.AND, value, 0);
  }

  /** Sets the bits of {@code value} and returns the old value. */
  public long or(long value) {
    return apply(AtomicOp.OR, value, 0);
  }

  /** Flips the bits of {@code value} and returns the old value. */
  public long xor(long value) {
    return apply(AtomicOp.XOR, value, 0);
  }

  /** Writes {@code value} if {@code expected} is there, and returns the old value. */
  public long compareExchange(long expected, long value) {
    return apply(AtomicOp.COMPARE_EXCHANGE, value, expected);
  }

  @Intrinsic
  private long apply(AtomicOp op, long value, long expected) {
    return slot.update(old -> op.next(old.longValue(), value, expected)).longValue();
  }
}
