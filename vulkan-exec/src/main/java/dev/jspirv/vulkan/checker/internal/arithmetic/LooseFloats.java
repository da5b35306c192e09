package dev.jspirv.vulkan.checker.internal.arithmetic;

/**
 * What a device may do to a float result where no execution mode forbids it (Vulkan, "Precision and
 * Operation of SPIR-V Instructions"). Each operation takes the IEEE 754 result as its first
 * operand.
 */
public final class LooseFloats {
  /** The bits of FPFastMathMode by which a device may disregard NaN, infinity and the sign of 0. */
  public static final int NOT_NAN = 1;

  public static final int NOT_INF = 2;
  public static final int NO_SIGNED_ZEROS = 4;

  /** The exact result less the rounded one, from the operands' bits. Only its sign matters. */
  @FunctionalInterface
  public interface RoundingError {
    double of(double rounded, long a, long b);
  }

  private LooseFloats() {}

  /** The error of {@code a + sign * b}, by Knuth's two-sum. */
  public static RoundingError ofSum(IeeeFormat p, int sign) {
    return (rounded, a, b) -> {
      double x = p.decode(a);
      double y = sign * p.decode(b);
      double sum = x + y;
      double fromY = sum - x;
      return (sum - rounded) + ((x - (sum - fromY)) + (y - fromY));
    };
  }

  public static RoundingError ofProduct(IeeeFormat p) {
    return (rounded, a, b) -> Math.fma(p.decode(a), p.decode(b), -rounded);
  }

  public static RoundingError ofConversion(IeeeFormat from) {
    return (rounded, a, b) -> from.decode(a) - rounded;
  }

  /** The integer is taken in two halves, since a double may not hold it whole. */
  public static RoundingError ofInteger(int bits, boolean signed) {
    return (rounded, a, b) -> {
      long value = signed ? IntegerOperations.signed(a, bits) : a;
      double high = (double) (signed ? value >> 32 : value >>> 32) * 0x1p32;
      return (high - rounded) + (double) (value & 0xFFFFFFFFL);
    };
  }

  /**
   * Moves about half of the inexact results to the exact value's other neighbour. The choice
   * depends on the result and the seed alone, so equal expressions stay equal.
   */
  public static LaneOperation eitherNeighbour(IeeeFormat p, RoundingError error, long seed) {
    return LaneOperation.ternary(
        (nearest, a, b) -> {
          double excess = error.of(p.decode(nearest), a, b);
          long magnitude = nearest & ~p.signBit();
          boolean moves = (magnitude + seed) * 0x9E3779B97F4A7C15L < 0;
          if (!moves || excess == 0 || !Double.isFinite(excess)) return nearest;
          boolean outward = (excess < 0) == (nearest != magnitude);
          long other = outward ? nearest + 1 : nearest - 1;
          return Double.isFinite(p.decode(other)) ? other : nearest;
        });
  }

  /** The result, undefined where the second operand is a value that the flags disregard. */
  public static LaneOperation disregarding(IeeeFormat p, int flags, String what) {
    return LaneOperation.binary((result, value) -> result)
        .undefinedIf(
            (result, value, c) -> {
              double x = p.decode(value);
              return (flags & (Double.isNaN(x) ? NOT_NAN : Double.isInfinite(x) ? NOT_INF : 0))
                  != 0;
            },
            what)
        .tracking((a, b, c, ua, ub, uc) -> ua);
  }

  /** The value, with -0 turned into 0. */
  public static LaneOperation unsignedZero(IeeeFormat p) {
    return LaneOperation.unary(value -> value == p.signBit() ? 0 : value)
        .tracking((a, b, c, ua, ub, uc) -> ua);
  }
}
