package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.BytecodeBlock;
import dev.jspirv.frontend.internal.classes.Code;
import dev.jspirv.frontend.internal.constants.Folding;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Turns {@code c ? a : b}, where each side is a constant or a primitive local, into a select. That
 * is also how bytecode spells every boolean that a comparison gives.
 */
final class Ternaries {
  private final Translation t;
  private final Code code;

  Ternaries(Translation t, Code code) {
    this.t = t;
    this.code = code;
  }

  /** Pushes the chosen value, if the two blocks are such sides; else returns false. */
  boolean select(Condition condition, BytecodeBlock ifTrue, BytecodeBlock ifFalse, Frame frame) {
    if (!isSide(ifTrue) || !isSide(ifFalse) || !ifTrue.successors().equals(ifFalse.successors())) {
      return false;
    }
    Scalar a = valueOf(ifTrue, condition, frame);
    Scalar b = valueOf(ifFalse, condition.negated(), frame);
    if (a.kind() == Kind.INT && ((a.is(1) && b.is(0)) || (a.is(0) && b.is(1)))) {
      frame.push(t.numbers.flag(a.is(1) ? condition : condition.negated()));
    } else {
      frame.push(t.numbers.select(condition, a, b));
    }
    return true;
  }

  private boolean isSide(BytecodeBlock block) {
    int length = block.end() - block.start();
    if (length != (code.opcodeAt(block.end() - 1) == Opcodes.GOTO ? 2 : 1)
        || block.heads() != null) {
      return false;
    }
    AbstractInsnNode only = code.at(block.start());
    if (only instanceof LdcInsnNode constant) return constant.cst instanceof Number;
    return only.getOpcode() >= Opcodes.ICONST_M1 && only.getOpcode() <= Opcodes.DLOAD;
  }

  private Scalar valueOf(BytecodeBlock side, Condition holds, Frame frame) {
    return switch (code.at(side.start())) {
      case LdcInsnNode constant -> t.numbers.constant((Number) constant.cst);
      case VarInsnNode local -> {
        Frame there = frame.copy();
        holds.assume(there);
        yield (Scalar) there.local(local.var);
      }
      case AbstractInsnNode push -> t.numbers.constant(Folding.pushedBy(push));
    };
  }
}
