package dev.jspirv.spirv.internal;

import org.jspecify.annotations.Nullable;

/** The float layouts that have a literal form. */
public enum FloatFormat {
  DOUBLE(11, 52),
  SINGLE(8, 23),
  HALF(5, 10),
  BFLOAT16(8, 7),
  E4M3(4, 3),
  E5M2(5, 2);

  public final int exponentBits;
  public final int fractionBits;

  FloatFormat(int exponentBits, int fractionBits) {
    this.exponentBits = exponentBits;
    this.fractionBits = fractionBits;
  }

  /** The layout of a {@link NumberType}, if it is one of these. */
  public static @Nullable FloatFormat of(int type) {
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
