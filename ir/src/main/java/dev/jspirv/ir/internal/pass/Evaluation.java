package dev.jspirv.ir.internal.pass;

import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Constants;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Types;
import org.jspecify.annotations.Nullable;

/**
 * Computes operations on scalar constants. It gives null where SPIR-V leaves the result undefined,
 * and for functions whose precision is the device's to choose.
 */
public final class Evaluation {
  private Evaluation() {}

  public static @Nullable Node of(Operation operation, Node... operands) {
    if (operation == Operation.SELECT) return operands[operands[0].bits != 0 ? 1 : 2];
    if (operands.length > 2) return null;
    Type.Scalar type = Types.component(operands[0].type());
    Node last = operands[operands.length - 1];
    return type.isFloat()
        ? real(operation, type, operands[0], last)
        : integer(operation, type, operands[0].bits, last.bits);
  }

  private static @Nullable Node integer(Operation operation, Type.Scalar type, long a, long b) {
    boolean signed = type.isSigned();
    int order = signed ? Long.compare(a, b) : Long.compareUnsigned(a, b);
    boolean defined =
        switch (operation) {
          case DIV, REM, MOD -> b != 0 && !(signed && b == -1 && a == -1L << (type.bits() - 1));
          case SHL, SHR, SHR_LOGICAL -> b >= 0 && b < type.bits();
          default -> true;
        };
    if (!defined) return null;
    long unsigned = Constants.scalar(Types.unsigned(type), a).bits;
    return switch (operation) {
      case ADD -> Constants.scalar(type, a + b);
      case SUB -> Constants.scalar(type, a - b);
      case MUL -> Constants.scalar(type, a * b);
      case DIV -> Constants.scalar(type, signed ? a / b : Long.divideUnsigned(a, b));
      case REM -> Constants.scalar(type, signed ? a % b : Long.remainderUnsigned(a, b));
      case MOD ->
          Constants.scalar(type, signed ? Math.floorMod(a, b) : Long.remainderUnsigned(a, b));
      case NEG -> Constants.scalar(type, -a);
      case ABS -> Constants.scalar(type, a < 0 ? -a : a);
      case SIGN -> Constants.scalar(type, Long.signum(a));
      case AND -> Constants.scalar(type, a & b);
      case OR -> Constants.scalar(type, a | b);
      case XOR -> Constants.scalar(type, a ^ b);
      case NOT -> Constants.scalar(type, ~a);
      case SHL -> Constants.scalar(type, a << b);
      case SHR -> Constants.scalar(type, signed ? a >> b : a >>> b);
      case SHR_LOGICAL -> Constants.scalar(type, unsigned >>> b);
      case BIT_COUNT -> Constants.scalar(type, Long.bitCount(unsigned));
      case MIN -> Constants.scalar(type, order < 0 ? a : b);
      case MAX -> Constants.scalar(type, order > 0 ? a : b);
      case EQ -> Constants.bool(order == 0);
      case NE -> Constants.bool(order != 0);
      case LT -> Constants.bool(order < 0);
      case LE -> Constants.bool(order <= 0);
      case GT -> Constants.bool(order > 0);
      case GE -> Constants.bool(order >= 0);
      default -> null;
    };
  }

  /** A double is wide enough that rounding its result to f32 or f16 rounds correctly. */
  private static @Nullable Node real(Operation operation, Type.Scalar type, Node left, Node right) {
    if (right.result != type) return null;
    double a = Constants.toDouble(left);
    double b = Constants.toDouble(right);
    boolean unordered = Double.isNaN(a) || Double.isNaN(b);
    return switch (operation) {
      case ADD -> number(type, a + b);
      case SUB -> number(type, a - b);
      case MUL -> number(type, a * b);
      case DIV -> number(type, a / b);
      case NEG -> number(type, -a);
      case ABS -> number(type, Math.abs(a));
      case FLOOR -> number(type, Math.floor(a));
      case CEIL -> number(type, Math.ceil(a));
      case IS_NAN -> Constants.bool(unordered);
      case IS_INF -> Constants.bool(Double.isInfinite(a));
      case EQ -> Constants.bool(a == b);
      case NE -> Constants.bool(a != b);
      case LT -> Constants.bool(a < b);
      case LE -> Constants.bool(a <= b);
      case GT -> Constants.bool(a > b);
      case GE -> Constants.bool(a >= b);
      case EQ_UNORDERED -> Constants.bool(unordered || a == b);
      case NE_ORDERED -> Constants.bool(!unordered && a != b);
      case LT_UNORDERED -> Constants.bool(unordered || a < b);
      case LE_UNORDERED -> Constants.bool(unordered || a <= b);
      case GT_UNORDERED -> Constants.bool(unordered || a > b);
      case GE_UNORDERED -> Constants.bool(unordered || a >= b);
      default -> null;
    };
  }

  /** The bits of a NaN differ between JVMs, and output must not. */
  private static @Nullable Node number(Type.Scalar type, double value) {
    return Double.isNaN(value) ? null : Constants.real(type, value);
  }

  static @Nullable Node convert(Node value, Type.Scalar to) {
    Type.Scalar from = Types.component(value.type());
    if (from.isFloat()) {
      double number = Constants.toDouble(value);
      if (to.isFloat()) return number(to, number);
      double bound = Math.scalb(1.0, to.isSigned() ? to.bits() - 1 : Math.min(to.bits(), 63));
      return number < bound && number >= (to.isSigned() ? -bound : 0)
          ? Constants.scalar(to, (long) number)
          : null;
    }
    if (to.isInteger()) return Constants.scalar(to, value.bits);
    if (from == Type.U64 && value.bits < 0) return null;
    return to == Type.F32
        ? Constants.real(to, (float) value.bits)
        : Constants.real(to, (double) value.bits);
  }
}
