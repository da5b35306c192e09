package dev.jspirv.frontend.internal.value;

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
public record Call(
    int opcode,
    String owner,
    String name,
    String descriptor,
    List<Val> arguments,
    boolean isNarrowed) {
  public Call(int opcode, String owner, String name, String descriptor, List<Val> arguments) {
    this(opcode, owner, name, descriptor, arguments, false);
  }

  /** The same call on another receiver. */
  public Call on(Val receiver) {
    List<Val> all = new ArrayList<>(arguments);
    all.set(0, receiver);
    return new Call(opcode, owner, name, descriptor, all, isNarrowed);
  }

  public boolean isStatic() {
    return opcode == Opcodes.INVOKESTATIC;
  }

  public Type returnType() {
    return Type.getReturnType(descriptor);
  }

  public Val argument(int index) {
    return arguments.get(index);
  }

  public Scalar scalar(int index) {
    return (Scalar) arguments.get(index);
  }

  public Value value(int index) {
    return scalar(index).value();
  }

  @Override
  public String toString() {
    return name.equals("<init>")
        ? "new " + ClassInfo.shortName(owner)
        : ClassInfo.shortName(owner) + "." + name;
  }

  /** The name of the enum constant that is an argument, which must be known when compiling. */
  public String constantName(int index) {
    if (arguments.get(index) instanceof Val.Enumerated constant
        && constant.ordinal().isConstant()
        && constant.ordinal().intValue() >= 0) {
      return constant.type().enumConstants().get(constant.ordinal().intValue());
    }
    throw new Unsupported("this option must be known when compiling", Remedy.VARIABLE_OPTION);
  }

  /** Whether the method is named as one of an array type, as {@code clone} may be. */
  public boolean isOnArray() {
    return owner.startsWith("[");
  }
}
