package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.arithmetic.FloatOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.GlslFunctions;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

/** The instructions of GLSL.std.450. */
final class GlslDecoder implements InstructionDecoder {
  private static final int FIRST_OPERAND = 2;

  private final SymbolTable symbols;
  private final StepEmitter emitter;

  GlslDecoder(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    if (s.op != Op.ExtInst) return false;
    String set = symbols.module.string(s.operand(0));
    if (!set.equals("GLSL.std.450")) throw new UnsupportedModule("an instruction of " + set);
    GlslStd450 function =
        GlslStd450.fromValue(s.operand(1))
            .orElseThrow(() -> new UnsupportedModule("instruction " + s.operand(1) + " of " + set));
    SlotValue[] operands = new SlotValue[s.operands() - FIRST_OPERAND];
    Arrays.setAll(operands, i -> symbols.operand(s, FIRST_OPERAND + i));
    LaneOperation operation = GlslFunctions.of(function, symbols.type(s.type).bits());
    if (operation != null) {
      symbols.map(s, operation, operands);
    } else {
      symbols.define(s, composed(function, operands));
    }
    return true;
  }

  private int[] composed(GlslStd450 function, SlotValue[] operands) {
    SlotValue first = operands[0];
    int[] a = first.slots;
    int[] b = operands[Math.min(1, operands.length - 1)].slots;
    SlotValue last = operands[operands.length - 1];
    IeeeFormat p = first.type.precision();
    VectorFormulas math = new VectorFormulas(emitter, p);
    return switch (function) {
      case Length -> new int[] {math.length(a)};
      case Distance -> new int[] {math.distance(a, b)};
      case Cross -> math.cross(a, b);
      case Normalize -> math.normalize(a);
      case FMix -> math.mix(a, b, last.slots);
      case FaceForward -> math.faceForward(a, b, last.slots);
      case Reflect -> math.reflect(a, b);
      case Refract ->
          math.refract(
              a, b, emitter.apply(FloatOperations.convert(last.type.precision(), p), last.slot()));
      case Determinant -> new int[] {math.determinant(a, ProductDecoder.columns(first.type))};
      case MatrixInverse -> math.inverse(a, ProductDecoder.columns(first.type));
      case Modf, ModfStruct, Frexp, FrexpStruct -> split(function, first, last);
      case Ldexp -> ldexp(first, last);
      case PackSnorm4x8 -> pack(a, 8, true);
      case PackUnorm4x8 -> pack(a, 8, false);
      case PackSnorm2x16 -> pack(a, 16, true);
      case PackUnorm2x16 -> pack(a, 16, false);
      case PackHalf2x16 ->
          CompositeDecoder.regrouped(
              emitter, each(FloatOperations.convert(p, IeeeFormat.HALF), a), 16, 32);
      case PackDouble2x32 -> CompositeDecoder.regrouped(emitter, a, 32, 64);
      case UnpackSnorm4x8 -> unpack(a, 8, true);
      case UnpackUnorm4x8 -> unpack(a, 8, false);
      case UnpackSnorm2x16 -> unpack(a, 16, true);
      case UnpackUnorm2x16 -> unpack(a, 16, false);
      case UnpackHalf2x16 ->
          each(
              FloatOperations.convert(IeeeFormat.HALF, p),
              CompositeDecoder.regrouped(emitter, a, 32, 16));
      case UnpackDouble2x32 -> CompositeDecoder.regrouped(emitter, a, 64, 32);
      default -> throw new UnsupportedModule("the function " + function);
    };
  }

  private int[] each(LaneOperation operation, int[] slots) {
    return IntStream.of(slots).map(slot -> emitter.apply(operation, slot)).toArray();
  }

  private int[] pack(int[] floats, int bits, boolean signed) {
    float scale = (float) LaneMasks.below(signed ? bits - 1 : bits);
    LaneOperation quantize =
        LaneOperation.unary(
            a -> {
              float clamped = Math.clamp(Float.intBitsToFloat((int) a), signed ? -1 : 0, 1);
              return (long) Math.rint(clamped * scale) & LaneMasks.below(bits);
            });
    return CompositeDecoder.regrouped(emitter, each(quantize, floats), bits, 32);
  }

  private int[] unpack(int[] word, int bits, boolean signed) {
    double scale = (double) LaneMasks.below(signed ? bits - 1 : bits);
    LaneOperation expand =
        LaneOperation.unary(
            a ->
                IeeeFormat.SINGLE.encode(
                    Math.max(-1, (signed ? IntegerOperations.signed(a, bits) : a) / scale)));
    return each(expand, CompositeDecoder.regrouped(emitter, word, 32, bits));
  }

  /** Modf and Frexp, whose second result goes through a pointer or into a struct. */
  private int[] split(GlslStd450 function, SlotValue value, SlotValue last) {
    IeeeFormat p = value.type.precision();
    LaneOperation first;
    LaneOperation second;
    if (function == GlslStd450.Modf || function == GlslStd450.ModfStruct) {
      first = FloatOperations.unary(p, x -> Math.copySign(Double.isInfinite(x) ? 0 : x % 1, x));
      second = FloatOperations.unary(p, GlslFunctions::truncate);
    } else {
      LaneOperation.Condition notFinite = (a, b, c) -> !Double.isFinite(p.decode(a));
      String what = "the result of Frexp on an infinity or a NaN";
      first =
          FloatOperations.unary(p, x -> Math.scalb(x, -exponent(x))).undefinedIf(notFinite, what);
      second =
          LaneOperation.unary(a -> Integer.toUnsignedLong(exponent(p.decode(a))))
              .undefinedIf(notFinite, what);
    }
    int[] firsts = each(first, value.slots);
    int[] seconds = each(second, value.slots);
    if (last == value) {
      return IntStream.concat(IntStream.of(firsts), IntStream.of(seconds)).toArray();
    }
    MemoryDecoder.store(symbols, last, seconds);
    return firsts;
  }

  private static int exponent(double x) {
    if (x == 0 || !Double.isFinite(x)) return 0;
    boolean subnormal = Math.abs(x) < Double.MIN_NORMAL;
    return subnormal ? Math.getExponent(x * 0x1p64) - 63 : Math.getExponent(x) + 1;
  }

  private int[] ldexp(SlotValue value, SlotValue exponents) {
    IeeeFormat p = value.type.precision();
    int bits = exponents.type.bits();
    int greatest = p == IeeeFormat.DOUBLE ? 1024 : p == IeeeFormat.SINGLE ? 128 : 16;
    LongBinaryOperator scale =
        (x, e) ->
            p.encode(
                Math.scalb(
                    p.decode(x), Math.clamp(IntegerOperations.signed(e, bits), -4096, 4096)));
    LaneOperation operation =
        LaneOperation.binary(scale)
            .undefinedIf(
                (x, e, c) ->
                    IntegerOperations.signed(e, bits) > greatest
                        || (Double.isFinite(p.decode(x))
                            && Double.isInfinite(p.decode(scale.applyAsLong(x, e)))),
                "a result of Ldexp that is too large");
    return IntStream.range(0, value.slots.length)
        .map(i -> emitter.apply(operation, value.slots[i], exponents.component(i)))
        .toArray();
  }
}
