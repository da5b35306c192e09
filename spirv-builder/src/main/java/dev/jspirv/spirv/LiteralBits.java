package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.FloatLiteralFormat;
import dev.jspirv.spirv.internal.NumberType;

/** Turns Java numbers into the bits of a literal of a given {@link NumberType}. */
final class LiteralBits {
  private LiteralBits() {}

  static long ofInteger(int type, long value) {
    return NumberType.isInteger(type) ? ofBits(type, value) : ofFloat(type, (double) value);
  }

  static long ofFloat(int type, double value) {
    FloatLiteralFormat format = FloatLiteralFormat.of(type);
    if (format == null || format.encoding != FloatLiteralFormat.IEEE) {
      throw new IllegalArgumentException(
          value + " needs a 16, 32 or 64-bit IEEE float type; for others use constantBits");
    }
    return format.encode(value);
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
}
