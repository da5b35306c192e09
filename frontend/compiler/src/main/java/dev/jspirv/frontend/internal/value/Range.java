package dev.jspirv.frontend.internal.value;

import dev.jspirv.frontend.internal.classes.Relation;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The values that an integer may have, both ends included. Results that may wrap are unbounded. */
public record Range(long low, long high) {
  public static final Range LONG = new Range(Long.MIN_VALUE, Long.MAX_VALUE);
  public static final Range INT = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);
  public static final Range NATURAL = new Range(0, Integer.MAX_VALUE);
  public static final Range BOOLEAN = new Range(0, 1);
  private static final int SAFE_BITS = Long.SIZE - 1;

  /** The values of a primitive type. */
  public static Range of(Type type) {
    return switch (type.getSort()) {
      case Type.BOOLEAN -> BOOLEAN;
      case Type.BYTE -> new Range(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case Type.SHORT -> new Range(Short.MIN_VALUE, Short.MAX_VALUE);
      case Type.CHAR -> new Range(0, Character.MAX_VALUE);
      case Type.INT -> INT;
      default -> LONG;
    };
  }

  public boolean contains(long value) {
    return low <= value && value <= high;
  }

  public boolean isWithin(Range other) {
    return other.low <= low && high <= other.high;
  }

  public boolean isNatural() {
    return low >= 0;
  }

  public Range union(Range other) {
    return new Range(Math.min(low, other.low), Math.max(high, other.high));
  }

  /** This range if it fits within another; else the other, since the value has wrapped around. */
  public Range wrappedTo(Range limits) {
    return isWithin(limits) ? this : limits;
  }

  public Range plus(Range other) {
    return Math.max(bits(), other.bits()) < SAFE_BITS ? corners(other, Long::sum) : LONG;
  }

  public Range minus(Range other) {
    return Math.max(bits(), other.bits()) < SAFE_BITS ? corners(other, (a, b) -> a - b) : LONG;
  }

  public Range times(Range other) {
    return bits() + other.bits() < SAFE_BITS ? corners(other, (a, b) -> a * b) : LONG;
  }

  /** How many bits the values need beside their sign. */
  private int bits() {
    return Long.SIZE
        - Long.numberOfLeadingZeros((low < 0 ? ~low : low) | (high < 0 ? ~high : high));
  }

  public Range dividedBy(Range divisor) {
    return divisor.isNatural() ? corners(divisor, (a, b) -> a / Math.max(b, 1)) : LONG;
  }

  public Range remainder(Range divisor) {
    long most =
        Math.max(0, Math.max(divisor.high - (divisor.high > 0 ? 1 : 0), -(divisor.low + 1)));
    return new Range(Math.max(Math.min(low, 0), -most), Math.min(Math.max(high, 0), most));
  }

  public Range shiftedLeft(Range count) {
    return count.high < Long.SIZE - 1 ? times(new Range(1L << count.low, 1L << count.high)) : LONG;
  }

  public Range shiftedRight(Range count) {
    return corners(count, (a, b) -> a >> b);
  }

  public Range shiftedRightUnsigned(Range count, int bits) {
    if (isNatural()) return shiftedRight(count);
    return count.low == 0 ? LONG : new Range(0, -1L >>> (Long.SIZE - bits + count.low));
  }

  public Range and(Range other) {
    if (isNatural()) return new Range(0, other.isNatural() ? Math.min(high, other.high) : high);
    return other.isNatural() ? new Range(0, other.high) : LONG;
  }

  /** A bound for both {@code |} and {@code ^}. */
  public Range or(Range other) {
    if (!isNatural() || !other.isNatural()) return LONG;
    return new Range(0, -1L >>> Long.numberOfLeadingZeros(high | other.high | 1));
  }

  public Range min(Range other) {
    return corners(other, Math::min);
  }

  public Range max(Range other) {
    return corners(other, Math::max);
  }

  /** The part of this range that can stand in a relation to some value of another; null if none. */
  public @Nullable Range where(Relation relation, Range other) {
    boolean single = other.low == other.high;
    return switch (relation) {
      case EQUAL -> between(other.low, other.high);
      case LESS -> low >= other.high ? null : between(low, other.high - 1);
      case LESS_OR_EQUAL -> between(low, other.high);
      case GREATER -> high <= other.low ? null : between(other.low + 1, high);
      case GREATER_OR_EQUAL -> between(other.low, high);
      case NOT_EQUAL -> {
        if (single && other.low == low) yield where(Relation.GREATER, other);
        yield single && other.low == high ? where(Relation.LESS, other) : this;
      }
    };
  }

  private @Nullable Range between(long from, long to) {
    if (from <= low && high <= to) return this;
    return from > high || to < low ? null : new Range(Math.max(low, from), Math.min(high, to));
  }

  private Range corners(Range other, LongBinaryOperator operator) {
    long a = operator.applyAsLong(low, other.low);
    long b = operator.applyAsLong(low, other.high);
    long c = operator.applyAsLong(high, other.low);
    long d = operator.applyAsLong(high, other.high);
    return new Range(
        Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
  }
}
