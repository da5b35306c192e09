package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.constants.Folding;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Java's arithmetic, with only those guards that constants and ranges leave needful. */
final class Numbers {
  private final Translation t;

  Numbers(Translation t) {
    this.t = t;
  }

  Scalar constant(Number number) {
    Kind kind = Kind.of(number);
    Value value =
        switch (kind) {
          case INT -> t.module.i32(number.intValue());
          case LONG -> t.module.i64(number.longValue());
          case FLOAT -> t.module.f32(number.floatValue());
          case DOUBLE -> t.module.f64(number.doubleValue());
        };
    Range range =
        kind.isInteger()
            ? new Range(number.longValue(), number.longValue())
            : FloatRanges.of(number.doubleValue());
    return new Scalar(kind, value, range, number, null);
  }

  Scalar of(Kind kind, Value value, Range range) {
    return narrowed(new Scalar(kind, value), range);
  }

  /** An int from an i32 or a u32. */
  Scalar integer(Value value, Range range) {
    return of(Kind.INT, value.type() == Type.I32 ? value : value.bitcast(Type.I32), range);
  }

  /** The same scalar with other bounds. */
  Scalar narrowed(Scalar scalar, Range range) {
    Kind kind = scalar.kind();

    Range bounds = range.wrappedTo(kind.fullRange());
    if (bounds.equals(scalar.range())) return scalar;
    if (kind.isInteger() && bounds.low() == bounds.high()) return constant(kind.cast(bounds.low()));
    return new Scalar(
        kind, scalar.value(), bounds, scalar.constant(), scalar.source(), scalar.below());
  }

  /** A boolean, as the 0 or 1 of bytecode. */
  Scalar flag(Condition condition) {
    return condition instanceof Condition.Settled
        ? constant(condition.isAlways() ? 1 : 0)
        : flag(condition.value());
  }

  Scalar flag(Value bool) {
    return new Scalar(Kind.INT, bool.convert(Type.I32), Range.BOOLEAN, null, bool);
  }

  Scalar select(Condition condition, Scalar ifTrue, Scalar ifFalse) {
    if (condition instanceof Condition.Settled) return condition.isAlways() ? ifTrue : ifFalse;
    return of(
        ifTrue.kind(),
        condition.value().select(ifTrue.value(), ifFalse.value()),
        ifTrue.range().union(ifFalse.range()));
  }

  static Value unsigned(Scalar integer) {
    return integer.value().bitcast(integer.kind().unsigned());
  }

  /** The float that a double equals exactly, if it is known to; that spares the device doubles. */
  @Nullable Scalar asFloat(Scalar number) {
    if (number.kind() != Kind.DOUBLE) return null;
    if (number.constant() instanceof Double known) {
      return Double.compare(known.floatValue(), known) == 0 ? constant(known.floatValue()) : null;
    }
    Value source = number.source();
    return source == null ? null : of(Kind.FLOAT, source, number.range());
  }

  /** A negation or a conversion. */
  Scalar unary(int opcode, Scalar a) {
    Number known = a.constant();
    if (known != null) return constant(Folding.unary(opcode, known));
    Scalar small = asFloat(a);
    return switch (opcode) {
      case Opcodes.INEG, Opcodes.LNEG ->
          of(a.kind(), a.value().neg(), new Range(0, 0).minus(a.range()));
      case Opcodes.FNEG, Opcodes.DNEG ->
          small != null
              ? unary(Opcodes.F2D, unary(Opcodes.FNEG, small))
              : new Scalar(a.kind(), a.value().neg());
      case Opcodes.I2L -> of(Kind.LONG, a.value().convert(Type.I64), a.range());
      case Opcodes.L2I -> of(Kind.INT, a.value().convert(Type.I32), a.range());
      case Opcodes.I2F, Opcodes.L2F, Opcodes.D2F ->
          small != null
              ? small
              : of(Kind.FLOAT, a.value().convert(Type.F32), FloatRanges.rounded(a.range()));
      case Opcodes.I2D, Opcodes.L2D ->
          of(Kind.DOUBLE, a.value().convert(Type.F64), FloatRanges.rounded(a.range()));
      case Opcodes.F2D ->
          new Scalar(Kind.DOUBLE, a.value().convert(Type.F64), a.range(), null, a.value());
      case Opcodes.F2I, Opcodes.D2I -> saturate(small != null ? small : a, Kind.INT);
      case Opcodes.F2L, Opcodes.D2L -> saturate(small != null ? small : a, Kind.LONG);
      case Opcodes.I2B -> truncate(a, org.objectweb.asm.Type.BYTE_TYPE);
      case Opcodes.I2C -> truncate(a, org.objectweb.asm.Type.CHAR_TYPE);
      case Opcodes.I2S -> truncate(a, org.objectweb.asm.Type.SHORT_TYPE);
      default -> throw new IllegalArgumentException("opcode " + opcode + " is not unary");
    };
  }

