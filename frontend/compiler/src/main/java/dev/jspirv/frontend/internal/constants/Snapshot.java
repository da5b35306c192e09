package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Copies live objects by reflection. Each step takes a hint: the same value as the evaluator has
 * it. That stands in for what reflection cannot see, such as the method behind a lambda.
 */
final class Snapshot {
  static final Known NO_HINT = new Known.Unknown("it was not evaluated");

  private static final int MAX_DEPTH = 64;

  /** More than a kernel's budget could pay for, where an object's field counts twice. */
  private static final int MAX_PARTS = 600_000;

  private final ClassRepository classes;
  private long copied;
  private final IdentityHashMap<Object, Known> seen = new IdentityHashMap<>();

  private final boolean hasExactHints;

  /** Hints that are not exact serve for the methods of lambdas alone. */
  Snapshot(ClassRepository classes, boolean hasExactHints) {
    this.classes = classes;
    this.hasExactHints = hasExactHints;
  }

  /** The value of a field; reading a static one initialises its class. */
  Known read(Field field, @Nullable Object holder, Known hint, int depth) {
    try {
      if (field.trySetAccessible()) {
        Object value = field.get(holder);
        return field.getType().isPrimitive() ? primitive(value) : of(value, hint, depth);
      }
    } catch (IllegalAccessException e) {
      return orHint(String.valueOf(e.getMessage()), hint);
    }
    return orHint(field.getDeclaringClass().getName() + " is closed to reflection", hint);
  }

  Known orHint(String why, Known hint) {
    return !hasExactHints || hint instanceof Known.Unknown ? new Known.Unknown(why) : hint;
  }

  private static Known primitive(Object boxed) {
    return new Known.Primitive(Folding.numberOf(boxed));
  }

  Known of(@Nullable Object value, Known hint, int depth) {
    if (value == null) return new Known.Null();
    if (value instanceof String text) return new Known.Text(text);
    Known known = seen.get(value);
    if (known != null) return known;
    if (depth > MAX_DEPTH) return orHint("its objects nest over " + MAX_DEPTH + " deep", hint);
    if (value.getClass().isArray()) return array(value, hint, depth);
    String memory = JdkMemory.classOf(value);
    if (memory != null && JdkMemory.isLayout(memory)) {
      Known.Instance layout = new Known.Instance(classes.layout(JdkMemory.KNOWN_LAYOUT));
      layout.parts[0] = new Known.Text(memory);
      layout.parts[1] = new Known.Primitive(JdkMemory.formOf(value));
      return layout;
    }
    if (memory != null) return new Known.Unknown("it is memory that the host may change");
    if (value.getClass().isHidden()) {
      Known lambda = lambda(value, hint, depth);
      if (lambda instanceof Known.Lambda) seen.put(value, lambda);
      return lambda;
    }
    try {
      return instance(value, hint, depth);
    } catch (UnreadableClassException | NoSuchFieldException e) {
      return orHint(String.valueOf(e.getMessage()), hint);
    }
  }

  private Known array(Object value, Known hint, int depth) {
    int length = Array.getLength(value);
    if (length > StaticValues.MAX_TABLE_LENGTH) return StaticValues.tooLong(length);
    Known.Array copy = new Known.Array(Type.getType(value.getClass()), length);
    seen.put(value, copy);
    boolean primitive = value.getClass().componentType().isPrimitive();
    Known.Array hints =
        hint instanceof Known.Array like && like.parts.length == length ? like : null;
    long limit = copied + MAX_PARTS;
    for (int i = 0; i < length; i++) {
      if (++copied > limit) {
        Known tooLarge = new Known.Unknown("it has too many elements, counting those inside them");
        Arrays.fill(copy.parts, tooLarge);
        seen.put(value, tooLarge);
        return tooLarge;
      }
      Object element = Array.get(value, i);
      copy.parts[i] =
          primitive
              ? primitive(element)
              : of(element, hints == null ? NO_HINT : hints.parts[i], depth + 1);
    }
    return copy;
  }

  private Known lambda(Object value, Known hint, int depth) {
    List<String> interfaces =
        Stream.of(value.getClass().getInterfaces()).map(Type::getInternalName).toList();
    Known.Lambda like =
        hint instanceof Known.Lambda lambda
                && interfaces.contains(lambda.type().interfaces().getFirst())
            ? lambda
            : null;
    Optional<SerializedLambda> described = Lambdas.describe(value);
    if (described.isPresent()) return serializable(value, described.get(), like, depth);
    if (like == null) {
      return new Known.Unknown("it is a lambda that is not Serializable, which hides its method");
    }
    // What it captured may have changed since its initialiser ran.
    List<Known> captured = new ArrayList<>();
    for (Known part : like.captured()) {
      try {
        captured.add(
            read(
                value.getClass().getDeclaredField("arg$" + (captured.size() + 1)),
                value,
                part,
                depth + 1));
      } catch (NoSuchFieldException e) {
        return new Known.Unknown("it is no longer the lambda that its initialiser made");
      }
    }
    return new Known.Lambda(like.type(), captured);
  }

  private Known serializable(
      Object value, SerializedLambda form, Known.@Nullable Lambda like, int depth) {
    // Captured primitives stay in their boxes; a call unboxes what its target wants unboxed.
    List<Known> captured = new ArrayList<>();
    for (int i = 0; i < form.getCapturedArgCount(); i++) {
      Known hint = like != null && i < like.captured().size() ? like.captured().get(i) : NO_HINT;
      captured.add(of(form.getCapturedArg(i), hint, depth + 1));
    }
    return new Known.Lambda(Lambdas.classOf(value, form), captured);
  }

  @SuppressWarnings("EnumOrdinal") // It is the field itself that is being copied.
  private Known instance(Object value, Known hint, int depth) throws NoSuchFieldException {
    String name = Type.getInternalName(value.getClass());
    InstanceLayout layout = classes.layout(name);
    Known.Instance copy = new Known.Instance(layout);
    copied += 2L * copy.parts.length;
    seen.put(value, copy);
    Known.Instance hints =
        hint instanceof Known.Instance like && like.layout() == layout ? like : null;
    for (int i = 0; i < copy.parts.length; i++) {
      InstanceLayout.Slot slot = layout.slots().get(i);
      if (Boxes.primitiveIn(name) != null) {
        copy.parts[i] = primitive(value);
      } else if (value instanceof Enum<?> constant && slot.owner().equals("java/lang/Enum")) {
        if (slot.name().equals("name")) copy.parts[i] = new Known.Text(constant.name());
        if (slot.name().equals("ordinal")) copy.parts[i] = new Known.Primitive(constant.ordinal());
      } else {
        Class<?> declarer = value.getClass();
        while (!Type.getInternalName(declarer).equals(slot.owner())) {
          declarer = declarer.getSuperclass();
        }
        copy.parts[i] =
            read(
                declarer.getDeclaredField(slot.name()),
                value,
                hints == null ? NO_HINT : hints.parts[i],
                depth + 1);
      }
    }
    return copy;
  }
}
