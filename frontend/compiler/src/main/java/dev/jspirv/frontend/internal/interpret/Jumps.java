package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.BytecodeBlock;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.value.Frame;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import org.objectweb.asm.Opcodes;

/** The conditions of the jumps in bytecode. */
final class Jumps {
  private final FunctionState function;
  private final Comparisons comparisons;
  private final IdentityTests identity;

  Jumps(Emitter emit, Heap heap) {
    this.function = emit.function();
    this.comparisons = emit.comparisons();
    this.identity = new IdentityTests(emit, heap);
  }

  /**
   * Whether the instruction at a position is a three-way comparison that the block's jump tests.
   */
  static boolean isFused(Bytecode code, BytecodeBlock block, int position) {
    return position >= block.start()
        && position == block.end() - 2
        && code.opcodeAt(position) >= Opcodes.LCMP
        && code.opcodeAt(position) <= Opcodes.DCMPG
        && code.opcodeAt(position + 1) >= Opcodes.IFEQ
        && code.opcodeAt(position + 1) <= Opcodes.IFLE;
  }

  /** Pops the operands of the jump that ends a block, and tells when it is taken. */
  Condition conditionOf(Bytecode code, BytecodeBlock block, Frame frame) {
    int position = block.end() - 1;
    int opcode = code.opcodeAt(position);
    if (opcode <= Opcodes.IF_ICMPLE) {
      Relation relation = Relation.of(opcode);
      Scalar right = frame.popScalar();
      if (isFused(code, block, position - 1)) {
        return comparisons.threeWay(
            code.opcodeAt(position - 1), relation, frame.popScalar(), right);
      }
      return opcode <= Opcodes.IFLE
          ? comparisons.compare(relation, right, 0)
          : comparisons.compare(relation, frame.popScalar(), right);
    }
    Val right = opcode >= Opcodes.IFNULL ? Val.Marker.NULL : frame.pop();
    Condition same;
    try {
      same = identity.areSame(frame.pop(), right, position);
    } catch (Unsupported e) {
      function.refuse(e);
      same = comparisons.unknown();
    }
    return opcode == Opcodes.IFNULL || opcode == Opcodes.IF_ACMPEQ ? same : same.negated();
  }
}
