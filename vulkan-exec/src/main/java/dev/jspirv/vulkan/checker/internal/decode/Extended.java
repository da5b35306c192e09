package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.machine.Lanes;
import dev.jspirv.vulkan.checker.internal.steps.Floats;
import dev.jspirv.vulkan.checker.internal.steps.Integers;
import dev.jspirv.vulkan.checker.internal.steps.Operation;
import dev.jspirv.vulkan.checker.internal.steps.Precision;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

/** The instructions of GLSL.std.450. */
final class Extended implements Decoder.Family {
  private static final int FIRST_OPERAND = 2;

  private final Decoder decoder;
  private final Emitter emitter;

  Extended(Decoder decoder) {
    this.decoder = decoder;
    emitter = decoder.emitter;
  }

  @Override
  public boolean translate(Statement s) {
    if (s.op != Op.ExtInst) return false;
    String set = decoder.contents.string(s.operand(0));
    if (!set.equals("GLSL.std.450")) throw new Refusal("an instruction of " + set);
    GlslStd450 function =
        GlslStd450.fromValue(s.operand(1))
            .orElseThrow(() -> new Refusal("instruction " + s.operand(1) + " of " + set));
    Value[] operands = new Value[s.operands() - FIRST_OPERAND];
    Arrays.setAll(operands, i -> decoder.operand(s, FIRST_OPERAND + i));
    Operation operation = GlslFunctions.of(function, decoder.type(s.type).bits());
    if (operation != null) {
      decoder.map(s, operation, operands);
    } else {
      decoder.define(s, composed(function, operands));
    }
    return true;
  }

  private int[] composed(GlslStd450 function, Value[] operands) {
    Value first = operands[0];
    int[] a = first.slots;
    int[] b = operands[Math.min(1, operands.length - 1)].slots;
    Value last = operands[operands.length - 1];
    Precision p = first.type.precision();
    Vectors math = new Vectors(emitter, p);
    return switch (function) {
      case Length -> new int[] {math.length(a)};
      case Distance -> new int[] {math.distance(a, b)};
      case Cross -> math.cross(a, b);
      case Normalize -> math.normalize(a);
      case FMix -> math.mix(a, b, last.slots);
      case FaceForward -> math.faceForward(a, b, last.slots);
      case Reflect -> math.reflect(a, b);
      case Refract ->
          math.refract(a, b, emitter.apply(Floats.convert(last.type.precision(), p), last.slot()));
      case Determinant -> new int[] {math.determinant(a, Algebra.columns(first.type))};
      case MatrixInverse -> math.inverse(a, Algebra.columns(first.type));
      case Modf, ModfStruct, Frexp, FrexpStruct -> split(function, first, last);
      case Ldexp -> ldexp(first, last);
      case PackSnorm4x8 -> pack(a, 8, true);
      case PackUnorm4x8 -> pack(a, 8, false);
      case PackSnorm2x16 -> pack(a, 16, true);
      case PackUnorm2x16 -> pack(a, 16, false);
      case PackHalf2x16 ->
          Composites.regrouped(emitter, each(Floats.convert(p, Precision.HALF), a), 16, 32);
      case PackDouble2x32 -> Composites.regrouped(emitter, a, 32, 64);
      case UnpackSnorm4x8 -> unpack(a, 8, true);
      case UnpackUnorm4x8 -> unpack(a, 8, false);
      case UnpackSnorm2x16 -> unpack(a, 16, true);
      case UnpackUnorm2x16 -> unpack(a, 16, false);
      case UnpackHalf2x16 ->
          each(Floats.convert(Precision.HALF, p), Composites.regrouped(emitter, a, 32, 16));
      case UnpackDouble2x32 -> Composites.regrouped(emitter, a, 64, 32);
      default -> throw new Refusal("the function " + function);
    };
  }

  private int[] each(Operation operation, int[] slots) {
    return IntStream.of(slots).map(slot -> emitter.apply(operation, slot)).toArray();
  }

  private int[] pack(int[] floats, int bits, boolean signed) {
    float scale = (float) Lanes.below(signed ? bits - 1 : bits);
    Operation quantize =
        Operation.unary(
            a -> {
              float clamped = Math.clamp(Float.intBitsToFloat((int) a), signed ? -1 : 0, 1);
              return (long) Math.rint(clamped * scale) & Lanes.below(bits);
            });
    return Composites.regrouped(emitter, each(quantize, floats), bits, 32);
  }

  private int[] unpack(int[] word, int bits, boolean signed) {
    double scale = (double) Lanes.below(signed ? bits - 1 : bits);
    Operation expand =
        Operation.unary(
            a ->
                Precision.SINGLE.encode(
                    Math.max(-1, (signed ? Integers.signed(a, bits) : a) / scale)));
    return each(expand, Composites.regrouped(emitter, word, 32, bits));
  }

  /** Modf and Frexp, whose second result goes through a pointer or into a struct. */
  private int[] split(GlslStd450 function, Value value, Value last) {
    Precision p = value.type.precision();
    Operation first;
    Operation second;
    if (function == GlslStd450.Modf || function == GlslStd450.ModfStruct) {
      first = Floats.unary(p, x -> Math.copySign(Double.isInfinite(x) ? 0 : x % 1, x));
      second = Floats.unary(p, GlslFunctions::truncate);
    } else {
      Operation.Condition notFinite = (a, b, c) -> !Double.isFinite(p.decode(a));
      String what = "the result of Frexp on an infinity or a NaN";
      first = Floats.unary(p, x -> Math.scalb(x, -exponent(x))).undefinedIf(notFinite, what);
      second =
          Operation.unary(a -> Integer.toUnsignedLong(exponent(p.decode(a))))
              .undefinedIf(notFinite, what);
    }
    int[] firsts = each(first, value.slots);
    int[] seconds = each(second, value.slots);
    if (last == value) {
      return IntStream.concat(IntStream.of(firsts), IntStream.of(seconds)).toArray();
    }
    MemoryAccesses.store(decoder, last, seconds);
    return firsts;
  }

  private static int exponent(double x) {
    if (x == 0 || !Double.isFinite(x)) return 0;
    boolean subnormal = Math.abs(x) < Double.MIN_NORMAL;
    return subnormal ? Math.getExponent(x * 0x1p64) - 63 : Math.getExponent(x) + 1;
  }

  private int[] ldexp(Value value, Value exponents) {
    Precision p = value.type.precision();
    int bits = exponents.type.bits();
    int greatest = p == Precision.DOUBLE ? 1024 : p == Precision.SINGLE ? 128 : 16;
    LongBinaryOperator scale =
        (x, e) ->
            p.encode(Math.scalb(p.decode(x), Math.clamp(Integers.signed(e, bits), -4096, 4096)));
    Operation operation =
        Operation.binary(scale)
            .undefinedIf(
                (x, e, c) ->
                    Integers.signed(e, bits) > greatest
                        || (Double.isFinite(p.decode(x))
                            && Double.isInfinite(p.decode(scale.applyAsLong(x, e)))),
                "a result of Ldexp that is too large");
    return IntStream.range(0, value.slots.length)
        .map(i -> emitter.apply(operation, value.slots[i], exponents.component(i)))
        .toArray();
  }
}
