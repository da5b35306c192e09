package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.intrinsic.Invoker;
import dev.jspirv.frontend.internal.value.Scalar;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** The arithmetic instructions of bytecode, of which a few are support methods on the device. */
final class Operators {
  /** The price of an operator that needs guards to give Java's result. */
  private static final int STEPS_PER_GUARDED = 24;

  private final ModuleState module;
  private final FunctionState function;
  private final JavaScalars scalars;
  private final JavaArithmetic arithmetic;
  private final Invoker calls;

  Operators(Emitter emit, Invoker calls) {
    this.module = emit.module();
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.arithmetic = emit.arithmetic();
    this.calls = calls;
  }

  Scalar unary(int opcode, Scalar a) {
    Scalar result = arithmetic.unary(opcode, a);
    if (result.kind().isInteger() && !a.kind().isInteger()) function.spend(STEPS_PER_GUARDED);
    return result;
  }

  Scalar binary(int opcode, Scalar a, Scalar b) {
    if (a.isConstant() && b.isConstant()) return arithmetic.binary(opcode, a, b);
    function.spend(opcode >= Opcodes.IDIV && opcode <= Opcodes.DREM ? STEPS_PER_GUARDED : 1);
    if (opcode == Opcodes.LCMP) return calls.support("Orders", "compare", "(JJ)I", List.of(a, b));
    if ((opcode == Opcodes.FREM || opcode == Opcodes.DREM) && !module.fastMath()) {
      return calls.support(
          "Remainders", "of", opcode == Opcodes.FREM ? "(FF)F" : "(DD)D", List.of(a, b));
    }
    return arithmetic.binary(opcode, a, b);
  }

  /**
   * An operator on doubles whose result is cast to float at once. On operands that are floats, the
   * float operator rounds to the very same result.
   */
  Scalar binaryThenNarrowed(int opcode, Scalar a, Scalar b) {
    Scalar left = scalars.asFloat(a);
    Scalar right = scalars.asFloat(b);
    if (left == null || right == null || opcode > Opcodes.DREM) return binary(opcode, a, b);
    return arithmetic.unary(Opcodes.F2D, binary(opcode - Opcodes.DADD + Opcodes.FADD, left, right));
  }
}
