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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Rounds doubles by floor and ceiling alone. Without AVX-512, lavapipe's other roundings leave
 * doubles above 2^24 as they are, lose the sign of zero and get some ties wrong.
 */
public final class ExpandDoubleRounding {
  private final ModuleBuilder b;
  private final Id type;
  private final Id scalar;
  private final int lanes;
  private final Id bool;

  private ExpandDoubleRounding(ModuleBuilder b, Declarations declarations, Id type) {
    this.b = b;
    this.type = type;
    scalar = declarations.scalarOf(type);
    lanes = declarations.components(type);
    bool = lanes == 1 ? b.typeBool() : b.typeVector(b.typeBool(), lanes);
  }

  public static SpirvModule apply(SpirvModule module) {
    Declarations declarations = new Declarations(module);
    List<OpExtInst> calls = new ArrayList<>();
    for (Instruction at : module.instructions()) {
      if (at.op() != Op.ExtInst) continue;
      OpExtInst call = new OpExtInst(at);
      boolean rounds =
          call.is(GlslStd450.Round) || call.is(GlslStd450.RoundEven) || call.is(GlslStd450.Trunc);
      if (rounds && declarations.width(declarations.scalarOf(call.resultType())) == 64) {
        calls.add(call);
      }
    }
    if (calls.isEmpty()) return module;
    ModuleEditor editor = module.edit();
    for (OpExtInst call : calls) {
      ModuleBuilder b = editor.replacing(call.instruction());
      new ExpandDoubleRounding(b, declarations, call.resultType()).expand(call);
    }
    return editor.build();
  }

  private void expand(OpExtInst call) {
    Id x = call.operands().getFirst();
    Id floor = b.extInst(type, GlslStd450.Floor, x);
    Id up =
        call.is(GlslStd450.Trunc) ? b.fOrdLessThan(bool, x, constant(0)) : nearerAbove(x, floor);
    b.defining(call.result()).select(type, up, b.extInst(type, GlslStd450.Ceil, x), floor);
  }

  /** A tie goes up if the floor is odd. */
  private Id nearerAbove(Id x, Id floor) {
    Id half = constant(0.5);
    Id excess = b.fSub(type, x, floor);
    Id halved = b.fMul(type, floor, half);
    Id odd = b.fOrdNotEqual(bool, halved, b.extInst(type, GlslStd450.Floor, halved));
    Id tie = b.logicalAnd(bool, b.fOrdEqual(bool, excess, half), odd);
    return b.logicalOr(bool, b.fOrdGreaterThan(bool, excess, half), tie);
  }

  private Id constant(double value) {
    Id one = b.constant(scalar, value);
    return lanes == 1 ? one : b.compositeConstruct(type, Collections.nCopies(lanes, one));
  }
}
