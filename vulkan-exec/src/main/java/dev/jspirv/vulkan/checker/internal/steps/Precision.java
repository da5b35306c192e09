package dev.jspirv.vulkan.checker.internal.steps;

/** The formats of floats, which are held as their bits. */
public enum Precision {
  HALF(16),
  SINGLE(32),
  DOUBLE(64);

  public final int bits;

  Precision(int bits) {
    this.bits = bits;
  }

  public static Precision of(int bits) {
    return bits == 16 ? HALF : bits == 32 ? SINGLE : DOUBLE;
  }

  public double decode(long value) {
    if (this == SINGLE) return Float.intBitsToFloat((int) value);
    return this == DOUBLE ? Double.longBitsToDouble(value) : Float.float16ToFloat((short) value);
  }

  /** The nearest value, with ties to even. */
  public long encode(double value) {
    if (this == SINGLE) return Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
    if (this == DOUBLE) return Double.doubleToRawLongBits(value);
    return Short.toUnsignedLong(Float.floatToFloat16(roundToOdd(value)));
  }

  /** A first rounding that cannot spoil a second one, to fewer bits. */
  private static float roundToOdd(double value) {
    float nearest = (float) value;
    boolean even = (Float.floatToRawIntBits(nearest) & 1) == 0;
    return even && nearest != value ? Math.nextAfter(nearest, value) : nearest;
  }

  public long signBit() {
    return 1L << (bits - 1);
  }
}
