package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.FPFastMathMode;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.arithmetic.LooseFloats;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Reads what an entry point's execution modes promise about floats, and takes the freedoms that are
 * left: either neighbour as the rounded result, and no care for NaN, infinity or the sign of 0.
 */
final class FloatFreedoms {
  private static final int ALL =
      LooseFloats.NOT_NAN | LooseFloats.NOT_INF | LooseFloats.NO_SIGNED_ZEROS;

  private final SymbolTable symbols;
  private final StepEmitter emitter;
  private final Set<IeeeFormat> roundsToNearest = EnumSet.noneOf(IeeeFormat.class);
  private final Set<IeeeFormat> preservesSpecials = EnumSet.noneOf(IeeeFormat.class);
  private final Map<IeeeFormat, Integer> fastMathDefaults = new EnumMap<>(IeeeFormat.class);

  FloatFreedoms(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  void readMode(ExecutionMode mode, SourceInstruction s) {
    var view = new View.OpExecutionMode(s.instruction);
    if (mode == ExecutionMode.FPFastMathDefault) {
      List<Operand> typeAndFlags = view.parameters();
      IeeeFormat format = symbols.type((Id) typeAndFlags.get(0)).precision();
      fastMathDefaults.put(format, (int) symbols.constant((Id) typeAndFlags.get(1)));
    } else {
      Set<IeeeFormat> formats =
          mode == ExecutionMode.RoundingModeRTE ? roundsToNearest : preservesSpecials;
      formats.add(IeeeFormat.of(view.literal(0)));
    }
  }

  /** Redefines the result of an instruction that has just been translated by IEEE 754. */
  void loosen(SourceInstruction s) {
    switch (s.op) {
      case FAdd,
          FSub,
          FMul,
          VectorTimesScalar,
          MatrixTimesScalar,
          FConvert,
          ConvertSToF,
          ConvertUToF -> {
        roundEitherWay(s);
        loseSpecials(s, 0, s.operands());
      }
      case FNegate, FDiv, FRem, FMod, FmaKHR, QuantizeToF16, IsNan, IsInf, Bitcast ->
          loseSpecials(s, 0, s.operands());
      // A special operand of a product always shows in the result.
      case Dot, OuterProduct, VectorTimesMatrix, MatrixTimesVector, MatrixTimesMatrix ->
          loseSpecials(s, 0, 0);
      case GroupNonUniformFAdd, GroupNonUniformFMul, GroupNonUniformFMin, GroupNonUniformFMax ->
          loseSpecials(s, 2, 3);
      case ExtInst -> loseSpecials(s, 2, s.operands());
      default -> {
        boolean compares = s.op.name().startsWith("FOrd") || s.op.name().startsWith("FUnord");
        if (compares) loseSpecials(s, 0, 2);
      }
    }
  }

  private void roundEitherWay(SourceInstruction s) {
    SlotValue result = symbols.value(s.result);
    IeeeFormat format = result.type.precision();
    if (roundsToNearest.contains(format)
        || symbols.module.decoration(s.result, Decoration.FPRoundingMode).isPresent()) {
      return;
    }
    SlotValue a = symbols.operand(s, 0);
    SlotValue b = symbols.operand(s, s.operands() - 1);
    LooseFloats.RoundingError error =
        switch (s.op) {
          case FAdd, FSub -> LooseFloats.ofSum(format, s.op == Op.FAdd ? 1 : -1);
          case FConvert -> LooseFloats.ofConversion(a.type.precision());
          case ConvertSToF, ConvertUToF ->
              LooseFloats.ofInteger(a.type.bits(), s.op == Op.ConvertSToF);
          default -> LooseFloats.ofProduct(format);
        };
    symbols.map(
        s, LooseFloats.eitherNeighbour(format, error, symbols.freedoms.seed()), result, a, b);
  }

  /** Makes the result undefined where it, or one of a range of operands, is disregarded. */
  private void loseSpecials(SourceInstruction s, int firstOperand, int endOperand) {
    SlotValue result = symbols.value(s.result);
    List<SlotValue> floats = new ArrayList<>();
    for (int i = firstOperand; i < endOperand; i++) floats.add(symbols.operand(s, i));
    // An exclusive scan gives its first lane an infinity that no operand holds.
    if (s.op != Op.GroupNonUniformFMin && s.op != Op.GroupNonUniformFMax) floats.add(result);
    floats.removeIf(value -> !value.type.scalar().isFloat());
    int flags = 0;
    for (SlotValue value : floats) flags |= disregarded(s, value.type.precision());
    if (flags == 0) return;
    String what =
        "the result of "
            + name(s)
            + " with a NaN or an infinity, which no execution mode preserves there,";
    int[] slots = result.slots.clone();
    for (SlotValue value : floats) {
      LaneOperation guard = LooseFloats.disregarding(value.type.precision(), flags, what);
      for (int i = 0; i < slots.length; i++) {
        for (int input : inputsOf(i, slots.length, value.slots)) {
          slots[i] = emitter.apply(guard, slots[i], input);
        }
      }
    }
    if ((flags & LooseFloats.NO_SIGNED_ZEROS) != 0 && result.type.scalar().isFloat()) {
      LaneOperation unsigned = LooseFloats.unsignedZero(result.type.precision());
      Arrays.setAll(slots, i -> emitter.apply(unsigned, slots[i]));
    }
    symbols.define(s, slots);
  }

  /** The scalars of a value that lie beside one of the result's {@code count} components. */
  private static int[] inputsOf(int component, int count, int[] value) {
    return Arrays.copyOfRange(
        value,
        component * value.length / count,
        Math.ceilDiv((component + 1) * value.length, count));
  }

  /**
   * The flags that hold for an instruction (SPV_KHR_float_controls2). SignedZeroInfNanPreserve, the
   * older mode, binds neither extended instructions nor bit casts.
   */
  private int disregarded(SourceInstruction s, IeeeFormat format) {
    OptionalInt own = symbols.module.decoration(s.result, Decoration.FPFastMathMode);
    if (own.isPresent() || !fastMathDefaults.isEmpty()) {
      int flags = own.orElse(fastMathDefaults.getOrDefault(format, 0));
      return (flags & FPFastMathMode.Fast.value()) != 0 ? ALL : flags & ALL;
    }
    boolean bound = s.op != Op.ExtInst && s.op != Op.Bitcast;
    return bound && preservesSpecials.contains(format) ? 0 : ALL;
  }

  private static String name(SourceInstruction s) {
    if (s.op != Op.ExtInst) return s.name();
    return GlslStd450.fromValue(new View.OpExtInst(s.instruction).number()).orElseThrow().name();
  }
}
