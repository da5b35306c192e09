package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.steps.Floats;
import dev.jspirv.vulkan.checker.internal.steps.Integers;
import dev.jspirv.vulkan.checker.internal.steps.Operation;
import dev.jspirv.vulkan.checker.internal.steps.Precision;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The core instructions that work component by component. */
final class Arithmetic implements Decoder.Family {
  private final Decoder decoder;
  private final Emitter emitter;

  Arithmetic(Decoder decoder) {
    this.decoder = decoder;
    emitter = decoder.emitter;
  }

  @Override
  public boolean translate(Statement s) {
    if (s.type == 0 || s.operands() == 0) return false;
    Operation operation = simple(s);
    if (operation == null) return composed(s);
    Value[] operands = new Value[s.operands()];
    Arrays.setAll(operands, i -> decoder.operand(s, i));
    decoder.map(s, operation, operands);
    return true;
  }

  private @Nullable Operation simple(Statement s) {
    Type result = decoder.type(s.type);
    int bits = result.bits();
    long mask = Lanes.below(bits);
    Precision p = result.precision();
    return switch (s.op) {
      case IAdd -> Integers.add(bits);
      case ISub -> Integers.subtract(bits);
      case IMul -> Integers.multiply(bits);
      case UDiv, UMod -> Integers.divideUnsigned(s.op == Op.UMod);
      case SDiv -> Integers.divideSigned(bits);
      case SRem, SMod -> Integers.remainderSigned(bits, s.op == Op.SMod);
      case SNegate -> Operation.unary(a -> -a & mask);
      case BitwiseAnd, LogicalAnd -> Integers.and();
      case BitwiseOr, LogicalOr -> Integers.or(bits);
      case BitwiseXor, LogicalNotEqual -> Integers.xor();
      case ShiftLeftLogical -> Integers.shiftLeft(bits);
      case ShiftRightLogical -> Integers.shiftRight(bits, false);
      case ShiftRightArithmetic -> Integers.shiftRight(bits, true);
      case BitReverse -> Operation.unary(a -> Long.reverse(a) >>> -bits);
      case BitCount -> Operation.unary(Long::bitCount);
      case BitFieldSExtract -> Integers.extractField(bits, true);
      case BitFieldUExtract -> Integers.extractField(bits, false);
      case IEqual, LogicalEqual -> Integers.equal(false);
      case INotEqual -> Integers.equal(true);
      case ULessThan -> Integers.less(source(s).bits(), false, false);
      case SLessThan -> Integers.less(source(s).bits(), true, false);
      case UGreaterThanEqual -> Integers.less(source(s).bits(), false, true);
      case SGreaterThanEqual -> Integers.less(source(s).bits(), true, true);
      case FAdd -> Floats.add(p);
      case FSub -> Floats.subtract(p);
      case FMul, VectorTimesScalar, MatrixTimesScalar -> Floats.multiply(p);
      case FDiv -> Floats.divide(p);
      case FRem, FMod -> Floats.remainder(p, s.op == Op.FMod);
      case FmaKHR -> Floats.fusedMultiplyAdd(p);
      case UConvert, SConvert -> Integers.resize(source(s).bits(), bits, s.op == Op.SConvert);
      case ConvertUToF, ConvertSToF ->
          Floats.fromInteger(source(s).bits(), s.op == Op.ConvertSToF, p);
      case ConvertFToU, ConvertFToS ->
          Floats.toInteger(source(s).precision(), bits, s.op == Op.ConvertFToS);
      case FConvert -> floatConversion(s, p);
      case QuantizeToF16 -> Floats.unary(p, Arithmetic::quantize);
      default -> floatTest(s);
    };
  }

  private Operation floatConversion(Statement s, Precision to) {
    Precision from = source(s).precision();
    int mode = decoder.contents.decoration(s.result, Decoration.FPRoundingMode).orElse(0);
    if (mode == 0) return Floats.convert(from, to);
    return Operation.unary(
        a -> {
          double exact = from.decode(a);
          long nearest = to.encode(exact);
          double error = Math.abs(to.decode(nearest)) - Math.abs(exact);
          // The modes after the default are toward zero, toward +infinity and toward -infinity.
          boolean outward = mode != 1 && (mode == 2) == (exact > 0);
          if (error > 0 && !outward) return nearest - 1;
          return error < 0 && outward ? nearest + 1 : nearest;
        });
  }

  private static double quantize(double x) {
    double half = Precision.HALF.decode(Precision.HALF.encode(x));
    return Math.abs(half) < 0x1p-14 ? Math.copySign(0, x) : half;
  }

