package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Guarantee;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;

/**
 * Halves and packed bytes. Vulkan lets a conversion of halves flush subnormals and round either
 * way. So each is also done in integers, with no branch, and a {@link Guarantee} picks one result.
 */
final class NumberPlugins {
  /** How many more bits of fraction a float has than a half. */
  private static final int LOST_BITS = 13;

  /** The difference of the biases, in a float's exponent field. */
  private static final int REBIAS = (127 - 15) << 23;

  private static final int HALF_INFINITY = 0x7C00;
  private static final int HALF_FRACTION = 0x3FF;
  private static final int FLOAT_INFINITY = 0x7F80_0000;
  private static final Range SHORTS = new Range(Short.MIN_VALUE, Short.MAX_VALUE);

  private NumberPlugins() {}

  static void registerDots(Registration r) {
    r.add("dot", "(II)I", dot(Operation.DOT_4X8_SIGNED));
    r.add("dotUnsigned", "(II)I", dot(Operation.DOT_4X8_UNSIGNED));
    r.add("dotMixed", "(II)I", dot(Operation.DOT_4X8_MIXED));
  }

  private static Plugin dot(Operation operation) {
    return (c, call) ->
        c.scalars()
            .integer(
                call.scalar(0).unsigned().apply(operation, call.scalar(1).unsigned()), Range.INT);
  }

  static Val widenHalf(PluginContext c, Call call) {
    if (call.scalar(0).isConstant()) {
      return c.scalars().constant(Float.float16ToFloat((short) call.scalar(0).intValue()));
    }
    Value half = call.scalar(0).unsigned();
    Value exponent = half.and(HALF_INFINITY);
    Value shifted = half.and(Short.MAX_VALUE).shl(LOST_BITS);
    Value subnormal = half.and(HALF_FRACTION).convert(Type.F32).mul(0x1p-24).bitcast(Type.U32);
    Value other =
        exponent.eq(HALF_INFINITY).select(shifted.or(FLOAT_INFINITY), shifted.add(REBIAS));
    Value portable = exponent.eq(0).select(subnormal, other).or(half.and(0x8000).shl(Short.SIZE));
    Value unpacked = half.apply(Operation.UNPACK_HALF_2X16).x();
    return new Scalar(
        JavaKind.FLOAT,
        holds(c, Guarantee.EXACT_UNPACK_HALF).select(unpacked, portable.bitcast(Type.F32)));
  }

  static Val narrowToHalf(PluginContext c, Call call) {
    if (call.scalar(0).constant() instanceof Float known && !known.isNaN()) {
      return c.scalars().constant((int) Float.floatToFloat16(known));
    }
    Value bits = call.value(0).bitcast(Type.U32);
    Value magnitude = bits.and(Integer.MAX_VALUE);
    Value sign = bits.shr(Short.SIZE).and(0x8000);
    Value normal = roundedShift(magnitude.sub(REBIAS), bits.literal(LOST_BITS)).min(HALF_INFINITY);
    // Below 2^-14 the unit is 2^-24. A shift of 25 leaves nothing, so none need be longer.
    Value shift = bits.literal(126).sub(magnitude.shr(23).max(126 - 25).min(126 - 14));
    Value subnormal = roundedShift(magnitude.and(0x7F_FFFF).or(0x80_0000), shift);
    Value portable =
        magnitude.lt(Float.floatToRawIntBits(0x1p-14f)).select(subnormal, normal).or(sign);
    Value packed = c.code().vector(call.value(0), c.code().f32(0)).apply(Operation.PACK_HALF_2X16);
    // The result is an integer, whose bits show, so a NaN is made as the JVM's processors make it.
    Value nan = sign.or(0x7E00).or(magnitude.shr(LOST_BITS).and(HALF_FRACTION));
    Value half =
        magnitude
            .gt(FLOAT_INFINITY)
            .select(nan, holds(c, Guarantee.EXACT_PACK_HALF).select(packed, portable));
    return c.scalars().integer(half.bitcast(Type.I32).shl(Short.SIZE).shr(Short.SIZE), SHORTS);
  }

  /** A right shift that rounds to nearest, with ties to even. */
  private static Value roundedShift(Value number, Value count) {
    Value almostHalf = number.literal(1).shl(count.sub(1)).sub(1);
    return number.add(almostHalf).add(number.shr(count).and(1)).shr(count);
  }

  private static Value holds(PluginContext c, Guarantee guarantee) {
    return c.emit().module().ir().guarantee(guarantee);
  }
}
