package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.NumberType;

/** Turns Java numbers into the bits of a literal of a given {@link NumberType}. */
final class Constants {
  private Constants() {}

  static long ofInteger(int type, long value) {
    return NumberType.isInteger(type) ? ofBits(type, value) : ofFloat(type, (double) value);
  }

  static long ofFloat(int type, double value) {
    int ieeeWidth = NumberType.family(type) == NumberType.IEEE_FLOAT ? NumberType.width(type) : 0;
    return switch (ieeeWidth) {
      case 64 -> Double.doubleToRawLongBits(value);
      case 32 -> Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
      case 16 -> Float.floatToFloat16(roundToOdd(value)) & 0xFFFF;
      default ->
          throw new IllegalArgumentException(
              value + " needs a 16, 32 or 64-bit IEEE float type; for others use constantBits");
    };
  }

  /** Takes a signed or an unsigned reading of the width, and extends it as SPIR-V requires. */
  static long ofBits(int type, long bits) {
    int spare = 64 - NumberType.width(type);
    long signed = bits << spare >> spare;
    long unsigned = bits << spare >>> spare;
    if (bits != signed && bits != unsigned) {
      throw new IllegalArgumentException(bits + " does not fit " + (64 - spare) + " bits");
    }
    return NumberType.family(type) == NumberType.SIGNED ? signed : unsigned;
  }

  /** Narrows so that rounding a second time gives what rounding once would. */
  private static float roundToOdd(double value) {
    float near = (float) value;
    if (!Float.isFinite(near) || near == value || (Float.floatToRawIntBits(near) & 1) != 0) {
      return near;
    }
    return Math.nextAfter(near, value);
  }
}
