package dev.jspirv.frontend.internal.support;

/**
 * Java's {@code %} on floats, which is exact; the device's instruction goes through a rounded
 * quotient. Both forms divide the significands as integers, a few bits at a time.
 */
final class Remainders {
  private Remainders() {}

  static float of(float x, float y) {
    int a = Float.floatToRawIntBits(x) & Integer.MAX_VALUE;
    int b = Float.floatToRawIntBits(y) & Integer.MAX_VALUE;
    if (b == 0 || a >= 0x7F80_0000 || b > 0x7F80_0000) return Float.NaN;
    if (a < b) return x;
    int exponent = Math.max(b >> 23, 1);
    int gap = Math.max(a >> 23, 1) - exponent;
    int divisor = b - ((exponent - 1) << 23);
    int rest = a - ((exponent + gap - 1) << 23);
    do {
      int step = Math.min(gap, 8);
      rest = Integer.remainderUnsigned(rest << step, divisor);
      gap -= step;
    } while (gap > 0);
    int shift = Math.min(Integer.numberOfLeadingZeros(rest) - 8, exponent - 1);
    int bits = rest == 0 ? 0 : (rest << shift) + ((exponent - 1 - shift) << 23);
    return Float.intBitsToFloat(bits | (Float.floatToRawIntBits(x) & Integer.MIN_VALUE));
  }

  static double of(double x, double y) {
    long a = Double.doubleToRawLongBits(x) & Long.MAX_VALUE;
    long b = Double.doubleToRawLongBits(y) & Long.MAX_VALUE;
    if (b == 0 || a >= 0x7FF0_0000_0000_0000L || b > 0x7FF0_0000_0000_0000L) return Double.NaN;
    if (a < b) return x;
    int exponent = Math.max((int) (b >> 52), 1);
    int gap = Math.max((int) (a >> 52), 1) - exponent;
    long divisor = b - ((exponent - 1L) << 52);
    long rest = a - ((exponent + gap - 1L) << 52);
    do {
      int step = Math.min(gap, 11);
      rest = Long.remainderUnsigned(rest << step, divisor);
      gap -= step;
    } while (gap > 0);
    int shift = Math.min(Long.numberOfLeadingZeros(rest) - 11, exponent - 1);
    long bits = rest == 0 ? 0 : (rest << shift) + ((exponent - 1L - shift) << 52);
    return Double.longBitsToDouble(bits | (Double.doubleToRawLongBits(x) & Long.MIN_VALUE));
  }
}
