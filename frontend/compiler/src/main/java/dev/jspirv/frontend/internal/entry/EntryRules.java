package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.declaration.KernelDeclaration;
import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.declaration.Role;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.Optional;

/** What a method must be like to be a kernel or a shader. */
final class EntryRules {
  private EntryRules() {}

  /** Why the method cannot be translated at all. */
  static Optional<Unsupported> obstacle(MethodInfo method) {
    if (method.entryAnnotations().size() > 1) {
      return Optional.of(
          new Unsupported(method + " is marked for more than one stage", Remedy.SEVERAL_STAGES));
    }
    boolean isCallable = method.isStatic() && !method.isNative();
    if (KernelDeclaration.stageOf(method) != ExecutionModel.GLCompute) {
      return isCallable
          ? Optional.empty()
          : Optional.of(
              new Unsupported(
                  "the shader " + method + " must be a static method, with a body",
                  Remedy.NOT_STATIC));
    }
    if (isCallable && method.descriptor().endsWith(")V")) return Optional.empty();
    return Optional.of(
        new Unsupported(
            "the kernel " + method + " must be a static void method, with a body",
            Remedy.NOT_STATIC_VOID));
  }

  /**
   * The refusal of an {@code Invocation}, a {@code Vertex} or a {@code Fragment} in another stage.
   */
  static Optional<Unsupported> foreignParameter(KernelInterface entry) {
    for (KernelParameter parameter : entry.open()) {
      ExecutionModel own = entry.declaration().stage();
      ExecutionModel needed =
          switch (parameter.role()) {
            case Role.Invocation role -> ExecutionModel.GLCompute;
            case Role.BuiltIns role -> role.stage();
            default -> own;
          };
      if (needed == own) continue;
      return Optional.of(
          new Unsupported(
              "the parameter "
                  + parameter.name()
                  + ": only a "
                  + nameOf(needed)
                  + " has the "
                  + Unsupported.nameOf(parameter.type())
                  + ", and this is a "
                  + nameOf(own),
              Remedy.FOREIGN_PARAMETER));
    }
    return Optional.empty();
  }

  private static String nameOf(ExecutionModel stage) {
    return switch (stage) {
      case Vertex -> "vertex shader";
      case Fragment -> "fragment shader";
      default -> "kernel";
    };
  }
}
