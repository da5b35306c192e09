package dev.jspirv.frontend.internal.value;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.ir.Operation;

/**
 * Bounds on floats and doubles. Any range but {@link Range#LONG} says that a number is not NaN and
 * lies between two whole numbers, where the least and the greatest long stand for no bound.
 */
public final class FloatRanges {
  /** Whole numbers up to here are floats, so no rounding can take a result across one. */
  private static final Range EXACT = new Range(-(1 << 24), 1 << 24);

  private FloatRanges() {}

  public static boolean isBounded(Range range) {
    return range.isWithin(EXACT);
  }

  /** The range of a float that was rounded from a number in a range. */
  public static Range rounded(Range range) {
    return isBounded(range) ? range : Range.LONG;
  }

  public static Range of(double constant) {
    return Double.isNaN(constant)
        ? Range.LONG
        : rounded(new Range((long) Math.floor(constant), (long) Math.ceil(constant)));
  }

  public static Range of(Operation operation, Range a, Range b) {
    if (!isBounded(a) || !isBounded(b)) return Range.LONG;
    return switch (operation) {
      case ADD -> rounded(a.plus(b));
      case SUB -> rounded(a.minus(b));
      case MUL -> rounded(a.times(b));
      default -> Range.LONG;
    };
  }

  /** What is left of a range where a comparison with a bounded number holds. */
  public static Range where(Range range, Relation relation, Range other, boolean holdsForNaN) {
    if (!isBounded(other) || (holdsForNaN && range.equals(Range.LONG))) return range;
    Range left =
        switch (relation) {
          case LESS, LESS_OR_EQUAL -> range.where(Relation.LESS_OR_EQUAL, other);
          case GREATER, GREATER_OR_EQUAL -> range.where(Relation.GREATER_OR_EQUAL, other);
          case EQUAL -> range.where(Relation.EQUAL, other);
          case NOT_EQUAL -> range;
        };
    return left == null ? range : left;
  }

  /** What is left of a range, given that of the number's whole part. */
  public static Range truncatingTo(Range range, Range whole) {
    boolean known = isBounded(whole) && !range.equals(Range.LONG);
    return known
        ? where(range, Relation.EQUAL, rounded(whole.plus(new Range(-1, 1))), false)
        : range;
  }
}
