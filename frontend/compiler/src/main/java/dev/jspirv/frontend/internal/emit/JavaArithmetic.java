package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.constants.Folding;
import dev.jspirv.frontend.internal.value.FloatRanges;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.SymbolicRanges;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import org.objectweb.asm.Opcodes;

/** Java's arithmetic, with only those guards that constants and ranges leave needful. */
public final class JavaArithmetic {

  private final JavaScalars scalars;
  private final Signs signs;
  private final Comparisons comparisons;
  private final Faults faults;

  JavaArithmetic(JavaScalars scalars, Signs signs, Comparisons comparisons, Faults faults) {

    this.scalars = scalars;
    this.signs = signs;
    this.comparisons = comparisons;
    this.faults = faults;
  }

  /** A negation or a conversion. */
  public Scalar unary(int opcode, Scalar a) {
    Number known = a.constant();
    if (known != null) return scalars.constant(Folding.unary(opcode, known));
    Scalar small = scalars.asFloat(a);
    return switch (opcode) {
      case Opcodes.INEG, Opcodes.LNEG -> {
        Scalar negated = scalars.of(a.kind(), a.value().neg(), new Range(0, 0).minus(a.range()));
        yield a.hasBound()
            ? scalars.proofs().derived(negated, Opcodes.ISUB, scalars.constant(0), a)
            : negated;
      }
      case Opcodes.FNEG, Opcodes.DNEG ->
          small != null
              ? unary(Opcodes.F2D, unary(Opcodes.FNEG, small))
              : new Scalar(a.kind(), a.value().neg());
      case Opcodes.I2L ->
          scalars.of(JavaKind.LONG, a.value().convert(Type.I64), a.range()).withBound(a.bound());
      case Opcodes.L2I ->
          scalars
              .of(JavaKind.INT, a.value().convert(Type.I32), a.range())
              .withBound(a.range().isWithin(Range.INT) ? a.bound() : SymbolicRanges.ANY);
      case Opcodes.I2F, Opcodes.L2F, Opcodes.D2F ->
          small != null
              ? small
              : scalars.of(
                  JavaKind.FLOAT, a.value().convert(Type.F32), FloatRanges.rounded(a.range()));
      case Opcodes.I2D, Opcodes.L2D ->
          scalars.of(JavaKind.DOUBLE, a.value().convert(Type.F64), FloatRanges.rounded(a.range()));
      case Opcodes.F2D ->
          new Scalar(JavaKind.DOUBLE, a.value().convert(Type.F64), a.range(), null, a.value());
      case Opcodes.F2I, Opcodes.D2I -> saturate(small != null ? small : a, JavaKind.INT);
      case Opcodes.F2L, Opcodes.D2L -> saturate(small != null ? small : a, JavaKind.LONG);
      case Opcodes.I2B -> truncate(a, org.objectweb.asm.Type.BYTE_TYPE);
      case Opcodes.I2C -> truncate(a, org.objectweb.asm.Type.CHAR_TYPE);
      case Opcodes.I2S -> truncate(a, org.objectweb.asm.Type.SHORT_TYPE);
      default -> throw new IllegalArgumentException("opcode " + opcode + " is not unary");
    };
  }

  /** Keeps the bits of an int that a smaller type has. */
  public Scalar truncate(Scalar a, org.objectweb.asm.Type type) {
    Range range = Range.of(type);
    if (a.range().isWithin(range)) return a;
    if (range.isNatural()) return binary(Opcodes.IAND, a, scalars.constant((int) range.high()));
    Scalar spare = scalars.constant(Integer.numberOfLeadingZeros((int) range.high()) - 1);
    return binary(Opcodes.ISHR, binary(Opcodes.ISHL, a, spare), spare);
  }

  /**
   * The instruction is undefined for NaN and outside the integer's range, so those go in as zero.
   */
  private Scalar saturate(Scalar real, JavaKind kind) {
    Value x = real.value();
    Range range = kind.fullRange();
    if (FloatRanges.isBounded(real.range())) {
      return scalars.narrowed(
          new Scalar(kind, x.convert(kind.type()), range, null, x), real.range());
    }
    Value tooHigh = x.ge(-(double) range.low());
    // Either test alone keeps NaN out, since NVIDIA's driver seems to drop the first after an abs.
    Value fits = x.gt((double) range.low()).and(x.lt(-(double) range.low()));
    Value result = fits.select(x, x.literal(0.0)).convert(kind.type());
    result = tooHigh.select(result.literal(range.high()), result);
    result = x.le((double) range.low()).select(result.literal(range.low()), result);
    return new Scalar(kind, result, range, null, x);
  }

