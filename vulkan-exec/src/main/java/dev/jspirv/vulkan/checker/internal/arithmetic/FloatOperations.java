package dev.jspirv.vulkan.checker.internal.arithmetic;

import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;

/**
 * Operations on floats. A double has over twice the bits of a float, so computing the basic
 * operations in doubles and rounding again is exact. Nothing is fused or flushed to zero.
 */
public final class FloatOperations {
  /** The outcomes of a comparison, of which a predicate is a set. */
  public static final int LESS = 1;

  public static final int EQUAL = 2;
  public static final int GREATER = 4;
  public static final int UNORDERED = 8;

  private FloatOperations() {}

  private static float single(long bits) {
    return Float.intBitsToFloat((int) bits);
  }

  private static long bits(float value) {
    return Integer.toUnsignedLong(Float.floatToRawIntBits(value));
  }

  public static LaneOperation unary(IeeeFormat p, DoubleUnaryOperator function) {
    return LaneOperation.unary(a -> p.encode(function.applyAsDouble(p.decode(a))));
  }

  public static LaneOperation binary(IeeeFormat p, DoubleBinaryOperator function) {
    return LaneOperation.binary(
        (a, b) -> p.encode(function.applyAsDouble(p.decode(a), p.decode(b))));
  }

  public static LaneOperation add(IeeeFormat p) {
    if (p != IeeeFormat.SINGLE) return binary(p, (x, y) -> x + y);
    return LaneOperation.of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = bits(single(a[i]) + single(b[i]));
          return 0;
        });
  }

  public static LaneOperation subtract(IeeeFormat p) {
    if (p != IeeeFormat.SINGLE) return binary(p, (x, y) -> x - y);
    return LaneOperation.of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = bits(single(a[i]) - single(b[i]));
          return 0;
        });
  }

  public static LaneOperation multiply(IeeeFormat p) {
    if (p != IeeeFormat.SINGLE) return binary(p, (x, y) -> x * y);
    return LaneOperation.of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = bits(single(a[i]) * single(b[i]));
          return 0;
        });
  }

  public static LaneOperation divide(IeeeFormat p) {
    if (p != IeeeFormat.SINGLE) return binary(p, (x, y) -> x / y);
    return LaneOperation.of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = bits(single(a[i]) / single(b[i]));
          return 0;
        });
  }

  public static LaneOperation fusedMultiplyAdd(IeeeFormat p) {
    return p == IeeeFormat.SINGLE
        ? LaneOperation.ternary((a, b, c) -> bits(Math.fma(single(a), single(b), single(c))))
        : LaneOperation.ternary(
            (a, b, c) -> p.encode(Math.fma(p.decode(a), p.decode(b), p.decode(c))));
  }

  public static LaneOperation remainder(IeeeFormat p, boolean signOfDivisor) {
    return binary(
            p,
            (x, y) -> {
              double rest = x % y;
              return signOfDivisor && rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest;
            })
        .undefinedIf((a, b, c) -> p.decode(b) == 0, "the remainder of a division by zero");
  }

  /** True where the operands compare in one of the given ways. */
  public static LaneOperation compare(IeeeFormat p, int outcomes) {
    return LaneOperation.of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) {
            double x = p.decode(a[i]);
            double y = p.decode(b[i]);
            int outcome = x < y ? LESS : x > y ? GREATER : x == y ? EQUAL : UNORDERED;
            out[i] = (outcome & outcomes) != 0 ? 1 : 0;
          }
          return 0;
        });
  }

  /** The lesser, or with {@code greater} the greater. A NaN gives way to a number. */
  public static LongBinaryOperator extreme(IeeeFormat p, boolean greater) {
    return (a, b) -> {
      double x = p.decode(a);
      double y = p.decode(b);
      return Double.isNaN(x) || (greater ? x < y : y < x) ? b : a;
    };
  }

  public static LaneOperation convert(IeeeFormat from, IeeeFormat to) {
    return LaneOperation.unary(a -> to.encode(from.decode(a)));
  }

  public static LaneOperation fromInteger(int bits, boolean signed, IeeeFormat p) {
    return LaneOperation.unary(
        a -> {
          long value = signed ? IntegerOperations.signed(a, bits) : a;
          // Halved with a sticky bit, an unsigned value above the signed range rounds the same.
          boolean halved = !signed && value < 0;
          if (halved) value = value >>> 1 | (value & 1);
          double rounded = p == IeeeFormat.SINGLE ? (double) (float) value : (double) value;
          return p.encode(halved ? 2 * rounded : rounded);
        });
  }

  /** Truncates. Out of range the bits saturate, though the result is undefined. */
  public static LaneOperation toInteger(IeeeFormat p, int bits, boolean signed) {
    double above = Math.scalb(1.0, signed ? bits - 1 : bits);
    double least = signed ? -above : 0;
    long greatest = LaneMasks.below(signed ? bits - 1 : bits);
    long mask = LaneMasks.below(bits);
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              long lanes = 0;
              for (int i = from; i < to; i++) {
                double x = p.decode(a[i]);
                if (!(x < above && Math.ceil(x) >= least)) lanes |= 1L << i;
                if (x >= above) {
                  out[i] = greatest;
                } else if (x >= 0x1p63) {
                  out[i] = (long) (x - 0x1p63) + Long.MIN_VALUE;
                } else {
                  out[i] = (long) Math.max(x, least) & mask;
                }
              }
              return lanes;
            })
        .describedAs(
            "the result of converting a NaN, or a float out of range, to "
                + (signed ? "a signed " : "an unsigned ")
                + bits
                + "-bit integer");
  }
}
