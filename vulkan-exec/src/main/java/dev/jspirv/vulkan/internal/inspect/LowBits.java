package dev.jspirv.vulkan.internal.inspect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.rules.ConstantEvaluator;
import dev.jspirv.spirv.view.View.Binary;
import dev.jspirv.spirv.view.View.OpCopyObject;
import dev.jspirv.spirv.view.View.Unary;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * What is known of an integer's four lowest bits, which is enough to tell a certain misalignment.
 *
 * @param known how many of them are known, from the lowest up
 * @param bits their value
 */
public record LowBits(int known, long bits) {
  private static final int MOST = 4;
  private static final int DEEPEST = 10;

  public LowBits {
    known = Math.min(known, MOST);
    bits &= (1 << known) - 1;
  }

  /** Follows sums, products and left shifts back to constants. */
  public static LowBits of(Id value, Declarations declarations, ConstantEvaluator constants) {
    return of(value, declarations, constants, DEEPEST);
  }

  private static LowBits of(
      Id value, Declarations declarations, ConstantEvaluator constants, int depth) {
    OptionalLong constant = constants.known(value);
    if (constant.isPresent()) return new LowBits(MOST, constant.getAsLong());
    Instruction at = declarations.definition(value);
    Function<Id, LowBits> operand = id -> of(id, declarations, constants, depth - 1);
    return switch (depth == 0 ? Op.Undef : at.op()) {
      case Bitcast -> operand.apply(new Unary(at).operand());
      case CopyObject -> operand.apply(new OpCopyObject(at).operand());
      case IAdd, ISub, IMul, ShiftLeftLogical -> {
        Binary binary = new Binary(at);
        LowBits a = operand.apply(binary.operand1());
        if (at.op() == Op.ShiftLeftLogical) {
          OptionalLong count = constants.known(binary.operand2());
          yield count.isPresent() ? a.times(1L << count.getAsLong()) : new LowBits(0, 0);
        }
        LowBits b = operand.apply(binary.operand2());
        if (at.op() == Op.IMul) yield a.times(b);
        yield new LowBits(
            Math.min(a.known, b.known), at.op() == Op.IAdd ? a.bits + b.bits : a.bits - b.bits);
      }
      default -> new LowBits(0, 0);
    };
  }

  public LowBits times(long constant) {
    return times(new LowBits(MOST, constant));
  }

  private LowBits times(LowBits other) {
    return new LowBits(Math.min(known + other.zeros(), other.known + zeros()), bits * other.bits);
  }

  private int zeros() {
    return Math.min(known, Long.numberOfTrailingZeros(bits));
  }

  /** Whether the integer is sure not to be a multiple of a power of two. */
  public boolean isNoMultipleOf(long power) {
    return bits % power != 0;
  }
}
