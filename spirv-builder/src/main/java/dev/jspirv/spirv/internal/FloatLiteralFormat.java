package dev.jspirv.spirv.internal;

import org.jspecify.annotations.Nullable;

/** The bit layouts of floats: a sign, an exponent and a fraction, as in IEEE 754. */
public enum FloatLiteralFormat {
  DOUBLE(11, 52, FloatLiteralFormat.IEEE),
  SINGLE(8, 23, FloatLiteralFormat.IEEE),
  HALF(5, 10, FloatLiteralFormat.IEEE),
  BFLOAT16(8, 7, 0),
  E4M3(4, 3, 4214),
  E5M2(5, 2, 4215);

  /** The {@link #encoding} of a type that names none. */
  public static final int IEEE = -1;

  private static final int DOUBLE_FRACTION_BITS = 52;

  /** The FPEncoding operand of its type. */
  public final int encoding;

  public final int exponentBits;
  public final int fractionBits;

  FloatLiteralFormat(int exponentBits, int fractionBits, int encoding) {
    this.encoding = encoding;
    this.exponentBits = exponentBits;
    this.fractionBits = fractionBits;
  }

  /** The layout of a {@link NumberType}, if it is one of these. */
  public static @Nullable FloatLiteralFormat of(int type) {
    return switch (type) {
      case NumberType.IEEE_FLOAT | 64 -> DOUBLE;
      case NumberType.IEEE_FLOAT | 32 -> SINGLE;
      case NumberType.IEEE_FLOAT | 16 -> HALF;
      case NumberType.BFLOAT16 | 16 -> BFLOAT16;
      case NumberType.FLOAT8_E4M3 | 8 -> E4M3;
      case NumberType.FLOAT8_E5M2 | 8 -> E5M2;
      default -> null;
    };
  }

  public int bits() {
    return 1 + exponentBits + fractionBits;
  }

  /** The number that these bits stand for. */
  public double decode(long bits) {
    if (this == DOUBLE) return Double.longBitsToDouble(bits);
    if (this == SINGLE) return Float.intBitsToFloat((int) bits);
    long magnitude = bits & (signBit() - 1);
    long fraction = bits & fractionMask();
    int exponent = (int) (magnitude >>> fractionBits);
    double value;
    if (magnitude < overflow()) {
      long significand = exponent == 0 ? fraction : fraction | 1L << fractionBits;
      value = Math.scalb((double) significand, Math.max(exponent, 1) - bias() - fractionBits);
    } else if (fraction == 0) {
      value = Double.POSITIVE_INFINITY;
    } else {
      long payload = fraction << (DOUBLE_FRACTION_BITS - fractionBits);
      value = Double.longBitsToDouble(Double.doubleToRawLongBits(Double.NaN) | payload);
    }
    return Math.copySign(value, (bits & signBit()) == 0 ? 1.0 : -1.0);
  }

  /** The bits of the nearest float, ties to even. A NaN keeps the top of its payload. */
  public long encode(double value) {
    long raw = Double.doubleToRawLongBits(value);
    if (this == DOUBLE) return raw;
    if (this == SINGLE) return Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
    long sign = raw < 0 ? signBit() : 0;
    if (Double.isNaN(value)) {
      long payload = raw >>> (DOUBLE_FRACTION_BITS - fractionBits) & fractionMask();
      return sign | overflow() | 1L << (fractionBits - 1) | payload;
    }
    if (Double.isInfinite(value)) return sign | overflow();
    int exponent = Math.max(Math.getExponent(value), 1 - bias());
    long significand = (long) Math.rint(Math.scalb(Math.abs(value), fractionBits - exponent));
    // The significand's leading one, and any carry from rounding, add to the exponent field.
    long magnitude = ((long) (exponent + bias() - 1) << fractionBits) + significand;
    return sign | Math.min(magnitude, overflow());
  }

  /** The first magnitude that is not finite: infinity, or NaN in E4M3, which has no infinity. */
  private long overflow() {
    return this == E4M3 ? signBit() - 1 : (long) topExponent() << fractionBits;
  }

  public int bias() {
    return topExponent() >> 1;
  }

  /** The exponent field with all its bits set. */
  public int topExponent() {
    return (1 << exponentBits) - 1;
  }

  public long fractionMask() {
    return (1L << fractionBits) - 1;
  }

  public long signBit() {
    return 1L << (exponentBits + fractionBits);
  }

  /** Ten to a power from 0 to 22, which a double holds exactly. */
  public static double exactPowerOfTen(int power) {
    double result = 1;
    for (int i = 0; i < power; i++) result *= 10;
    return result;
  }
}
