package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/** Copies live objects by reflection. */
final class Snapshot {
  private static final int MAX_DEPTH = 64;

  private final ClassRepository classes;
  private final IdentityHashMap<Object, Known> seen = new IdentityHashMap<>();

  Snapshot(ClassRepository classes) {
    this.classes = classes;
  }

  /** The value of a field; reading a static one initialises its class. */
  Known read(Field field, @Nullable Object holder, int depth) {
    try {
      if (field.trySetAccessible()) {
        return of(field.get(holder), field.getType().isPrimitive(), depth);
      }
    } catch (IllegalAccessException e) {
      return new Known.Unknown(String.valueOf(e.getMessage()));
    }
    return new Known.Unknown(field.getDeclaringClass().getName() + " is closed to reflection");
  }

  Known of(@Nullable Object value, boolean primitive, int depth) {
    if (value == null) return new Known.Null();
    if (primitive) return new Known.Primitive(Folding.numberOf(value));
    if (value instanceof String text) return new Known.Text(text);
    Known known = seen.get(value);
    if (known != null) return known;
    if (depth > MAX_DEPTH) return new Known.Unknown("its objects nest over " + MAX_DEPTH + " deep");
    if (value.getClass().isArray()) return array(value, depth);
    if (value.getClass().isHidden()) return lambda(value, depth);
    try {
      return instance(value, depth);
    } catch (UnreadableClassException | NoSuchFieldException e) {
      return new Known.Unknown(String.valueOf(e.getMessage()));
    }
  }

  private Known array(Object value, int depth) {
    int length = Array.getLength(value);
    if (length > StaticValues.MAX_TABLE_LENGTH) return StaticValues.tooLong(length);
    Known.Array copy = new Known.Array(Type.getType(value.getClass()), length);
    seen.put(value, copy);
    boolean primitive = value.getClass().componentType().isPrimitive();
    for (int i = 0; i < length; i++) copy.parts[i] = of(Array.get(value, i), primitive, depth + 1);
    return copy;
  }

  private Known lambda(Object value, int depth) {
    Optional<SerializedLambda> described = Lambdas.describe(value);
    if (described.isEmpty()) {
      return new Known.Unknown("it is a lambda that is not Serializable, which hides its method");
    }
    SerializedLambda form = described.get();
    Handle target =
        new Handle(
            form.getImplMethodKind(),
            form.getImplClass(),
            form.getImplMethodName(),
            form.getImplMethodSignature(),
            false);
    // Captured primitives stay in their boxes; a call unboxes what its target wants unboxed.
    List<Known> captured = new ArrayList<>();
    for (int i = 0; i < form.getCapturedArgCount(); i++) {
      captured.add(of(form.getCapturedArg(i), false, depth + 1));
    }
    return new Known.Lambda(target, captured);
  }

  @SuppressWarnings("EnumOrdinal") // It is the field itself that is being copied.
  private Known instance(Object value, int depth) throws NoSuchFieldException {
    String name = Type.getInternalName(value.getClass());
    InstanceLayout layout = classes.layout(name);
    Known.Instance copy = new Known.Instance(layout);
    seen.put(value, copy);
    for (int i = 0; i < copy.parts.length; i++) {
      InstanceLayout.Slot slot = layout.slots().get(i);
      if (Boxes.primitiveIn(name) != null) {
        copy.parts[i] = of(value, true, depth);
      } else if (value instanceof Enum<?> constant && slot.owner().equals("java/lang/Enum")) {
        if (slot.name().equals("name")) copy.parts[i] = new Known.Text(constant.name());
        if (slot.name().equals("ordinal")) copy.parts[i] = new Known.Primitive(constant.ordinal());
      } else {
        Class<?> declarer = value.getClass();
        while (!Type.getInternalName(declarer).equals(slot.owner())) {
          declarer = declarer.getSuperclass();
        }
        copy.parts[i] = read(declarer.getDeclaredField(slot.name()), value, depth + 1);
      }
    }
    return copy;
  }
}
