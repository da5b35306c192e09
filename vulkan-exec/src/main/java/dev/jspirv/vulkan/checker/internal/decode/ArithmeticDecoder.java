package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.arithmetic.FloatOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The core instructions that work component by component. */
final class ArithmeticDecoder implements InstructionDecoder {
  private final SymbolTable symbols;
  private final StepEmitter emitter;

  ArithmeticDecoder(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    if (s.type == 0 || s.operands() == 0) return false;
    LaneOperation operation = simple(s);
    if (operation == null) return composed(s);
    SlotValue[] operands = new SlotValue[s.operands()];
    Arrays.setAll(operands, i -> symbols.operand(s, i));
    symbols.map(s, operation, operands);
    return true;
  }

  private @Nullable LaneOperation simple(SourceInstruction s) {
    DecodedType result = symbols.type(s.type);
    int bits = result.bits();
    long mask = LaneMasks.below(bits);
    IeeeFormat p = result.precision();
    return switch (s.op) {
      case IAdd -> IntegerOperations.add(bits);
      case ISub -> IntegerOperations.subtract(bits);
      case IMul -> IntegerOperations.multiply(bits);
      case UDiv, UMod -> IntegerOperations.divideUnsigned(s.op == Op.UMod);
      case SDiv -> IntegerOperations.divideSigned(bits);
      case SRem, SMod -> IntegerOperations.remainderSigned(bits, s.op == Op.SMod);
      case SNegate -> LaneOperation.unary(a -> -a & mask);
      case BitwiseAnd, LogicalAnd -> IntegerOperations.and();
      case BitwiseOr, LogicalOr -> IntegerOperations.or(bits);
      case BitwiseXor, LogicalNotEqual -> IntegerOperations.xor();
      case ShiftLeftLogical -> IntegerOperations.shiftLeft(bits);
      case ShiftRightLogical -> IntegerOperations.shiftRight(bits, false);
      case ShiftRightArithmetic -> IntegerOperations.shiftRight(bits, true);
      case BitReverse -> IntegerOperations.reverse(bits);
      case BitCount -> LaneOperation.unary(Long::bitCount);
      case BitFieldSExtract -> IntegerOperations.extractField(bits, true);
      case BitFieldUExtract -> IntegerOperations.extractField(bits, false);
      case IEqual, LogicalEqual -> IntegerOperations.equal(false);
      case INotEqual -> IntegerOperations.equal(true);
      case ULessThan -> IntegerOperations.less(source(s).bits(), false, false);
      case SLessThan -> IntegerOperations.less(source(s).bits(), true, false);
      case UGreaterThanEqual -> IntegerOperations.less(source(s).bits(), false, true);
      case SGreaterThanEqual -> IntegerOperations.less(source(s).bits(), true, true);
      case FAdd -> FloatOperations.add(p);
      case FSub -> FloatOperations.subtract(p);
      case FMul, VectorTimesScalar, MatrixTimesScalar -> FloatOperations.multiply(p);
      case FDiv -> FloatOperations.divide(p);
      case FRem, FMod -> FloatOperations.remainder(p, s.op == Op.FMod);
      case FmaKHR -> FloatOperations.fusedMultiplyAdd(p);
      case UConvert, SConvert ->
          IntegerOperations.resize(source(s).bits(), bits, s.op == Op.SConvert);
      case ConvertUToF, ConvertSToF ->
          FloatOperations.fromInteger(source(s).bits(), s.op == Op.ConvertSToF, p);
      case ConvertFToU, ConvertFToS ->
          FloatOperations.toInteger(source(s).precision(), bits, s.op == Op.ConvertFToS);
      case FConvert -> floatConversion(s, p);
      case QuantizeToF16 -> FloatOperations.unary(p, ArithmeticDecoder::quantize);
      default -> floatTest(s);
    };
  }

