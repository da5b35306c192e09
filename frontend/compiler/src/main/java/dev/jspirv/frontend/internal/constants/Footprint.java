package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.link.Linker;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The static fields that a method could touch, if code that we do not follow were to call it. */
final class Footprint {
  private Footprint() {}

  /** The fields; null if the lambda makes a call whose target cannot be told. */
  static @Nullable Set<FieldInfo> of(Handle target, ClassRepository classes) {
    Set<FieldInfo> fields = new LinkedHashSet<>();
    return collect(target, classes, fields) ? fields : null;
  }

  /** Whether a class's initialiser, or a method that it names, uses a field. */
  static boolean initialiserUses(ClassInfo type, FieldInfo field, ClassRepository classes) {
    if (type.method("<clinit>", "()V") == null) return false;
    Set<FieldInfo> fields = new HashSet<>();
    try {
      collect(
          new Handle(Opcodes.H_INVOKESTATIC, type.name(), "<clinit>", "()V", false),
          classes,
          fields);
    } catch (UnreadableClassException e) {
      // The initialiser may name classes that are absent, and that no kernel needs.
      return fields.contains(field);
    }
    return fields.contains(field);
  }

  /** Adds the fields; false if there may be more, behind a call whose target cannot be told. */
  private static boolean collect(Handle target, ClassRepository classes, Set<FieldInfo> fields) {
    Linker linker = new Linker(classes);
    boolean complete = true;
    Set<Handle> seen = new HashSet<>();
    Deque<Handle> pending = new ArrayDeque<>(List.of(target));
    while (!pending.isEmpty()) {
      Handle next = pending.removeLast();
      if (next.getOwner().startsWith("[")
          || ClassRepository.isJdk(next.getOwner())
          || !seen.add(next)) {
        continue;
      }
      MethodInfo method = linker.resolveMethod(next.getOwner(), next.getName(), next.getDesc());
      boolean exact =
          method.isStatic() || method.isPrivate() || classes.require(next.getOwner()).isFinal();
      complete &= exact && !method.isNative();
      Bytecode code = method.code();
      for (int i = 0; i < code.size(); i++) {
        AbstractInsnNode instruction = code.at(i);
        if (instruction instanceof FieldInsnNode field && field.getOpcode() <= Opcodes.PUTSTATIC) {
          fields.add(linker.resolveField(field.owner, field.name));
        } else if (instruction instanceof MethodInsnNode call) {
          pending.add(new Handle(Opcodes.H_INVOKESTATIC, call.owner, call.name, call.desc, false));
        } else if (instruction instanceof InvokeDynamicInsnNode call
            && call.bsm.getOwner().equals(Lambdas.FACTORY)) {
          pending.add((Handle) call.bsmArgs[1]);
        }
      }
    }
    return complete;
  }
}
