package dev.jspirv.frontend.internal.support;

/**
 * Three-way comparisons by arithmetic alone. NVIDIA's driver 580 fails to compile some kernels that
 * have them as the JDK writes them, {@code a < b ? -1 : a == b ? 0 : 1}.
 */
final class Orders {
  private Orders() {}

  static int compare(int a, int b) {
    int difference = a - b;
    int trueSign = difference ^ ((a ^ b) & (difference ^ a));
    return (trueSign >> 31) | ((difference | -difference) >>> 31);
  }

  static int compare(long a, long b) {
    long difference = a - b;
    long trueSign = difference ^ ((a ^ b) & (difference ^ a));
    return (int) ((trueSign >> 63) | ((difference | -difference) >>> 63));
  }

  /** With the magnitudes of negative numbers reversed, floats are in the order of their bits. */
  static int compare(float a, float b) {
    int x = Float.floatToIntBits(a);
    int y = Float.floatToIntBits(b);
    return compare(x ^ (x >> 31 >>> 1), y ^ (y >> 31 >>> 1));
  }

  static int compare(double a, double b) {
    long x = Double.doubleToLongBits(a);
    long y = Double.doubleToLongBits(b);
    return compare(x ^ (x >> 63 >>> 1), y ^ (y >> 63 >>> 1));
  }
}
