package dev.jspirv.conformance.matrix;

import dev.jspirv.ir.Code;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import dev.jspirv.ir.Value;
import java.util.Random;

/**
 * Carries a scalar of any type between host and kernel as two u32, so that only the storage under
 * test needs the features of narrow types.
 */
final class Wire {
  static final Type PAIR = Type.vector(Type.U32, 2);

  private Wire() {}

  /** The bits of a value that uses the whole width and that no device may change. */
  static long random(Scalar type, Random random) {
    double real = (random.nextDouble() + 1) * (random.nextBoolean() ? 100 : -0.01);
    return switch (type) {
      case BOOL -> random.nextInt(2);
      case F16 -> Short.toUnsignedLong(Float.floatToFloat16((float) real));
      case F32 -> Integer.toUnsignedLong(Float.floatToRawIntBits((float) real));
      case F64 -> Double.doubleToRawLongBits(real);
      default -> truncate(random.nextLong(), type);
    };
  }

  static long truncate(long bits, Scalar type) {
    return bits & (-1L >>> (Long.SIZE - type.bits()));
  }

  /** What travels for these bits: the bits themselves, but an f16 as the f32 of its value. */
  static long encode(long bits, Scalar type) {
    if (type != Type.F16) return bits;
    return Integer.toUnsignedLong(Float.floatToRawIntBits(Float.float16ToFloat((short) bits)));
  }

  static Value receive(Value pair, Scalar type) {
    if (type == Type.BOOL) return pair.x().ne(0);
    if (type.bits() == Long.SIZE) return pair.bitcast(type);
    return (type.isFloat() ? pair.x().bitcast(Type.F32) : pair.x()).convert(type);
  }

  static Value send(Code code, Value value) {
    Scalar type = (Scalar) value.type();
    if (type.bits() == Long.SIZE) return value.bitcast(PAIR);
    Value low;
    if (type == Type.BOOL) {
      low = value.select(code.u32(1), code.u32(0));
    } else if (type.isFloat()) {
      low = value.convert(Type.F32).bitcast(Type.U32);
    } else {
      low = value.convert(Type.U32).and(truncate(-1, type));
    }
    return code.vector(low, code.u32(0));
  }
}
