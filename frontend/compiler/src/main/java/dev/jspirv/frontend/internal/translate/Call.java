package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A call, as the bytecode names it.
 *
 * @param arguments the receiver, if there is one, then the rest
 * @param isNarrowed whether the result is a double that is cast to float at once
 */
record Call(
    int opcode,
    String owner,
    String name,
    String descriptor,
    List<Val> arguments,
    boolean isNarrowed) {
  Call(int opcode, String owner, String name, String descriptor, List<Val> arguments) {
    this(opcode, owner, name, descriptor, arguments, false);
  }

  /** The same call on another receiver. */
  Call on(Val receiver) {
    List<Val> all = new ArrayList<>(arguments);
    all.set(0, receiver);
    return new Call(opcode, owner, name, descriptor, all, isNarrowed);
  }

  boolean isStatic() {
    return opcode == Opcodes.INVOKESTATIC;
  }

  Type returnType() {
    return Type.getReturnType(descriptor);
  }

  Val argument(int index) {
    return arguments.get(index);
  }

  Scalar scalar(int index) {
    return (Scalar) arguments.get(index);
  }

  Value value(int index) {
    return scalar(index).value();
  }

  @Override
  public String toString() {
    return name.equals("<init>")
        ? "new " + ClassInfo.shortName(owner)
        : ClassInfo.shortName(owner) + "." + name;
  }
}
