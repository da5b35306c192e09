package dev.jspirv.conformance.irprograms.evaluator;

import dev.jspirv.conformance.irprograms.model.Numbers;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.math.BigInteger;
import java.util.Optional;

/** The operations that work on one component at a time. */
final class ScalarRules {
  private ScalarRules() {}

  /** {@code type} is that of the first operand; missing operands are zero. */
  static long apply(Operation operation, Scalar type, long a, long b, long c, long d) {
    if (!type.isFloat()) {
      long result = integer(operation, type, a, b, c, d);
      return type == Type.BOOL ? result & 1 : Numbers.wrap(type, result);
    }
    double x = Numbers.decode(type, a);
    double y = Numbers.decode(type, b);
    Optional<Boolean> truth = test(operation, x, y);
    if (truth.isPresent()) return truth.get() ? 1 : 0;
    if (operation == Operation.LDEXP) return Numbers.encode(type, Math.scalb(x, (int) b));
    return Numbers.encode(type, real(operation, x, y, Numbers.decode(type, c)));
  }

  private static long integer(Operation operation, Scalar type, long a, long b, long c, long d) {
    int order = compare(type, a, b);
    return switch (operation) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case DIV -> type.isSigned() ? a / b : Long.divideUnsigned(a, b);
      case REM -> type.isSigned() ? a % b : Long.remainderUnsigned(a, b);
      case MOD -> type.isSigned() ? Math.floorMod(a, b) : Long.remainderUnsigned(a, b);
      case NEG -> -a;
      case MUL_HIGH -> exact(type, a).multiply(exact(type, b)).shiftRight(type.bits()).longValue();
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case NOT -> ~a;
      case SHL -> a << b;
      case SHR -> type.isSigned() ? a >> b : a >>> b;
      case SHR_LOGICAL -> (a & (-1L >>> -type.bits())) >>> b;
      case BIT_COUNT -> Integer.bitCount((int) a);
      case BIT_REVERSE -> Integer.reverse((int) a);
      case FIND_LSB -> a == 0 ? -1 : Long.numberOfTrailingZeros(a);
      case FIND_MSB -> 63 - Long.numberOfLeadingZeros(a < 0 ? ~a : a);
      case BIT_EXTRACT -> c == 0 ? 0 : type.isSigned() ? a >> b << -c >> -c : a >> b << -c >>> -c;
      case BIT_INSERT -> a ^ ((a ^ (b << c)) & (((1L << d) - 1) << c));
      case EQ -> order == 0 ? 1 : 0;
      case NE -> order != 0 ? 1 : 0;
      case LT -> order < 0 ? 1 : 0;
      case LE -> order <= 0 ? 1 : 0;
      case GT -> order > 0 ? 1 : 0;
      case GE -> order >= 0 ? 1 : 0;
      case ABS -> Math.abs(a);
      case SIGN -> Long.signum(a);
      case MIN -> order < 0 ? a : b;
      case MAX -> order > 0 ? a : b;
      case CLAMP -> order < 0 ? b : compare(type, a, c) > 0 ? c : a;
      default -> throw new IllegalArgumentException(operation + " of " + type);
    };
  }

  private static int compare(Scalar type, long a, long b) {
    return type.isSigned() ? Long.compare(a, b) : Long.compareUnsigned(a, b);
  }

  private static BigInteger exact(Scalar type, long bits) {
    return new BigInteger(type.isSigned() ? Long.toString(bits) : Long.toUnsignedString(bits));
  }

  private static Optional<Boolean> test(Operation operation, double x, double y) {
    boolean unordered = Double.isNaN(x) || Double.isNaN(y);
    return switch (operation) {
      case EQ -> Optional.of(x == y);
      case NE -> Optional.of(x != y);
      case LT -> Optional.of(x < y);
      case LE -> Optional.of(x <= y);
      case GT -> Optional.of(x > y);
      case GE -> Optional.of(x >= y);
      case EQ_UNORDERED -> Optional.of(unordered || x == y);
      case NE_ORDERED -> Optional.of(!unordered && x != y);
      case LT_UNORDERED -> Optional.of(unordered || x < y);
      case LE_UNORDERED -> Optional.of(unordered || x <= y);
      case GT_UNORDERED -> Optional.of(unordered || x > y);
      case GE_UNORDERED -> Optional.of(unordered || x >= y);
      case IS_NAN -> Optional.of(Double.isNaN(x));
      case IS_INF -> Optional.of(Double.isInfinite(x));
      default -> Optional.empty();
    };
  }

  private static double real(Operation operation, double x, double y, double z) {
    return switch (operation) {
      case ADD -> x + y;
      case SUB -> x - y;
      case MUL -> x * y;
      case DIV -> x / y;
      case REM -> x % y;
      case MOD -> x - y * Math.floor(x / y);
      case NEG -> -x;
      case ABS -> Math.abs(x);
      case SIGN -> Math.signum(x);
      case MIN, NMIN -> Double.isNaN(x) || y < x ? y : x;
      case MAX, NMAX -> Double.isNaN(x) || y > x ? y : x;
      case CLAMP, NCLAMP -> real(Operation.MIN, real(Operation.MAX, x, y, 0), z, 0);
      case ROUND, ROUND_EVEN -> Math.rint(x);
      case TRUNC -> x < 0 ? Math.ceil(x) : Math.floor(x);
      case FLOOR -> Math.floor(x);
      case CEIL -> Math.ceil(x);
      case FRACT -> x - Math.floor(x);
      case SQRT -> Math.sqrt(x);
      case INVERSE_SQRT -> 1 / Math.sqrt(x);
      case FMA -> x * y + z;
      case MIX -> x * (1 - z) + y * z;
      case STEP -> y < x ? 0 : 1;
      case SMOOTH_STEP -> {
        double t = Math.clamp((z - x) / (y - x), 0, 1);
        yield t * t * (3 - 2 * t);
      }
      case RADIANS -> Math.toRadians(x);
      case DEGREES -> Math.toDegrees(x);
      case SIN -> Math.sin(x);
      case COS -> Math.cos(x);
      case TAN -> Math.tan(x);
      case ASIN -> Math.asin(x);
      case ACOS -> Math.acos(x);
      case ATAN -> Math.atan(x);
      case SINH -> Math.sinh(x);
      case COSH -> Math.cosh(x);
      case TANH -> Math.tanh(x);
      case ASINH -> Math.log(x + Math.sqrt(x * x + 1));
      case ACOSH -> Math.log(x + Math.sqrt(x * x - 1));
      case ATANH -> Math.log((1 + x) / (1 - x)) / 2;
      case ATAN2 -> Math.atan2(x, y);
      case POW -> Math.pow(x, y);
      case EXP -> Math.exp(x);
      case LOG -> Math.log(x);
      case EXP2 -> Math.pow(2, x);
      case LOG2 -> Math.log(x) / Math.log(2);
      default -> throw new IllegalArgumentException(operation + " of floats");
    };
  }

  static long convert(Scalar from, Scalar to, long bits) {
    if (from.isFloat()) {
      double real = Numbers.decode(from, bits);
      if (to == Type.BOOL) return real != 0 ? 1 : 0;
      return to.isFloat() ? Numbers.encode(to, real) : Numbers.wrap(to, (long) real);
    }
    if (to == Type.BOOL) return bits != 0 ? 1 : 0;
    if (!to.isFloat()) return Numbers.wrap(to, bits);
    BigInteger number = exact(from, bits);
    return Numbers.encode(to, to == Type.F64 ? number.doubleValue() : (double) number.floatValue());
  }
}
