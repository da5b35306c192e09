package dev.jspirv.ir;

/** The atomic updates, for {@link Pointer#atomic}. All take 32-bit and 64-bit integers. */
public enum Atomic {
  /** Adds; also f32 and f64. */
  ADD,
  /** Subtracts. */
  SUB,
  /** Keeps the smaller, by the type's signedness. */
  MIN,
  /** Keeps the larger, by the type's signedness. */
  MAX,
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
