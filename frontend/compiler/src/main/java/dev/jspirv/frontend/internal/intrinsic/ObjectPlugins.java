package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.Val;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The methods that every object, record or enum inherits and that are native, or use reflection.
 */
final class ObjectPlugins {
  private ObjectPlugins() {}

  static void register(Registration r) {
    switch (r.owner()) {
      case ClassRepository.OBJECT -> {
        r.add("<init>", "()V", (c, call) -> call.argument(0));
        r.add(
            "getClass",
            "()Ljava/lang/Class;",
            (c, call) -> c.heap().constants().ofPool(Type.getType(Object.class)));
        r.add("clone", "()Ljava/lang/Object;", ObjectPlugins::clone);
      }
      case "java/lang/Record" -> r.add("<init>", "()V", (c, call) -> call.argument(0));
      case "java/lang/Enum" ->
          r.add("compareTo", "(Ljava/lang/Enum;)I", ObjectPlugins::compareEnums);
      default -> r.add("desiredAssertionStatus", "()Z", (c, call) -> c.scalars().constant(1));
    }
  }

  private static @Nullable Val clone(PluginContext c, Call call) {
    return switch (call.argument(0)) {
      case Val.Array array -> ArrayPlugins.clone(c, array);
      case Val.References references ->
          new Val.References(references.type(), references.parts(), new Identity());
      default -> null;
    };
  }

  /** Enums of different classes are left to the JDK's own code. */
  private static @Nullable Val compareEnums(PluginContext c, Call call) {
    Val other = c.heap().unions().dereferenced(call.argument(1));
    if (c.instances().isMissing(other)) return c.scalars().placeholder(Type.INT_TYPE);
    return call.argument(0) instanceof Val.Enumerated a
            && other instanceof Val.Enumerated b
            && a.hasShapeOf(b)
        ? c.arithmetic().binary(Opcodes.ISUB, a.ordinal(), b.ordinal())
        : null;
  }
}
