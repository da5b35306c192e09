package dev.jspirv.ir.internal.table;

/**
 * An algebraic law that holds for integers and bools. NaN and the sign of zero break it for floats.
 */
public enum Identity {
  /** The operands can be swapped, so a constant counts on either side. */
  COMMUTES,
  /** Applying it twice gives the operand. */
  INVOLUTION,
  /** A second operand of 0 gives the first. */
  ZERO_IS_NEUTRAL,
  /** A second operand of 1 gives the first. */
  ONE_IS_NEUTRAL,
  /** A second operand with every bit set gives the first. */
  ONES_ARE_NEUTRAL,
  /** A second operand of 0 is the result. */
  ZERO_ABSORBS,
  /** A second operand with every bit set is the result. */
  ONES_ABSORB
}
