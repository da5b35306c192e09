package dev.jspirv.ir.internal.type;

import dev.jspirv.ir.Type;
import dev.jspirv.spirv.internal.rules.ScalarBits;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * The bits of scalar constants. A long holds them sign-extended for a signed integer, and
 * zero-extended for all else. What a type's bits mean is stated by its {@link ScalarFormat} alone.
 */
public final class ConstantBits {
  /** A long has this many more significant bits than a double. */
  private static final int SPARE_BITS = 11;

  private static final Map<Type.Scalar, ScalarFormat> FORMATS = new EnumMap<>(Type.Scalar.class);

  static {
    for (Type.Scalar type : Type.Scalar.values()) {
      FORMATS.put(type, ScalarFormat.valueOf(type.name()));
    }
  }

  private ConstantBits() {}

  public static ScalarFormat format(Type.Scalar type) {
    return Objects.requireNonNull(FORMATS.get(type));
  }

  /** The low bits that a type has, extended as it is held. */
  public static long wrapped(Type.Scalar type, long bits) {
    if (type == Type.BOOL) return bits & 1;
    return type.isSigned() ? ScalarBits.signExtend(bits, type.bits()) : zeroExtended(type, bits);
  }

  public static long zeroExtended(Type.Scalar type, long bits) {
    return ScalarBits.truncate(bits, type.bits());
  }

  public static double toDouble(Type.Scalar type, long bits) {
    return format(type).toDouble(bits);
  }

  /** The bits of the float nearest to a number. */
  public static long nearest(Type.Scalar type, double number) {
    return format(type).fromDouble(number);
  }

  /** The bits of the float nearest to an integer. */
  public static long nearestToInteger(Type.Scalar type, long number) {
    long spare = number & ((1L << SPARE_BITS) - 1);
    boolean exact = spare == 0 || number == number << SPARE_BITS >> SPARE_BITS;
    if (exact || type.bits() == Double.SIZE) return nearest(type, (double) number);
    // Rounding to odd on the way to a double keeps the second rounding correct.
    return nearest(type, (double) ((number - spare) | (1L << SPARE_BITS)));
  }
}
