package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.machine.Step;
import dev.jspirv.vulkan.checker.internal.steps.Floats;
import dev.jspirv.vulkan.checker.internal.steps.Integers;
import dev.jspirv.vulkan.checker.internal.steps.Operation;
import dev.jspirv.vulkan.checker.internal.steps.Precision;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The functions of GLSL.std.450 that work component by component. They compute in doubles. */
final class GlslFunctions {
  private GlslFunctions() {}

  /** The function for results of a width, or null if it is not of this sort. */
  static @Nullable Operation of(GlslStd450 function, int bits) {
    Precision p = Precision.of(bits);
    long mask = Lanes.below(bits);
    return switch (function) {
      case SAbs -> Operation.unary(a -> Math.abs(Integers.signed(a, bits)) & mask);
      case SSign -> Operation.unary(a -> Long.signum(Integers.signed(a, bits)) & mask);
      case UMin -> Integers.extreme(bits, false, false);
      case SMin -> Integers.extreme(bits, true, false);
      case UMax -> Integers.extreme(bits, false, true);
      case SMax -> Integers.extreme(bits, true, true);
      case UClamp -> Integers.clamp(bits, false);
      case SClamp -> Integers.clamp(bits, true);
      case FindILsb -> Operation.unary(a -> a == 0 ? mask : Long.numberOfTrailingZeros(a));
      case FindUMsb -> Operation.unary(a -> (Lanes.end(a) - 1) & mask);
      case FindSMsb ->
          Operation.unary(
              a -> (Lanes.end(Integers.signed(a, bits) < 0 ? ~a & mask : a) - 1) & mask);
      case FAbs -> Operation.unary(a -> a & ~p.signBit());
      case FSign -> Floats.unary(p, Math::signum);
      case Round, RoundEven -> Floats.unary(p, Math::rint);
      case Trunc -> Floats.unary(p, GlslFunctions::truncate);
      case Floor -> Floats.unary(p, Math::floor);
      case Ceil -> Floats.unary(p, Math::ceil);
      case Fract -> Floats.unary(p, x -> x - Math.floor(x));
      case Step -> Floats.binary(p, (edge, x) -> x < edge ? 0 : 1);
      case Fma -> Floats.fusedMultiplyAdd(p);
      case NMin, NMax -> Operation.binary(Floats.extreme(p, function == GlslStd450.NMax));
      case FMin, FMax ->
          Operation.binary(Floats.extreme(p, function == GlslStd450.FMax))
              .undefinedIf(
                  (a, b, c) -> Double.isNaN(p.decode(a)) != Double.isNaN(p.decode(b)),
                  "the result of " + function + " on a NaN and a number");
      case FClamp, NClamp -> clamp(p, function == GlslStd450.NClamp);
      case SmoothStep -> smoothStep(p);
      default -> transcendental(function, p);
    };
  }

  static double truncate(double x) {
    return x < 0 ? Math.ceil(x) : Math.floor(x);
  }

  private static Operation clamp(Precision p, boolean allowsNaN) {
    LongBinaryOperator min = Floats.extreme(p, false);
    LongBinaryOperator max = Floats.extreme(p, true);
    return Operation.ternary((x, low, high) -> min.applyAsLong(max.applyAsLong(x, low), high))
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

  private static Operation smoothStep(Precision p) {
    return Operation.ternary(
            (low, high, x) -> {
              double start = p.decode(low);
              double t = Math.clamp((p.decode(x) - start) / (p.decode(high) - start), 0, 1);
              return p.encode(t * t * (3 - 2 * t));
            })
        .undefinedIf(
            (low, high, x) -> p.decode(low) >= p.decode(high),
            "the result of SmoothStep with its first edge not below its second");
  }

  private static @Nullable Operation transcendental(GlslStd450 function, Precision p) {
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
      return Floats.unary(p, partial.function())
          .undefinedIf(
              (a, b, c) -> partial.outside().test(p.decode(a)),
              "the result of " + function + " on a number " + partial.where());
    }
    return switch (function) {
      case Radians -> Floats.unary(p, Math::toRadians);
      case Degrees -> Floats.unary(p, Math::toDegrees);
      case Sin -> Floats.unary(p, Math::sin);
      case Cos -> Floats.unary(p, Math::cos);
      case Tan -> Floats.unary(p, Math::tan);
      case Atan -> Floats.unary(p, Math::atan);
      case Sinh -> Floats.unary(p, Math::sinh);
      case Cosh -> Floats.unary(p, Math::cosh);
      case Tanh -> Floats.unary(p, Math::tanh);
      case Asinh -> Floats.unary(p, GlslFunctions::asinh);
      case Exp -> Floats.unary(p, Math::exp);
      case Exp2 -> Floats.unary(p, x -> Math.pow(2, x));
      case Atan2 ->
          Floats.binary(p, Math::atan2)
              .undefinedIf(
                  (y, x, c) -> p.decode(y) == 0 && p.decode(x) == 0,
                  "the result of Atan2 on two zeros");
      case Pow ->
          Floats.binary(p, Math::pow)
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
