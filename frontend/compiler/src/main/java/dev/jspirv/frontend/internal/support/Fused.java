package dev.jspirv.frontend.internal.support;

/**
 * {@code Math.fma}, rounded once. Vulkan lets the device's own instruction round twice, so that is
 * used only where the runtime has shown that it does not.
 */
final class Fused {
  private static final int FRACTION_BITS = 52;
  private static final int LEAST_EXPONENT = -1074;

  /** An unsigned integer of 128 bits, times two to a power. */
  private record Wide(long high, long low, int exponent) {
    /** The magnitude of a finite double other than zero, with its top bit at place 52. */
    static Wide of(double x) {
      long bits = Double.doubleToRawLongBits(x) & Long.MAX_VALUE;
      int scale = Math.max((int) (bits >> FRACTION_BITS), 1) - 1;
      long significand = bits - ((long) scale << FRACTION_BITS);
      int shift = Long.numberOfLeadingZeros(significand) - 11;
      return new Wide(0, significand << shift, scale - shift + LEAST_EXPONENT);
    }

    /**
     * The same number with a larger exponent; the last bit tells whether any that are lost were
     * set.
     */
    Wide at(int larger) {
      int by = larger - exponent;
      if (by == 0) return this;
      if (by < 64) {
        return new Wide(high >>> by, high << -by | low >>> by | sticky(low << -by), larger);
      }
      if (by < 128) return new Wide(0, high >>> by | sticky(low | high << 1 << ~by), larger);
      return new Wide(0, 1, larger);
    }

    Wide plus(Wide other) {
      long sum = low + other.low;
      return new Wide(
          high + other.high + (Long.compareUnsigned(sum, low) < 0 ? 1 : 0), sum, exponent);
    }

    Wide negated() {
      return new Wide(~high + (low == 0 ? 1 : 0), -low, exponent);
    }

    /** The bits of the nearest double. */
    long rounded() {
      int length =
          high != 0 ? 128 - Long.numberOfLeadingZeros(high) : 64 - Long.numberOfLeadingZeros(low);
      int last = Math.max(exponent + length - 1 - FRACTION_BITS, LEAST_EXPONENT);
      if (last > Double.MAX_EXPONENT - FRACTION_BITS) return 0x7FF0_0000_0000_0000L;
      // Keeps two bits beyond the last place, which decide the rounding.
      long kept = last - 2 >= exponent ? at(last - 2).low : low << (exponent - last + 2);
      return ((kept + 1 + (kept >> 2 & 1)) >> 2)
          + ((long) (last - LEAST_EXPONENT) << FRACTION_BITS);
    }

    private static long sticky(long lost) {
      return lost == 0 ? 0 : 1;
    }
  }

  private Fused() {}

  static float of(float a, float b, float c) {
    if (Hardware.fusesFloats()) return Hardware.fma(a, b, c);
    double product = (double) a * b;
    double sum = product + c;
    double added = sum - product;
    double error = product - (sum - added) + (c - added);
    if (!(Math.abs(error) > 0)) return (float) sum;
    // Of the two doubles around the true sum, the odd one rounds to the right float.
    long toZero = Double.doubleToRawLongBits(sum) - ((error < 0) == (sum < 0) ? 0 : 1);
    return (float) Double.longBitsToDouble(toZero | 1);
  }

  static double of(double a, double b, double c) {
    if (Hardware.fusesDoubles()) return Hardware.fma(a, b, c);
    if (!Double.isFinite(a) || !Double.isFinite(b) || a == 0 || b == 0) return a * b + c;
    if (!Double.isFinite(c)) return c;
    if (c == 0) return a * b;
    Wide x = Wide.of(a);
    Wide y = Wide.of(b);
    Wide z = Wide.of(c);
    // Both terms have their top bit near place 124, which leaves room for a carry and a sign.
    long left = x.low() << 10;
    long right = y.low() << 10;
    Wide product =
        new Wide(Math.multiplyHigh(left, right), left * right, x.exponent() + y.exponent() - 20);
    Wide addend = new Wide(z.low() << 8, 0, z.exponent() - 72);
    int exponent = Math.max(product.exponent(), addend.exponent());
    boolean negative = (a < 0) != (b < 0);
    addend = addend.at(exponent);
    Wide sum = product.at(exponent).plus(negative == (c < 0) ? addend : addend.negated());
    if ((sum.high() | sum.low()) == 0) return 0;
    long magnitude = (sum.high() < 0 ? sum.negated() : sum).rounded();
    return Double.longBitsToDouble(
        negative != (sum.high() < 0) ? magnitude | Long.MIN_VALUE : magnitude);
  }
}
