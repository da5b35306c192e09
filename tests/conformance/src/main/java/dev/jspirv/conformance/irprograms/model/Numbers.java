package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.conformance.generate.EdgeValues;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;

/** Moves numbers into and out of the bits of a {@link Datum}. */
public final class Numbers {
  private Numbers() {}

  /** The low bits, extended as the type requires. */
  public static long wrap(Scalar type, long bits) {
    int unused = Long.SIZE - type.bits();
    return type.isSigned() ? bits << unused >> unused : bits << unused >>> unused;
  }

  public static double decode(Scalar type, long bits) {
    if (type == Type.BF16) return Float.intBitsToFloat((int) bits << 16);
    return switch (type.bits()) {
      case 16 -> Float.float16ToFloat((short) bits);
      case 32 -> Float.intBitsToFloat((int) bits);
      default -> Double.longBitsToDouble(bits);
    };
  }

  /** The nearest float. An f16 is rounded twice, which is exact for sums and products of two. */
  public static long encode(Scalar type, double real) {
    if (type == Type.BF16) return upperHalf((float) real);
    return switch (type.bits()) {
      case 16 -> wrap(type, Float.floatToFloat16((float) real));
      case 32 -> wrap(type, Float.floatToIntBits((float) real));
      default -> Double.doubleToLongBits(real);
    };
  }

  /** Rounds to 8 significant bits, by scaling the number to where those are whole. */
  private static long upperHalf(float real) {
    int unit = Math.max(Math.getExponent(real), Float.MIN_EXPONENT) - 7;
    return Integer.toUnsignedLong(
            Float.floatToIntBits(
                (float) Math.scalb(Math.rint(Math.scalb((double) real, -unit)), unit)))
        >>> 16;
  }

  public static double smallestNormal(Scalar type) {
    if (type == Type.BF16) return Float.MIN_NORMAL;
    return switch (type.bits()) {
      case 16 -> 0x1p-14;
      case 32 -> Float.MIN_NORMAL;
      default -> Double.MIN_NORMAL;
    };
  }

  static long edge(Scalar type, long seed) {
    if (type == Type.BOOL) return seed & 1;
    if (type.isInteger()) return wrap(type, EdgeValues.integer(seed, type.bits()));
    double real = EdgeValues.real(seed);
    return encode(type, Math.abs(real) < smallestNormal(type) ? real * 0 : real);
  }
}
