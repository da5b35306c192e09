package dev.jspirv.vulkan.checker.internal.arithmetic;

/** The formats of floats, which are held as their bits. */
public enum IeeeFormat {
  HALF(16),
  /** The upper half of a single. */
  BFLOAT(16),
  SINGLE(32),
  DOUBLE(64);

  public final int bits;

  IeeeFormat(int bits) {
    this.bits = bits;
  }

  public static IeeeFormat of(int bits) {
    return bits == 16 ? HALF : bits == 32 ? SINGLE : DOUBLE;
  }

  public double decode(long value) {
    if (this == SINGLE) return Float.intBitsToFloat((int) value);
    if (this == BFLOAT) return Float.intBitsToFloat((int) value << 16);
    return this == DOUBLE ? Double.longBitsToDouble(value) : Float.float16ToFloat((short) value);
  }

  /** The nearest value, with ties to even. */
  public long encode(double value) {
    if (this == SINGLE) return Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
    if (this == DOUBLE) return Double.doubleToRawLongBits(value);
    if (this == HALF) return Short.toUnsignedLong(Float.floatToFloat16(roundToOdd(value)));
    if (Double.isNaN(value)) return 0x7FC0;
    long single = Integer.toUnsignedLong(Float.floatToRawIntBits(roundToOdd(value)));
    long dropped = single & 0xFFFF;
    long kept = single >>> 16;
    return dropped > 0x8000 || (dropped == 0x8000 && kept % 2 == 1) ? kept + 1 : kept;
  }

  /** Rounding to odd first makes a second rounding exact (Boldo and Melquiond, 2008). */
  private static float roundToOdd(double value) {
    float nearest = (float) value;
    boolean even = (Float.floatToRawIntBits(nearest) & 1) == 0;
    return even && nearest != value ? Math.nextAfter(nearest, value) : nearest;
  }

  public long signBit() {
    return 1L << (bits - 1);
  }
}
