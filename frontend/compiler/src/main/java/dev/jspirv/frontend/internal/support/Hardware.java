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
}
