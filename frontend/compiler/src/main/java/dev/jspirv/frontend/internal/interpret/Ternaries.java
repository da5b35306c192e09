package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.BytecodeBlock;
import dev.jspirv.frontend.internal.constants.Folding;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.value.Frame;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Scalar;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Turns {@code c ? a : b}, where each side is a constant or a primitive local, into a select. That
 * is also how bytecode spells every boolean that a comparison gives.
 */
final class Ternaries {
  private final JavaScalars scalars;
  private final Bytecode code;

  Ternaries(JavaScalars scalars, Bytecode code) {
    this.scalars = scalars;
    this.code = code;
  }

  /** Pushes the chosen value, if the two blocks are such sides; else returns false. */
  boolean select(Condition condition, BytecodeBlock ifTrue, BytecodeBlock ifFalse, Frame frame) {
    if (!isSide(ifTrue) || !isSide(ifFalse) || !ifTrue.successors().equals(ifFalse.successors())) {
      return false;
    }
    Scalar a = valueOf(ifTrue, condition, frame);
    Scalar b = valueOf(ifFalse, condition.negated(), frame);
    if (a.kind() == JavaKind.INT && ((a.is(1) && b.is(0)) || (a.is(0) && b.is(1)))) {
      frame.push(scalars.flag(a.is(1) ? condition : condition.negated()));
    } else {
      frame.push(scalars.select(condition, a, b));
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
      case LdcInsnNode constant -> scalars.constant((Number) constant.cst);
      case VarInsnNode local -> {
        Frame there = frame.copy();
        holds.assume(there);
        yield (Scalar) there.local(local.var);
      }
      case AbstractInsnNode push -> scalars.constant(Folding.pushedBy(push));
    };
  }
}
