package dev.jspirv.ir;

/** A hint to the driver about a loop. */
public enum Unroll {
  /** The driver chooses. */
  AUTO,
  /** Unroll if at all possible. */
  ALWAYS,
  /** Keep the loop. */
  NEVER
}