  private @Nullable Operation floatTest(Statement s) {
    int outcomes =
        switch (s.op) {
          case FOrdEqual -> Floats.EQUAL;
          case FOrdNotEqual -> Floats.LESS | Floats.GREATER;
          case FOrdLessThan -> Floats.LESS;
          case FOrdGreaterThan -> Floats.GREATER;
          case FOrdLessThanEqual -> Floats.LESS | Floats.EQUAL;
          case FOrdGreaterThanEqual -> Floats.GREATER | Floats.EQUAL;
          case FUnordEqual -> Floats.UNORDERED | Floats.EQUAL;
          case FUnordNotEqual -> ~Floats.EQUAL;
          case FUnordLessThan -> Floats.UNORDERED | Floats.LESS;
          case FUnordGreaterThan -> Floats.UNORDERED | Floats.GREATER;
          case FUnordLessThanEqual -> ~Floats.GREATER;
          case FUnordGreaterThanEqual -> ~Floats.LESS;
          case IsNan -> Floats.UNORDERED;
          default -> 0;
        };
    if (outcomes != 0) return Floats.compare(source(s).precision(), outcomes);
    if (s.op != Op.IsInf) return null;
    Precision p = source(s).precision();
    return Operation.unary(a -> Double.isInfinite(p.decode(a)) ? 1 : 0);
  }

  /** Instructions that take several operations, or their operands in another order. */
  private boolean composed(Statement s) {
    switch (s.op) {
      case Not, LogicalNot -> flip(s, Lanes.below(source(s).bits()));
      case FNegate -> flip(s, source(s).precision().signBit());
      case UGreaterThan -> swapped(s, false, false);
      case SGreaterThan -> swapped(s, true, false);
      case ULessThanEqual -> swapped(s, false, true);
      case SLessThanEqual -> swapped(s, true, true);
      case Any -> decoder.define(s, emitter.fold(Integers.or(1), decoder.operand(s, 0).slots));
      case All -> decoder.define(s, emitter.fold(Integers.and(), decoder.operand(s, 0).slots));
      case BitFieldInsert -> insertField(s);
      case IAddCarry, ISubBorrow, UMulExtended, SMulExtended -> extended(s);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void flip(Statement s, long bits) {
    Value value = decoder.operand(s, 0);
    decoder.defineEach(
        s, i -> emitter.apply(Integers.xor(), value.slots[i], emitter.constant(bits)));
  }

  private void swapped(Statement s, boolean signed, boolean negated) {
    Operation less = Integers.less(source(s).bits(), signed, negated);
    decoder.map(s, less, decoder.operand(s, 1), decoder.operand(s, 0));
  }

  private void insertField(Statement s) {
    Value base = decoder.operand(s, 0);
    Value insert = decoder.operand(s, 1);
    int offset = decoder.operand(s, 2).slot();
    int count = decoder.operand(s, 3).slot();
    int bits = base.type.bits();
    Operation place = Integers.placeField(bits);
    int ones = emitter.constant(Lanes.below(bits));
    int kept = emitter.apply(Integers.xor(), emitter.apply(place, ones, offset, count), ones);
    decoder.defineEach(
        s,
        i ->
            emitter.apply(
                Integers.or(bits),
                emitter.apply(Integers.and(), base.slots[i], kept),
                emitter.apply(place, insert.slots[i], offset, count)));
  }

  /** The instructions whose result is a struct of a low part and a high one. */
  private void extended(Statement s) {
    Value a = decoder.operand(s, 0);
    Value b = decoder.operand(s, 1);
    int bits = a.type.bits();
    long mask = Lanes.below(bits);
    Operation low =
        switch (s.op) {
          case IAddCarry -> Integers.add(bits);
          case ISubBorrow -> Integers.subtract(bits);
          default -> Integers.multiply(bits);
        };
    Operation high =
        switch (s.op) {
          case IAddCarry ->
              Operation.binary((x, y) -> Long.compareUnsigned((x + y) & mask, x) < 0 ? 1 : 0);
          case ISubBorrow -> Integers.less(bits, false, false);
          default -> Integers.multiplyHigh(bits, s.op == Op.SMulExtended);
        };
    int count = a.slots.length;
    decoder.defineEach(
        s, i -> emitter.apply(i < count ? low : high, a.slots[i % count], b.slots[i % count]));
  }

  private Type source(Statement s) {
    return decoder.operand(s, 0).type;
  }
}
