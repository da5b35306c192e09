package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.arithmetic.FloatOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.graphics.FragmentSteps;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;

/** Helper invocations, and interpolation at a point that the shader chooses. */
final class FragmentDecoder implements InstructionDecoder {
  private final SymbolTable symbols;
  private final StepEmitter emitter;

  FragmentDecoder(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    if (s.op == Op.DemoteToHelperInvocation) {
      emitter.emit(FragmentSteps.demote());
    } else if (s.op == Op.IsHelperInvocationEXT || loadsHelperInvocation(s)) {
      symbols.define(s, emitter.compute(FragmentSteps::isHelper));
    } else {
      return s.op == Op.ExtInst && interpolates(s);
    }
    return true;
  }

  /** This built-in alone can change while the shader runs. */
  private boolean loadsHelperInvocation(SourceInstruction s) {
    if (s.op != Op.Load) return false;
    int pointer = new View.OpLoad(s.instruction).pointer().value();
    return symbols.module.decoration(pointer, Decoration.BuiltIn).orElse(-1)
        == BuiltIn.HelperInvocation.value();
  }

  private boolean interpolates(SourceInstruction s) {
    if (!symbols.module.string(s.operand(0)).equals("GLSL.std.450")) return false;
    FragmentSteps.Point point;
    switch (GlslStd450.fromValue(s.operand(1)).orElse(null)) {
      case InterpolateAtCentroid -> point = new FragmentSteps.Centroid();
      case InterpolateAtSample -> point = new FragmentSteps.Sample(symbols.operand(s, 3).slot());
      case InterpolateAtOffset -> {
        SlotValue offset = symbols.operand(s, 3);
        LaneOperation toSingle =
            FloatOperations.convert(offset.type.precision(), IeeeFormat.SINGLE);
        point =
            new FragmentSteps.Offset(
                emitter.apply(toSingle, offset.slots[0]), emitter.apply(toSingle, offset.slots[1]));
      }
      case null, default -> {
        return false;
      }
    }
    int pointer = symbols.operand(s, 2).slot();
    int[] targets = emitter.slots.fresh(symbols.type(s.type).slots());
    emitter.emit(
        FragmentSteps.interpolate(
            targets,
            pointer,
            point,
            emitter.unspecified("an interpolation at a sample that the target lacks")));
    symbols.define(s, targets);
    return true;
  }
}
