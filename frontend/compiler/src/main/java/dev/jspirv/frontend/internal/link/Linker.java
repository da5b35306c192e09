package dev.jspirv.frontend.internal.link;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/** Resolves the fields and methods that bytecode names, and selects the method that a call runs. */
public final class Linker {
  private final ClassRepository classes;

  public Linker(ClassRepository classes) {
    this.classes = classes;
  }

  /** The method that a call runs on an object of exactly one class. */
  public MethodInfo select(
      int opcode, String owner, String name, String descriptor, String receiverClass) {
    MethodInfo named = resolveMethod(owner, name, descriptor);
    if (opcode == Opcodes.INVOKESPECIAL || named.isPrivate() || receiverClass.equals(owner)) {
      return named;
    }
    return resolveMethod(receiverClass, name, descriptor);
  }

  /** The method that a call on an instance of exactly {@code owner} runs, or a static one. */
  public MethodInfo resolveMethod(String owner, String name, String descriptor) {
    MethodInfo declared = classes.require(owner).method(name, descriptor);
    if (declared != null) return declared;
    MethodInfo best = null;
    for (String supertype : classes.supertypesOf(owner)) {
      ClassInfo type = classes.require(supertype);
      MethodInfo found = type.method(name, descriptor);
      if (found == null) continue;
      if (!type.isInterface()) return found;
      if (found.isStatic() || found.isPrivate()) continue;
      if (best == null || overrides(found, best)) best = found;
    }
    if (best != null) return best;
    throw new UnreadableClassException(
        owner.replace('/', '.') + " on the class path has no method " + name + descriptor);
  }

  private boolean overrides(MethodInfo later, MethodInfo earlier) {
    return classes.isSubtype(later.owner().name(), earlier.owner().name())
        || (earlier.isAbstract()
            && !classes.isSubtype(earlier.owner().name(), later.owner().name()));
  }

  public FieldInfo resolveField(String owner, String name) {
    FieldInfo declared = declaredField(owner, name);
    if (declared != null) return declared;
    for (String supertype : classes.supertypesOf(owner)) {
      FieldInfo inherited = declaredField(supertype, name);
      if (inherited != null) return inherited;
    }
    throw new UnreadableClassException(
        owner.replace('/', '.') + " on the class path has no field " + name);
  }

  private @Nullable FieldInfo declaredField(String owner, String name) {
    ClassInfo type = classes.require(owner);
    FieldNode node = type.field(name);
    return node == null ? null : new FieldInfo(type, node);
  }

  /** Whether a value of one type is also of another, as {@code checkcast} has it (JVMS 6.5). */
  public boolean isAssignable(Type type, Type wanted) {
    if (type.equals(wanted)) return true;
    if (Boxes.isPrimitive(type) || Boxes.isPrimitive(wanted)) return false;
    if (type.getSort() != Type.ARRAY) {
      return classes.isSubtype(type.getInternalName(), wanted.getInternalName());
    }
    if (wanted.getSort() == Type.ARRAY) {
      return isAssignable(Descriptors.elementOf(type), Descriptors.elementOf(wanted));
    }
    return Set.of(ClassRepository.OBJECT, "java/lang/Cloneable", "java/io/Serializable")
        .contains(wanted.getInternalName());
  }
}
