package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.Op;
import java.util.Arrays;

/**
 * Rewrites a module to round doubles by floor and ceiling alone. Without AVX-512, lavapipe's other
 * roundings leave doubles above 2^24 as they are, lose the sign of zero and get some ties wrong.
 */
final class SoundRounding {
  private final WordWriter out;
  private final Instruction call;
  private final int type;
  private final int scalar;
  private final int lanes;

  private SoundRounding(WordWriter out, Instruction call) {
    this.out = out;
    this.call = call;
    type = call.word(1);
    Instruction declared = out.definition(type);
    scalar = declared.op() == Op.TypeVector ? declared.word(2) : type;
    lanes = declared.op() == Op.TypeVector ? declared.word(3) : 1;
  }

  static SpirvModule apply(SpirvModule module) {
    WordWriter out = new WordWriter(module);
    if (module.instructions().stream().noneMatch(at -> roundsDoubles(at, out))) return module;
    for (Instruction instruction : module.instructions()) {
      if (roundsDoubles(instruction, out)) new SoundRounding(out, instruction).replace();
      else out.copy(instruction);
    }
    return out.finish();
  }

  private static boolean roundsDoubles(Instruction at, WordWriter ids) {
    if (!ids.calls(at, GlslStd450.Round, GlslStd450.RoundEven, GlslStd450.Trunc)) return false;
    Instruction type = ids.definition(at.word(1));
    return (type.op() == Op.TypeVector ? ids.definition(type.word(2)) : type).word(2) == 64;
  }

  private void replace() {
    int x = call.word(5);
    int bool = lanes == 1 ? out.bool() : out.type(Op.TypeVector, out.bool(), lanes);
    int floor = rounded(GlslStd450.Floor, x);
    int up =
        call.word(4) == GlslStd450.Trunc.value()
            ? out.value(Op.FOrdLessThan, bool, x, constant(0))
            : nearerAbove(x, floor, bool);
    out.emit(Op.Select, type, call.word(2), up, rounded(GlslStd450.Ceil, x), floor);
  }

  /** A tie goes up if the floor is odd. */
  private int nearerAbove(int x, int floor, int bool) {
    int half = constant(0.5);
    int excess = out.value(Op.FSub, type, x, floor);
    int halved = out.value(Op.FMul, type, floor, half);
    int odd = out.value(Op.FOrdNotEqual, bool, halved, rounded(GlslStd450.Floor, halved));
    int tie = out.value(Op.LogicalAnd, bool, out.value(Op.FOrdEqual, bool, excess, half), odd);
    return out.value(Op.LogicalOr, bool, out.value(Op.FOrdGreaterThan, bool, excess, half), tie);
  }

  private int rounded(GlslStd450 how, int x) {
    return out.value(Op.ExtInst, type, call.word(3), how.value(), x);
  }

  private int constant(double value) {
    long bits = Double.doubleToRawLongBits(value);
    int one = out.constant(scalar, (int) bits, (int) (bits >>> 32));
    if (lanes == 1) return one;
    int[] all = new int[lanes];
    Arrays.fill(all, one);
    return out.value(Op.CompositeConstruct, type, all);
  }
}