  /** An operator, or a three-way comparison. A remainder of floats is the device's inexact one. */
  public Scalar binary(int opcode, Scalar a, Scalar b) {
    Number left = a.constant();
    Number right = b.constant();
    boolean divides = opcode >= Opcodes.IDIV && opcode <= Opcodes.DREM;
    if (left != null && right != null && !(divides && b.is(0))) {
      return scalars.constant(Folding.binary(opcode, left, right));
    }
    if (opcode >= Opcodes.LCMP) {
      Scalar rest = scalars.flag(comparisons.threeWay(opcode, Relation.GREATER, a, b));
      return scalars.select(
          comparisons.threeWay(opcode, Relation.LESS, a, b), scalars.constant(-1), rest);
    }
    return a.kind().isInteger()
        ? scalars.proofs().derived(integer(opcode, a, b), opcode, a, b)
        : real(opcode, a, b);
  }

  private Scalar integer(int opcode, Scalar a, Scalar b) {
    JavaKind kind = a.kind();
    Value x = a.value();
    Value y = b.value();
    return switch (opcode) {
      case Opcodes.IADD, Opcodes.LADD ->
          a.is(0) ? b : b.is(0) ? a : scalars.of(kind, x.add(y), a.range().plus(b.range()));
      case Opcodes.ISUB, Opcodes.LSUB ->
          b.is(0) ? a : scalars.of(kind, x.sub(y), a.range().minus(b.range()));
      case Opcodes.IMUL, Opcodes.LMUL ->
          a.is(1) ? b : b.is(1) ? a : scalars.of(kind, x.mul(y), a.range().times(b.range()));
      case Opcodes.IDIV, Opcodes.LDIV -> divide(Operation.DIV, a, b);
      case Opcodes.IREM, Opcodes.LREM -> divide(Operation.REM, a, b);
      case Opcodes.IAND, Opcodes.LAND -> scalars.of(kind, x.and(y), a.range().and(b.range()));
      case Opcodes.IOR, Opcodes.LOR -> scalars.of(kind, x.or(y), a.range().or(b.range()));
      case Opcodes.IXOR, Opcodes.LXOR -> scalars.of(kind, x.xor(y), a.range().or(b.range()));
      default -> shift(opcode, a, b);
    };
  }

  private Scalar shift(int opcode, Scalar a, Scalar given) {
    int bits = a.kind().type().bits();
    Scalar count =
        given.range().isWithin(new Range(0, bits - 1))
            ? given
            : binary(Opcodes.IAND, given, scalars.constant(bits - 1));
    if (count.is(0)) return a;
    Value x = a.value();
    return switch (opcode) {
      case Opcodes.ISHL, Opcodes.LSHL ->
          scalars.of(a.kind(), x.shl(count.value()), a.range().shiftedLeft(count.range()));
      case Opcodes.ISHR, Opcodes.LSHR ->
          scalars.of(a.kind(), x.shr(count.value()), a.range().shiftedRight(count.range()));
      default ->
          scalars.of(
              a.kind(),
              x.apply(Operation.SHR_LOGICAL, count.value()),
              a.range().shiftedRightUnsigned(count.range(), bits));
    };
  }

  private Scalar divide(Operation operation, Scalar a, Scalar given) {
    JavaKind kind = a.kind();
    Scalar b = faults.checkDivisor(given);
    Range range =
        operation == Operation.DIV
            ? a.range().dividedBy(b.range())
            : a.range().remainder(b.range());
    if (a.range().isNatural() && b.range().isNatural()) {
      return scalars.narrowed(unsignedDivide(operation, a, b), range);
    }
    // MIN_VALUE / -1 is undefined on the device. Dividing by 1 gives Java's quotient and remainder.
    Condition overflows =
        comparisons.both(
            comparisons.compare(Relation.EQUAL, a, kind.fullRange().low()),
            comparisons.compare(Relation.EQUAL, b, -1));
    return scalars.of(
        kind,
        a.value()
            .apply(operation, scalars.select(overflows, scalars.constant(kind.cast(1)), b).value()),
        range);
  }

  /** Divides by a divisor that has been checked. */
  public Scalar unsignedDivide(Operation operation, Scalar a, Scalar b) {
    return new Scalar(
        a.kind(), a.unsigned().apply(operation, b.unsigned()).bitcast(a.kind().type()));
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

    Number divisor = b.constant();
    if (operation == Operation.DIV && divisor != null && divisor.doubleValue() == 0) {
      // lavapipe leaves a quotient by a constant zero undefined. This product is the same number.
      return new Scalar(a.kind(), a.value().mul(1 / divisor.doubleValue()));
    }
    Range range = FloatRanges.of(operation, a.range(), b.range());
    return signs.note(
        scalars.of(a.kind(), a.value().apply(operation, b.value()), range), operation, a, b);
  }
}
