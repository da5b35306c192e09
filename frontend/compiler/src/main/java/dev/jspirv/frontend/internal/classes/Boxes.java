package dev.jspirv.frontend.internal.classes;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The classes that wrap primitives. Each has one instance field, the value. */
public final class Boxes {
  private static final Map<String, Type> PRIMITIVES =
      Map.of(
          "java/lang/Boolean", Type.BOOLEAN_TYPE,
          "java/lang/Byte", Type.BYTE_TYPE,
          "java/lang/Character", Type.CHAR_TYPE,
          "java/lang/Short", Type.SHORT_TYPE,
          "java/lang/Integer", Type.INT_TYPE,
          "java/lang/Long", Type.LONG_TYPE,
          "java/lang/Float", Type.FLOAT_TYPE,
          "java/lang/Double", Type.DOUBLE_TYPE);

  private static final Map<Integer, String> BOXES =
      PRIMITIVES.entrySet().stream()
          .collect(Collectors.toMap(entry -> entry.getValue().getSort(), Map.Entry::getKey));

  private Boxes() {}

  public static boolean isPrimitive(Type type) {
    return type.getSort() >= Type.BOOLEAN && type.getSort() <= Type.DOUBLE;
  }

  /** The primitive that a class wraps, if it is a box. */
  public static @Nullable Type primitiveIn(String className) {
    return PRIMITIVES.get(className);
  }

  public static String boxOf(Type primitive) {
    return Objects.requireNonNull(BOXES.get(primitive.getSort()));
  }

  /** Whether a call is the one that autoboxing makes, whose body would consult a cache. */
  public static boolean isBoxing(String owner, String name, String descriptor) {
    return name.equals("valueOf")
        && descriptor.charAt(2) == ')'
        && Objects.equals(PRIMITIVES.get(owner), Type.getArgumentTypes(descriptor)[0]);
  }
}
