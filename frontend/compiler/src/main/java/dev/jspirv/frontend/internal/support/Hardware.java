package dev.jspirv.frontend.internal.support;

import dev.jspirv.kernel.internal.Intrinsic;

/**
 * The device's own instructions. Each is undefined outside its domain; the bodies serve the JVM.
 */
final class Hardware {
  private Hardware() {}

  @Intrinsic
  static float inverseSqrt(float x) {
    return (float) (1 / Math.sqrt(x));
  }

  /** The upper half of the unsigned product. */
  @Intrinsic
  static int mulHigh(int a, int b) {
    return (int) ((Integer.toUnsignedLong(a) * Integer.toUnsignedLong(b)) >>> Integer.SIZE);
  }

  /** Whether {@link #fma(float, float, float)} is known to round once. */
  @Intrinsic
  static boolean fusesFloats() {
    return false;
  }

  /** Whether {@link #fma(double, double, double)} is known to round once. */
  @Intrinsic
  static boolean fusesDoubles() {
    return false;
  }

  @Intrinsic
  static float fma(float a, float b, float c) {
    return a * b + c;
  }

  @Intrinsic
  static double fma(double a, double b, double c) {
    return a * b + c;
  }
}
