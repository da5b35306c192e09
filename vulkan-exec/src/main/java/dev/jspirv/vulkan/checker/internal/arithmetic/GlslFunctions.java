package dev.jspirv.vulkan.checker.internal.arithmetic;

import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The functions of GLSL.std.450 that work component by component. They compute in doubles. */
public final class GlslFunctions {
  private GlslFunctions() {}

  /** The function for results of a width, or null if it is not of this sort. */
  public static @Nullable LaneOperation of(GlslStd450 function, int bits) {
    IeeeFormat p = IeeeFormat.of(bits);
    long mask = LaneMasks.below(bits);
    return switch (function) {
      case SAbs -> LaneOperation.unary(a -> Math.abs(IntegerOperations.signed(a, bits)) & mask);
      case SSign -> LaneOperation.unary(a -> Long.signum(IntegerOperations.signed(a, bits)) & mask);
      case UMin -> IntegerOperations.extreme(bits, false, false);
      case SMin -> IntegerOperations.extreme(bits, true, false);
      case UMax -> IntegerOperations.extreme(bits, false, true);
      case SMax -> IntegerOperations.extreme(bits, true, true);
      case UClamp -> IntegerOperations.clamp(bits, false);
      case SClamp -> IntegerOperations.clamp(bits, true);
      case FindILsb -> LaneOperation.unary(a -> a == 0 ? mask : Long.numberOfTrailingZeros(a));
      case FindUMsb -> LaneOperation.unary(a -> (LaneMasks.end(a) - 1) & mask);
      case FindSMsb ->
          LaneOperation.unary(
              a ->
                  (LaneMasks.end(IntegerOperations.signed(a, bits) < 0 ? ~a & mask : a) - 1)
                      & mask);
      case FAbs -> LaneOperation.unary(a -> a & ~p.signBit());
      case FSign -> FloatOperations.unary(p, Math::signum);
      case Round, RoundEven -> FloatOperations.unary(p, Math::rint);
      case Trunc -> FloatOperations.unary(p, GlslFunctions::truncate);
      case Floor -> FloatOperations.unary(p, Math::floor);
      case Ceil -> FloatOperations.unary(p, Math::ceil);
      case Fract -> FloatOperations.unary(p, x -> x - Math.floor(x));
      case Step -> FloatOperations.binary(p, (edge, x) -> x < edge ? 0 : 1);
      case Fma -> FloatOperations.fusedMultiplyAdd(p);
      case NMin, NMax ->
          LaneOperation.binary(FloatOperations.extreme(p, function == GlslStd450.NMax));
      case FMin, FMax ->
          LaneOperation.binary(FloatOperations.extreme(p, function == GlslStd450.FMax))
              .undefinedIf(
                  (a, b, c) -> Double.isNaN(p.decode(a)) != Double.isNaN(p.decode(b)),
                  "the result of " + function + " on a NaN and a number");
      case FClamp, NClamp -> clamp(p, function == GlslStd450.NClamp);
      case SmoothStep -> smoothStep(p);
      default -> transcendental(function, p);
    };
  }

  public static double truncate(double x) {
    return x < 0 ? Math.ceil(x) : Math.floor(x);
  }

  private static LaneOperation clamp(IeeeFormat p, boolean allowsNaN) {
    LongBinaryOperator min = FloatOperations.extreme(p, false);
    LongBinaryOperator max = FloatOperations.extreme(p, true);
    return LaneOperation.ternary((x, low, high) -> min.applyAsLong(max.applyAsLong(x, low), high))
        .undefinedIf(
            (x, low, high) ->
                allowsNaN
                    ? p.decode(low) > p.decode(high)
                    : Double.isNaN(p.decode(x)) || !(p.decode(low) <= p.decode(high)),
            "the result of a clamp "
                + (allowsNaN ? "" : "of a NaN, or ")
                + "with its minimum above its maximum"
                + (allowsNaN ? "" : ","));
  }

  private static LaneOperation smoothStep(IeeeFormat p) {
    return LaneOperation.ternary(
            (low, high, x) -> {
              double start = p.decode(low);
              double t = Math.clamp((p.decode(x) - start) / (p.decode(high) - start), 0, 1);
              return p.encode(t * t * (3 - 2 * t));
            })
        .undefinedIf(
            (low, high, x) -> p.decode(low) >= p.decode(high),
            "the result of SmoothStep with its first edge not below its second");
  }

  private static @Nullable LaneOperation transcendental(GlslStd450 function, IeeeFormat p) {
    record Partial(DoubleUnaryOperator function, DoublePredicate outside, String where) {}
    Partial partial =
        switch (function) {
          case Sqrt -> new Partial(Math::sqrt, x -> x < 0, "below 0");
          case InverseSqrt -> new Partial(x -> 1 / Math.sqrt(x), x -> x <= 0, "not above 0");
          case Log -> new Partial(Math::log, x -> x <= 0, "not above 0");
          case Log2 -> new Partial(GlslFunctions::log2, x -> x <= 0, "not above 0");
          case Asin -> new Partial(Math::asin, x -> Math.abs(x) > 1, "outside -1 to 1");
          case Acos -> new Partial(Math::acos, x -> Math.abs(x) > 1, "outside -1 to 1");
          case Acosh -> new Partial(x -> Math.log(x + Math.sqrt(x * x - 1)), x -> x < 1, "below 1");
          case Atanh ->
              new Partial(
                  x -> (Math.log1p(x) - Math.log1p(-x)) / 2,
                  x -> Math.abs(x) >= 1,
                  "not between -1 and 1");
          default -> null;
        };
    if (partial != null) {
      return FloatOperations.unary(p, partial.function())
          .undefinedIf(
              (a, b, c) -> partial.outside().test(p.decode(a)),
              "the result of " + function + " on a number " + partial.where());
    }
    return switch (function) {
      case Radians -> FloatOperations.unary(p, Math::toRadians);
      case Degrees -> FloatOperations.unary(p, Math::toDegrees);
      case Sin -> FloatOperations.unary(p, Math::sin);
      case Cos -> FloatOperations.unary(p, Math::cos);
      case Tan -> FloatOperations.unary(p, Math::tan);
      case Atan -> FloatOperations.unary(p, Math::atan);
      case Sinh -> FloatOperations.unary(p, Math::sinh);
      case Cosh -> FloatOperations.unary(p, Math::cosh);
      case Tanh -> FloatOperations.unary(p, Math::tanh);
      case Asinh -> FloatOperations.unary(p, GlslFunctions::asinh);
      case Exp -> FloatOperations.unary(p, Math::exp);
      case Exp2 -> FloatOperations.unary(p, x -> Math.pow(2, x));
      case Atan2 ->
          FloatOperations.binary(p, Math::atan2)
              .undefinedIf(
                  (y, x, c) -> p.decode(y) == 0 && p.decode(x) == 0,
                  "the result of Atan2 on two zeros");
      case Pow ->
          FloatOperations.binary(p, Math::pow)
              .undefinedIf(
                  (x, y, c) -> p.decode(x) < 0 || (p.decode(x) == 0 && p.decode(y) <= 0),
                  "the result of Pow on a negative base, or on 0 with an exponent not above 0,");
      default -> null;
    };
  }

  private static double log2(double x) {
    return Math.log(x) / Math.log(2);
  }

  private static double asinh(double x) {
    if (Double.isInfinite(x)) return x;
    double size = Math.abs(x);
    return Math.copySign(Math.log1p(size + x * x / (1 + Math.sqrt(1 + x * x))), x);
  }
}