  /** Keeps the bits of an int that a smaller type has. */
  Scalar truncate(Scalar a, org.objectweb.asm.Type type) {
    Range range = Range.of(type);
    if (a.range().isWithin(range)) return a;
    if (range.isNatural()) return binary(Opcodes.IAND, a, constant((int) range.high()));
    Scalar spare = constant(Integer.numberOfLeadingZeros((int) range.high()) - 1);
    return binary(Opcodes.ISHR, binary(Opcodes.ISHL, a, spare), spare);
  }

  private Scalar saturate(Scalar real, Kind kind) {
    Value x = real.value();
    Range range = kind.fullRange();
    Value result = x.convert(kind.type());
    if (FloatRanges.isBounded(real.range())) {
      return narrowed(new Scalar(kind, result, range, null, x), real.range());
    }
    result = x.ge(-(double) range.low()).select(result.literal(range.high()), result);
    result = x.le((double) range.low()).select(result.literal(range.low()), result);
    if (!t.fastMath) result = x.apply(Operation.IS_NAN).select(result.literal(0), result);
    return new Scalar(kind, result, range, null, x);
  }

  /** An operator, or a three-way comparison. */
  Scalar binary(int opcode, Scalar a, Scalar b) {
    Number left = a.constant();
    Number right = b.constant();
    boolean divides = opcode >= Opcodes.IDIV && opcode <= Opcodes.DREM;
    if (left != null && right != null && !(divides && b.is(0))) {
      return constant(Folding.binary(opcode, left, right));
    }
    if (opcode == Opcodes.LCMP) return t.calls.support("Orders", "compare", "(JJ)I", List.of(a, b));
    if (opcode > Opcodes.LCMP) {
      Scalar rest = flag(t.comparisons.threeWay(opcode, Relation.GREATER, a, b));
      return select(t.comparisons.threeWay(opcode, Relation.LESS, a, b), constant(-1), rest);
    }
    if (!a.kind().isInteger()) return real(opcode, a, b);
    Kind kind = a.kind();
    Value x = a.value();
    Value y = b.value();
    return switch (opcode) {
      case Opcodes.IADD, Opcodes.LADD ->
          a.is(0) ? b : b.is(0) ? a : of(kind, x.add(y), a.range().plus(b.range()));
      case Opcodes.ISUB, Opcodes.LSUB ->
          b.is(0) ? a : of(kind, x.sub(y), a.range().minus(b.range()));
      case Opcodes.IMUL, Opcodes.LMUL ->
          a.is(1) ? b : b.is(1) ? a : of(kind, x.mul(y), a.range().times(b.range()));
      case Opcodes.IDIV, Opcodes.LDIV -> divide(Operation.DIV, a, b);
      case Opcodes.IREM, Opcodes.LREM -> divide(Operation.REM, a, b);
      case Opcodes.IAND, Opcodes.LAND -> of(kind, x.and(y), a.range().and(b.range()));
      case Opcodes.IOR, Opcodes.LOR -> of(kind, x.or(y), a.range().or(b.range()));
      case Opcodes.IXOR, Opcodes.LXOR -> of(kind, x.xor(y), a.range().or(b.range()));
      default -> shift(opcode, a, b);
    };
  }

