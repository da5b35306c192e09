package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.heap.KnownValues;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import java.util.Objects;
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
        r.add("getClass", "()Ljava/lang/Class;", (c, call) -> classOf(c, call.argument(0)));
        r.add("clone", "()Ljava/lang/Object;", ObjectPlugins::clone);
      }
      case "java/lang/Record" -> r.add("<init>", "()V", (c, call) -> call.argument(0));
      case "java/lang/Enum" ->
          r.add("compareTo", "(Ljava/lang/Enum;)I", ObjectPlugins::compareEnums);
      case "java/lang/reflect/Array" -> {
        r.add("getLength", "(Ljava/lang/Object;)I", ObjectPlugins::lengthOf);
        r.add(
            "newInstance",
            "(Ljava/lang/Class;I)Ljava/lang/Object;",
            (c, call) ->
                call.argument(0) instanceof Val.Mirror(Type element)
                    ? c.arrays()
                        .create(
                            Type.getType("[" + element.getDescriptor()), List.of(call.scalar(1)))
                    : null);
      }
      default -> r.add("desiredAssertionStatus", "()Z", (c, call) -> c.scalars().constant(1));
    }
  }

  private static Val classOf(PluginContext c, Val object) {
    return switch (object) {
      case Val.Struct struct -> new Val.Mirror(Type.getObjectType(struct.className()));
      case Val.Remote remote when !JdkMemory.has(remote.className()) ->
          new Val.Mirror(Type.getObjectType(remote.className()));
      case Val.Enumerated constant when constant.type().isFinal() ->
          new Val.Mirror(Type.getObjectType(constant.type().name()));
      case Val.Choice choice ->
          Objects.requireNonNull(
              c.heap().unions().forEachChosen(choice, chosen -> classOf(c, chosen)));
      case Val.References array -> new Val.Mirror(array.type());
      // The host may pass an array of some subclass.
      case Val.Array array when Boxes.isPrimitive(array.type().getElementType()) ->
          new Val.Mirror(array.type());
      default -> KnownValues.REFLECTION;
    };
  }

  private static Val lengthOf(PluginContext c, Call call) {
    Val array = c.instances().present(call.argument(0));
    return array == Val.Marker.ABSENT
        ? c.scalars().placeholder(Type.INT_TYPE)
        : c.arrays().length(array);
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
