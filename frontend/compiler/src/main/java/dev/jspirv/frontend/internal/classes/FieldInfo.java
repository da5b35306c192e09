package dev.jspirv.frontend.internal.classes;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/** A field, with the class that declares it. */
public record FieldInfo(ClassInfo owner, FieldNode node) {
  public String name() {
    return node.name;
  }

  public Type type() {
    return Type.getType(node.desc);
  }

  public boolean isStatic() {
    return has(Opcodes.ACC_STATIC);
  }

  /**
   * A {@code val} that a Scala object has from a trait is not marked, since a method sets it for
   * the initialiser.
   */
  public boolean isFinal() {
    return has(Opcodes.ACC_FINAL)
        || (isStatic()
            && owner.name().endsWith("$")
            && owner.methods().stream()
                .anyMatch(method -> method.name().endsWith("$_setter_$" + node.name + "_$eq")));
  }

  public boolean isSynthetic() {
    return has(Opcodes.ACC_SYNTHETIC);
  }

  /** Scala marks the cases of its own enums in the same way, though they extend no {@link Enum}. */
  public boolean isEnumConstant() {
    return has(Opcodes.ACC_ENUM) && owner.isEnum();
  }

  private boolean has(int flag) {
    return (node.access & flag) != 0;
  }

  /** The field as people name it, such as {@code Math.PI}. */
  @Override
  public String toString() {
    return ClassInfo.shortName(owner.name()) + "." + node.name;
  }
}