  private LaneOperation floatConversion(SourceInstruction s, IeeeFormat to) {
    IeeeFormat from = source(s).precision();
    int mode = symbols.module.decoration(s.result, Decoration.FPRoundingMode).orElse(0);
    if (mode == 0) return FloatOperations.convert(from, to);
    return LaneOperation.unary(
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
    double half = IeeeFormat.HALF.decode(IeeeFormat.HALF.encode(x));
    return Math.abs(half) < 0x1p-14 ? Math.copySign(0, x) : half;
  }

  private @Nullable LaneOperation floatTest(SourceInstruction s) {
    int outcomes =
        switch (s.op) {
          case FOrdEqual -> FloatOperations.EQUAL;
          case FOrdNotEqual -> FloatOperations.LESS | FloatOperations.GREATER;
          case FOrdLessThan -> FloatOperations.LESS;
          case FOrdGreaterThan -> FloatOperations.GREATER;
          case FOrdLessThanEqual -> FloatOperations.LESS | FloatOperations.EQUAL;
          case FOrdGreaterThanEqual -> FloatOperations.GREATER | FloatOperations.EQUAL;
          case FUnordEqual -> FloatOperations.UNORDERED | FloatOperations.EQUAL;
          case FUnordNotEqual -> ~FloatOperations.EQUAL;
          case FUnordLessThan -> FloatOperations.UNORDERED | FloatOperations.LESS;
          case FUnordGreaterThan -> FloatOperations.UNORDERED | FloatOperations.GREATER;
          case FUnordLessThanEqual -> ~FloatOperations.GREATER;
          case FUnordGreaterThanEqual -> ~FloatOperations.LESS;
          case IsNan -> FloatOperations.UNORDERED;
          default -> 0;
        };
    if (outcomes != 0) return FloatOperations.compare(source(s).precision(), outcomes);
    if (s.op != Op.IsInf) return null;
    IeeeFormat p = source(s).precision();
    return LaneOperation.unary(a -> Double.isInfinite(p.decode(a)) ? 1 : 0);
  }

  /** Instructions that take several operations, or their operands in another order. */
  private boolean composed(SourceInstruction s) {
    switch (s.op) {
      case Not, LogicalNot -> flip(s, LaneMasks.below(source(s).bits()));
      case FNegate -> flip(s, source(s).precision().signBit());
      case UGreaterThan -> swapped(s, false, false);
      case SGreaterThan -> swapped(s, true, false);
      case ULessThanEqual -> swapped(s, false, true);
      case SLessThanEqual -> swapped(s, true, true);
      case Any ->
          symbols.define(s, emitter.fold(IntegerOperations.or(1), symbols.operand(s, 0).slots));
      case All ->
          symbols.define(s, emitter.fold(IntegerOperations.and(), symbols.operand(s, 0).slots));
      case BitFieldInsert -> insertField(s);
      case IAddCarry, ISubBorrow, UMulExtended, SMulExtended -> extended(s);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void flip(SourceInstruction s, long bits) {
    SlotValue value = symbols.operand(s, 0);
    symbols.defineEach(
        s, i -> emitter.apply(IntegerOperations.xor(), value.slots[i], emitter.constant(bits)));
  }

  private void swapped(SourceInstruction s, boolean signed, boolean negated) {
    LaneOperation less = IntegerOperations.less(source(s).bits(), signed, negated);
    symbols.map(s, less, symbols.operand(s, 1), symbols.operand(s, 0));
  }

  private void insertField(SourceInstruction s) {
    SlotValue base = symbols.operand(s, 0);
    SlotValue insert = symbols.operand(s, 1);
    int offset = symbols.operand(s, 2).slot();
    int count = symbols.operand(s, 3).slot();
    int bits = base.type.bits();
    LaneOperation place = IntegerOperations.placeField(bits);
    int ones = emitter.constant(LaneMasks.below(bits));
    int kept =
        emitter.apply(IntegerOperations.xor(), emitter.apply(place, ones, offset, count), ones);
    symbols.defineEach(
        s,
        i ->
            emitter.apply(
                IntegerOperations.or(bits),
                emitter.apply(IntegerOperations.and(), base.slots[i], kept),
                emitter.apply(place, insert.slots[i], offset, count)));
  }

  /** The instructions whose result is a struct of a low part and a high one. */
  private void extended(SourceInstruction s) {
    SlotValue a = symbols.operand(s, 0);
    SlotValue b = symbols.operand(s, 1);
    int bits = a.type.bits();
    long mask = LaneMasks.below(bits);
    LaneOperation low =
        switch (s.op) {
          case IAddCarry -> IntegerOperations.add(bits);
          case ISubBorrow -> IntegerOperations.subtract(bits);
          default -> IntegerOperations.multiply(bits);
        };
    LaneOperation high =
        switch (s.op) {
          case IAddCarry ->
              LaneOperation.binary((x, y) -> Long.compareUnsigned((x + y) & mask, x) < 0 ? 1 : 0);
          case ISubBorrow -> IntegerOperations.less(bits, false, false);
          default -> IntegerOperations.multiplyHigh(bits, s.op == Op.SMulExtended);
        };
    int count = a.slots.length;
    symbols.defineEach(
        s, i -> emitter.apply(i < count ? low : high, a.slots[i % count], b.slots[i % count]));
  }

  private DecodedType source(SourceInstruction s) {
    return symbols.operand(s, 0).type;
  }
}
