package dev.jspirv.ir;

/**
 * The atomic updates, for {@link Pointer#atomic}. Unless stated, they take 32-bit and 64-bit
 * integers.
 */
public enum Atomic {
  /** Adds; also f32 and f64. */
  ADD,
  /** Subtracts. */
  SUB,
  /**
   * Keeps the smaller, by the type's signedness. Also f32 and f64, where NaN loses and either zero
   * may win.
   */
  MIN,
  /** Keeps the larger, by the type's signedness. Also f32 and f64, as MIN. */
  MAX,
  /**
   * Of f32 and f64 alone: keeps the smaller as {@link Math#min} does, so NaN wins and -0 is below
   * 0. It is a compare-exchange loop on the bits, and needs only the atomics of integers that wide.
   */
  MINIMUM,
  /** Like MINIMUM, as {@link Math#max} does. */
  MAXIMUM,
  /** Keeps the smaller as unsigned, whatever the type. */
  MIN_UNSIGNED,
  /** Keeps the larger as unsigned, whatever the type. */
  MAX_UNSIGNED,
  /** Bitwise and. */
  AND,
  /** Bitwise or. */
  OR,
  /** Bitwise exclusive or. */
  XOR,
  /** Replaces; also f32 and f64. */
  EXCHANGE
}
