package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.ConstantBits;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/**
 * How to compute an operation on scalar constants. Only what SPIR-V defines exactly is folded, and
 * never a function whose precision the device chooses.
 */
public sealed interface FoldingRule {
  /**
   * The bits of the result, of which only those that its type has count. Empty where the result is
   * undefined. An operation with one operand gets it as both {@code a} and {@code b}.
   */
  OptionalLong apply(Type.Scalar type, long a, long b);

  /** A function of two integers, each extended to 64 bits by its type's sign. */
  interface IntegerRule {
    long apply(Type.Scalar type, long a, long b);
  }

  /** The integers for which a rule is defined. */
  enum Domain {
    ALL,
    QUOTIENTS,
    SHIFTS;

    boolean holds(Type.Scalar type, long a, long b) {
      return switch (this) {
        case ALL -> true;
        case QUOTIENTS -> b != 0 && !(type.isSigned() && b == -1 && a == -1L << (type.bits() - 1));
        case SHIFTS -> b >= 0 && b < type.bits();
      };
    }
  }

  /** Gives the operands' type. A double is wide enough that rounding it again is correct. */
  record Computes(
      Domain domain, @Nullable IntegerRule integers, @Nullable DoubleBinaryOperator reals)
      implements FoldingRule {
    @Override
    public OptionalLong apply(Type.Scalar type, long a, long b) {
      if (!type.isFloat()) {
        return integers != null && domain.holds(type, a, b)
            ? OptionalLong.of(integers.apply(type, a, b))
            : OptionalLong.empty();
      }
      if (reals == null) return OptionalLong.empty();
      return number(
          type,
          reals.applyAsDouble(ConstantBits.toDouble(type, a), ConstantBits.toDouble(type, b)));
    }
  }

  /** The four relations of IEEE 754, section 5.11, of which exactly one holds. */
  enum Relation {
    LESS,
    EQUAL,
    GREATER,
    UNORDERED;

    static Relation of(Type.Scalar type, long a, long b) {
      if (type.isFloat()) {
        double x = ConstantBits.toDouble(type, a);
        double y = ConstantBits.toDouble(type, b);
        return x < y ? LESS : x > y ? GREATER : x == y ? EQUAL : UNORDERED;
      }
      int order = type.isSigned() ? Long.compare(a, b) : Long.compareUnsigned(a, b);
      return order < 0 ? LESS : order > 0 ? GREATER : EQUAL;
    }
  }

  /** Gives true for some relations. */
  record Compares(Set<Relation> trueFor) implements FoldingRule {
    @Override
    public OptionalLong apply(Type.Scalar type, long a, long b) {
      return OptionalLong.of(trueFor.contains(Relation.of(type, a, b)) ? 1 : 0);
    }
  }

  /** Gives a property of one float. */
  record Tests(DoublePredicate property) implements FoldingRule {
    @Override
    public OptionalLong apply(Type.Scalar type, long a, long b) {
      return OptionalLong.of(property.test(ConstantBits.toDouble(type, a)) ? 1 : 0);
    }
  }

  /** The bits of a number in another type; empty where that is undefined. */
  static OptionalLong convert(Type.Scalar from, long bits, Type.Scalar to) {
    if (from.isFloat()) {
      double number = ConstantBits.toDouble(from, bits);
      if (to.isFloat()) return number(to, number);
      double bound = Math.scalb(1.0, to.isSigned() ? to.bits() - 1 : Math.min(to.bits(), 63));
      return number < bound && number >= (to.isSigned() ? -bound : 0)
          ? OptionalLong.of((long) number)
          : OptionalLong.empty();
    }
    if (to.isInteger()) return OptionalLong.of(bits);
    if (from.isUnsigned() && bits < 0) return OptionalLong.empty();
    return OptionalLong.of(ConstantBits.nearestToInteger(to, bits));
  }

  /** A NaN is not folded: its bits differ between JVMs, and our output must not. */
  private static OptionalLong number(Type.Scalar type, double value) {
    return Double.isNaN(value)
        ? OptionalLong.empty()
        : OptionalLong.of(ConstantBits.nearest(type, value));
  }
}
