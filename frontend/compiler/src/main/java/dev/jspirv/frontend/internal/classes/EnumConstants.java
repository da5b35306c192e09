package dev.jspirv.frontend.internal.classes;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the constants of an enum. An obfuscator may reorder their fields, but not their ordinals.
 */
final class EnumConstants {
  private EnumConstants() {}

  /** The names of the fields, by ordinal. */
  static List<String> of(ClassNode type) {
    List<String> declared =
        type.fields.stream()
            .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
            .map(field -> field.name)
            .toList();
    // Compilers make the constants in the order of their ordinals, and store each at once.
    Set<String> assigned = new LinkedHashSet<>();
    Set<String> names = new HashSet<>(declared);
    for (MethodNode method : type.methods) {
      if (!method.name.equals("<clinit>")) continue;
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof FieldInsnNode field
            && field.getOpcode() == Opcodes.PUTSTATIC
            && field.owner.equals(type.name)
            && names.contains(field.name)) {
          assigned.add(field.name);
        }
      }
    }
    assigned.addAll(declared);
    return List.copyOf(assigned);
  }
}