  private Scalar shift(int opcode, Scalar a, Scalar given) {
    int bits = a.kind().type().bits();
    Scalar count =
        given.range().isWithin(new Range(0, bits - 1))
            ? given
            : binary(Opcodes.IAND, given, constant(bits - 1));
    if (count.is(0)) return a;
    Value x = a.value();
    return switch (opcode) {
      case Opcodes.ISHL, Opcodes.LSHL ->
          of(a.kind(), x.shl(count.value()), a.range().shiftedLeft(count.range()));
      case Opcodes.ISHR, Opcodes.LSHR ->
          of(a.kind(), x.shr(count.value()), a.range().shiftedRight(count.range()));
      default ->
          of(
              a.kind(),
              x.apply(Operation.SHR_LOGICAL, count.value()),
              a.range().shiftedRightUnsigned(count.range(), bits));
    };
  }

  private Scalar divide(Operation operation, Scalar a, Scalar given) {
    Kind kind = a.kind();
    Scalar b = t.faults.checkDivisor(given);
    Range range =
        operation == Operation.DIV
            ? a.range().dividedBy(b.range())
            : a.range().remainder(b.range());
    if (a.range().isNatural() && b.range().isNatural()) {
      return narrowed(unsignedDivide(operation, a, b), range);
    }
    // MIN_VALUE / -1 is undefined on the device. Dividing by 1 gives Java's quotient and remainder.
    Condition overflows =
        t.comparisons.both(
            t.comparisons.compare(Relation.EQUAL, a, kind.fullRange().low()),
            t.comparisons.compare(Relation.EQUAL, b, -1));
    return of(
        kind,
        a.value().apply(operation, select(overflows, constant(kind.cast(1)), b).value()),
        range);
  }

  /** Divides by a divisor that has been checked. */
  Scalar unsignedDivide(Operation operation, Scalar a, Scalar b) {
    return new Scalar(a.kind(), unsigned(a).apply(operation, unsigned(b)).bitcast(a.kind().type()));
  }

  private Scalar real(int opcode, Scalar a, Scalar b) {
    Operation operation =
        switch (opcode) {
          case Opcodes.FADD, Opcodes.DADD -> Operation.ADD;
          case Opcodes.FSUB, Opcodes.DSUB -> Operation.SUB;
          case Opcodes.FMUL, Opcodes.DMUL -> Operation.MUL;
          case Opcodes.FDIV, Opcodes.DDIV -> Operation.DIV;
          default -> Operation.REM;
        };
    if (operation == Operation.REM && !t.fastMath) {
      return t.calls.support(
          "Remainders", "of", a.kind() == Kind.FLOAT ? "(FF)F" : "(DD)D", List.of(a, b));
    }
    Number divisor = b.constant();
    if (operation == Operation.DIV && divisor != null && divisor.doubleValue() == 0) {
      // lavapipe leaves a quotient by a constant zero undefined. This product is the same number.
      return new Scalar(a.kind(), a.value().mul(1 / divisor.doubleValue()));
    }
    Range range = FloatRanges.of(operation, a.range(), b.range());
    return t.signs.note(
        of(a.kind(), a.value().apply(operation, b.value()), range), operation, a, b);
  }

  /**
   * An operator on doubles whose result is cast to float at once. On operands that are floats, the
   * float operator rounds to the very same result.
   */
  Scalar binaryThenNarrowed(int opcode, Scalar a, Scalar b) {
    Scalar left = asFloat(a);
    Scalar right = asFloat(b);
    if (left == null || right == null || opcode > Opcodes.DREM) return binary(opcode, a, b);
    return unary(Opcodes.F2D, binary(opcode - Opcodes.DADD + Opcodes.FADD, left, right));
  }
}
