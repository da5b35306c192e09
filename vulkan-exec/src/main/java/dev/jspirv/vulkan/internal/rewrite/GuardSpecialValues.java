package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View.OpExtInst;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps NaN, the infinities and the zeros away from the extended instructions that stand for Java's
 * abs, floor, ceil, rint and sqrt. Without SPV_KHR_float_controls2 a device may assume that those
 * never meet one, while it must keep them through a select, a difference and a product.
 */
final class GuardSpecialValues {
  private static final List<GlslStd450> GUARDED =
      List.of(
          GlslStd450.FAbs,
          GlslStd450.Floor,
          GlslStd450.Ceil,
          GlslStd450.Trunc,
          GlslStd450.RoundEven,
          GlslStd450.Sqrt,
          GlslStd450.InverseSqrt);

  private final ModuleBuilder b;
  private final OpExtInst call;
  private final Id x;
  private final Id type;
  private final Id scalar;
  private final int lanes;
  private final Id bool;

  private GuardSpecialValues(ModuleBuilder b, Declarations declarations, OpExtInst call) {
    this.b = b;
    this.call = call;
    x = call.operands().getFirst();
    type = call.resultType();
    scalar = declarations.scalarOf(type);
    lanes = declarations.components(type);
    bool = lanes == 1 ? b.typeBool() : b.typeVector(b.typeBool(), lanes);
  }

  static SpirvModule apply(SpirvModule module) {
    Map<Instruction, GlslStd450> calls = new LinkedHashMap<>();
    for (Instruction at : module.instructions()) {
      if (at.op() != Op.ExtInst) continue;
      GUARDED.stream().filter(new OpExtInst(at)::is).forEach(function -> calls.put(at, function));
    }
    if (calls.isEmpty()) return module;
    Declarations declarations = new Declarations(module);
    ModuleEditor editor = module.edit();
    calls.forEach(
        (at, function) ->
            new GuardSpecialValues(editor.replacing(at), declarations, new OpExtInst(at))
                .expand(function));
    return editor.build();
  }

  private void expand(GlslStd450 function) {
    switch (function) {
      case FAbs ->
          choose(b.fOrdLessThanEqual(bool, x, constant(0)), b.fSub(type, constant(0), x), x);
      case Sqrt -> applyWhere(between(0, Double.POSITIVE_INFINITY), function, x);
      case InverseSqrt ->
          applyWhere(between(0, Double.POSITIVE_INFINITY), function, b.fDiv(type, constant(1), x));
      default -> {
        // Between -1 and 1 the result may be a zero, whose sign matters.
        Id small = between(-1, 1);
        Id finite = between(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        applyWhere(
            b.logicalAnd(bool, finite, b.logicalNot(bool, small)),
            function,
            b.select(type, small, roundSmall(function), x));
      }
    }
  }

  private Id roundSmall(GlslStd450 rounding) {
    double tie = rounding == GlslStd450.RoundEven ? 0.5 : 1;
    Id up = b.fOrdGreaterThan(bool, x, constant(rounding == GlslStd450.Ceil ? 0 : tie));
    Id down = b.fOrdLessThan(bool, x, constant(rounding == GlslStd450.Floor ? 0 : -tie));
    Id zero = b.fMul(type, x, constant(0));
    return b.select(type, up, constant(1), b.select(type, down, constant(-1), zero));
  }

  private void applyWhere(Id ordinary, GlslStd450 function, Id elsewhere) {
    choose(
        ordinary, b.extInst(type, function, b.select(type, ordinary, x, constant(1))), elsewhere);
  }

  private void choose(Id condition, Id yes, Id no) {
    b.defining(call.result()).select(type, condition, yes, no);
  }

  private Id between(double low, double high) {
    return b.logicalAnd(
        bool, b.fOrdGreaterThan(bool, x, constant(low)), b.fOrdLessThan(bool, x, constant(high)));
  }

  private Id constant(double value) {
    Id one = b.constant(scalar, value);
    return lanes == 1 ? one : b.compositeConstruct(type, Collections.nCopies(lanes, one));
  }
}
