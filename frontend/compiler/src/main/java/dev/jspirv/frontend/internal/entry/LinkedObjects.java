package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.declaration.KernelDeclaration;
import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.declaration.Role;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Type;

/**
 * Finds the parameters of a kernel that are objects, but no plain values. Each takes a binding, so
 * they must be known before any is given out.
 */
final class LinkedObjects {
  private final ClassRepository classes;
  private final Map<Type, Boolean> arePlain = new HashMap<>();

  private LinkedObjects(ClassRepository classes) {
    this.classes = classes;
  }

  static KernelDeclaration among(KernelDeclaration declared, ClassRepository classes) {
    // The two shaders of a pair could not tell their objects apart.
    if (declared.stage() != ExecutionModel.GLCompute) return declared;
    for (KernelParameter parameter : declared.parameters()) {
      if (parameter.role() instanceof Role.HostObject) {
        return declared.withParameters(
            declared.parameters().stream().map(new LinkedObjects(classes)::classified).toList());
      }
    }
    return declared;
  }

  private KernelParameter classified(KernelParameter given) {
    return given.role() instanceof Role.HostObject && isLinked(given.type())
        ? new KernelParameter(
            given.index(), given.name(), given.type(), new Role.LinkedObject(), given.boundAt())
        : given;
  }

  private boolean isLinked(Type type) {
    if (ClassRepository.isBuiltIn(type.getInternalName())) return false;
    try {
      ClassInfo info = classes.require(type.getInternalName());
      return (!info.isAbstract() || !info.permittedSubclasses().isEmpty()) && !isPlain(type);
    } catch (UnreadableClassException e) {
      // Declaring the parameter reports it.
      return false;
    }
  }

  private boolean isPlain(Type type) {
    if (type.getSort() != Type.OBJECT) return Boxes.isPrimitive(type);
    String name = type.getInternalName();
    if (name.equals(Vocabulary.POINTER) || name.equals(Vocabulary.LARGE_ARRAY)) return true;
    Boolean known = arePlain.putIfAbsent(type, false);
    if (known != null) return known;
    ClassInfo info = classes.require(name);
    List<InstanceLayout.Slot> slots = info.isRecord() ? classes.layout(name).slots() : List.of();
    boolean isPlain =
        info.isEnum()
            || (!slots.isEmpty() && slots.stream().allMatch(slot -> isPlain(slot.type())));
    arePlain.put(type, isPlain);
    return isPlain;
  }
}
