package dev.jspirv.frontend.internal.classes;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.IntInsnNode;

/** Array types. */
public final class Descriptors {
  private Descriptors() {}

  /** The type of an array's elements, which may be arrays themselves. */
  public static Type elementOf(Type array) {
    return Type.getType(array.getDescriptor().substring(1));
  }

  /** The type that an ANEWARRAY makes. */
  public static Type arrayOf(String internalName) {
    return Type.getType("[" + Type.getObjectType(internalName).getDescriptor());
  }

  /** The type that a NEWARRAY makes. */
  public static Type primitiveArray(IntInsnNode instruction) {
    return Type.getType("[" + "ZCFDBSIJ".charAt(instruction.operand - Opcodes.T_BOOLEAN));
  }
}
