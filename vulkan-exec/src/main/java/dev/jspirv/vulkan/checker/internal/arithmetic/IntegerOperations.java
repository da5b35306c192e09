package dev.jspirv.vulkan.checker.internal.arithmetic;

import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.function.LongUnaryOperator;

/** Operations on integers and bools, which are held zero-extended. */
public final class IntegerOperations {
  private IntegerOperations() {}

  public static long signed(long value, int bits) {
    return value << -bits >> -bits;
  }

  public static LaneOperation add(int bits) {
    long mask = LaneMasks.below(bits);
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              for (int i = from; i < to; i++) out[i] = (a[i] + b[i]) & mask;
              return 0;
            })
        .tracking(BitDefinedness.sum(bits));
  }

  public static LaneOperation addSaturating(int bits, boolean signed) {
    long mask = LaneMasks.below(bits);
    long sign = 1L << (bits - 1);
    return LaneOperation.binary(
        (a, b) -> {
          long sum = (a + b) & mask;
          if (!signed) return Long.compareUnsigned(sum, a) < 0 ? mask : sum;
          boolean overflows = ((a ^ sum) & (b ^ sum) & sign) != 0;
          return !overflows ? sum : (a & sign) != 0 ? sign : sign - 1;
        });
  }

  public static LaneOperation subtract(int bits) {
    long mask = LaneMasks.below(bits);
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              for (int i = from; i < to; i++) out[i] = (a[i] - b[i]) & mask;
              return 0;
            })
        .tracking(BitDefinedness.sum(bits));
  }

  public static LaneOperation multiply(int bits) {
    long mask = LaneMasks.below(bits);
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              for (int i = from; i < to; i++) out[i] = (a[i] * b[i]) & mask;
              return 0;
            })
        .tracking(BitDefinedness.product(bits));
  }

  /** The upper half of the double-width product. */
  public static LaneOperation multiplyHigh(int bits, boolean signed) {
    if (bits == Long.SIZE) {
      return LaneOperation.binary(signed ? Math::multiplyHigh : Math::unsignedMultiplyHigh);
    }
    long mask = LaneMasks.below(bits);
    return LaneOperation.binary(
        (a, b) -> (signed ? signed(a, bits) * signed(b, bits) : a * b) >>> bits & mask);
  }

  public static LaneOperation and() {
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              for (int i = from; i < to; i++) out[i] = a[i] & b[i];
              return 0;
            })
        .tracking(BitDefinedness.and());
  }

  public static LaneOperation or(int bits) {
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              for (int i = from; i < to; i++) out[i] = a[i] | b[i];
              return 0;
            })
        .tracking(BitDefinedness.or(bits));
  }

  public static LaneOperation xor() {
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              for (int i = from; i < to; i++) out[i] = a[i] ^ b[i];
              return 0;
            })
        .tracking(BitDefinedness.xor());
  }

  public static LaneOperation shiftLeft(int bits) {
    long mask = LaneMasks.below(bits);
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              for (int i = from; i < to; i++) out[i] = a[i] << (b[i] & (bits - 1)) & mask;
              return oversized(b, bits, from, to);
            })
        .describedAs(oversizedShift(bits))
        .tracking(BitDefinedness.moving(bits, (a, b, c) -> a << b & mask));
  }

  public static LaneOperation shiftRight(int bits, boolean signed) {
    long mask = LaneMasks.below(bits);
    LaneOperation.Body arithmetic =
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = signed(a[i], bits) >> (b[i] & (bits - 1)) & mask;
          return oversized(b, bits, from, to);
        };
    LaneOperation.Body logical =
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = a[i] >>> (b[i] & (bits - 1));
          return oversized(b, bits, from, to);
        };
    return LaneOperation.of(signed ? arithmetic : logical)
        .describedAs(oversizedShift(bits))
        .tracking(
            BitDefinedness.moving(
                bits, (a, b, c) -> signed ? signed(a, bits) >> b & mask : a >>> b));
  }

  private static long oversized(long[] counts, int bits, int from, int to) {
    long lanes = 0;
    for (int i = from; i < to; i++) {
      if ((counts[i] & -bits) != 0) lanes |= 1L << i;
    }
    return lanes;
  }

  private static String oversizedShift(int bits) {
    return "the result of shifting a " + bits + "-bit value by " + bits + " or more";
  }

  public static LaneOperation divideUnsigned(boolean remainder) {
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              long lanes = 0;
              for (int i = from; i < to; i++) {
                if (b[i] == 0) {
                  out[i] = 0;
                  lanes |= 1L << i;
                } else {
                  long quotient = Long.divideUnsigned(a[i], b[i]);
                  out[i] = remainder ? a[i] - quotient * b[i] : quotient;
                }
              }
              return lanes;
            })
        .describedAs("the result of a division by zero");
  }

  public static LaneOperation divideSigned(int bits) {
    long mask = LaneMasks.below(bits);
    long least = 1L << (bits - 1);
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              long lanes = 0;
              for (int i = from; i < to; i++) {
                long divisor = signed(b[i], bits);
                out[i] = divisor == 0 ? 0 : signed(a[i], bits) / divisor & mask;
                if (b[i] == 0 || (a[i] == least && b[i] == mask)) lanes |= 1L << i;
              }
              return lanes;
            })
        .describedAs("the result of a division by zero, or of the least integer by -1,");
  }

  /** Vulkan leaves both signed remainders undefined for a negative operand. */
  public static LaneOperation remainderSigned(int bits, boolean signOfDivisor) {
    long mask = LaneMasks.below(bits);
    return LaneOperation.binary(
            (a, b) -> {
              long x = signed(a, bits);
              long y = signed(b, bits);
              if (y == 0) return 0;
              return (signOfDivisor ? Math.floorMod(x, y) : x % y) & mask;
            })
        .undefinedIf(
            (a, b, c) -> signed(a, bits) < 0 || signed(b, bits) <= 0,
            "a signed remainder with a negative operand or a divisor of zero");
  }

  /** Equality, or with {@code negated} its opposite. */
  public static LaneOperation equal(boolean negated) {
    long flip = negated ? 1 : 0;
    return LaneOperation.of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = (a[i] == b[i] ? 1 : 0) ^ flip;
          return 0;
        });
  }

  /** Less than, or with {@code negated} greater than or equal. */
  public static LaneOperation less(int bits, boolean signed, boolean negated) {
    long bias = (signed ? 1L << (bits - 1) : 0) ^ Long.MIN_VALUE;
    long flip = negated ? 1 : 0;
    return LaneOperation.of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = ((a[i] ^ bias) < (b[i] ^ bias) ? 1 : 0) ^ flip;
          return 0;
        });
  }

  /** The lesser, or with {@code greater} the greater. */
  public static LaneOperation extreme(int bits, boolean signed, boolean greater) {
    long bias = (signed ? 1L << (bits - 1) : 0) ^ Long.MIN_VALUE ^ (greater ? -1L : 0);
    return LaneOperation.of(
        (out, a, b, c, from, to) -> {
          for (int i = from; i < to; i++) out[i] = Math.min(a[i] ^ bias, b[i] ^ bias) ^ bias;
          return 0;
        });
  }

  public static LaneOperation clamp(int bits, boolean signed) {
    long bias = (signed ? 1L << (bits - 1) : 0) ^ Long.MIN_VALUE;
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              long lanes = 0;
              for (int i = from; i < to; i++) {
                out[i] = Math.min(Math.max(a[i] ^ bias, b[i] ^ bias), c[i] ^ bias) ^ bias;
                if ((b[i] ^ bias) > (c[i] ^ bias)) lanes |= 1L << i;
              }
              return lanes;
            })
        .describedAs("the result of a clamp whose minimum is above its maximum");
  }

  public static LaneOperation resize(int fromBits, int toBits, boolean signed) {
    long mask = LaneMasks.below(toBits);
    int width = signed ? fromBits : Long.SIZE;
    return LaneOperation.of(
            (out, a, b, c, from, to) -> {
              for (int i = from; i < to; i++) out[i] = signed(a[i], width) & mask;
              return 0;
            })
        .tracking(BitDefinedness.moving(fromBits, a -> signed(a, width) & mask));
  }

  public static LaneOperation reverse(int bits) {
    return rearranging(bits, a -> Long.reverse(a) >>> -bits);
  }

  /** The {@code bits} bits that start at bit {@code shift}. */
  public static LaneOperation part(int shift, int bits) {
    return rearranging(Long.SIZE, a -> a >>> shift & LaneMasks.below(bits));
  }

  /**
   * The first operand above the second, which has {@code lowBits} of the result's {@code bits}
   * bits.
   */
  public static LaneOperation join(int lowBits, int bits) {
    long mask = LaneMasks.below(bits);
    long low = LaneMasks.below(lowBits);
    return LaneOperation.binary((a, b) -> a << lowBits | b)
        .tracking((a, b, c, ua, ub, uc) -> (ua << lowBits | (ub & low)) & mask);
  }

  private static LaneOperation rearranging(int bits, LongUnaryOperator move) {
    return LaneOperation.unary(move).tracking(BitDefinedness.moving(bits, move));
  }

  /** The field of {@code c} bits at bit {@code b} of {@code a}. */
  public static LaneOperation extractField(int bits, boolean signed) {
    long mask = LaneMasks.below(bits);
    return onField(
        bits,
        (value, offset, count) -> {
          long field = value >>> offset & LaneMasks.below((int) count);
          return signed ? signed(field, (int) count) & mask : field;
        });
  }

  /** The low {@code c} bits of {@code a}, moved up to bit {@code b}. */
  public static LaneOperation placeField(int bits) {
    return onField(
        bits, (value, offset, count) -> (value & LaneMasks.below((int) count)) << offset);
  }

  private static LaneOperation onField(int bits, LaneOperation.Ternary move) {
    return LaneOperation.ternary(
            (value, offset, count) ->
                fieldIsOutside(offset, count, bits) ? 0 : move.apply(value, offset, count))
        .undefinedIf((value, offset, count) -> fieldIsOutside(offset, count, bits), field(bits))
        .tracking(BitDefinedness.moving(bits, move));
  }

  private static boolean fieldIsOutside(long offset, long count, int bits) {
    return offset < 0 || count < 0 || offset > bits || count > bits || offset + count > bits;
  }

  private static String field(int bits) {
    return "a bit field that reaches outside its " + bits + " bits";
  }
}
