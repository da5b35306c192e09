package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.internal.rules.TypeLayout;
import dev.jspirv.spirv.reflect.DataType;
import java.lang.annotation.Annotation;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.regex.Pattern;

/** Lays out Java's primitives, enums and records as the kernel compiler does. */
public final class JavaLayout {
  private static final int MAX_DEPTH = 64;

  /** The vocabulary's vectors are known by name, since this module does not depend on it. */
  private static final Pattern VECTOR =
      Pattern.compile("dev\\.jspirv\\.kernel\\.(?!Matrix)\\w+[234]");

  private final TypeLayout layout;

  public JavaLayout(BlockLayout rules) {
    layout = new TypeLayout(rules);
  }

  /**
   * The layout of one value.
   *
   * @throws IllegalArgumentException if the type, or a part of it, has no fixed layout
   */
  public DataType of(Class<?> type) {
    return of(type, type.getSimpleName(), 0);
  }

  public DataType.RuntimeArray arrayOf(Class<?> elementType) {
    DataType element = of(elementType);
    return new DataType.RuntimeArray(element, layout.stride(element));
  }

  private DataType of(Class<?> type, String path, int depth) {
    if (type.isPrimitive() || type.isEnum()) return ScalarFormat.ofJava(type).type();
    Optional<DataType> floats = PackedRecords.floatsOf(type);
    if (floats.isPresent()) return floats.get();
    if (!type.isRecord()) {
      throw new IllegalArgumentException(
          "%s is a %s, which has no fixed layout: %s"
              .formatted(
                  path,
                  type.getSimpleName(),
                  type.isArray()
                      ? "mark it @Length, or take the layout from a module with Program.records"
                      : "use primitives and records"));
    }
    List<RecordComponent> components = RecordAccess.of(type).components();
    if (components.isEmpty()) throw new IllegalArgumentException(path + " has no components");
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException(
          type.getSimpleName() + " holds itself, or is nested more than " + MAX_DEPTH + " deep");
    }
    SequencedMap<String, DataType> members = new LinkedHashMap<>();
    for (RecordComponent component : components) {
      String name = component.getName();
      Class<?> held = RecordAccess.typeOf(component);
      int length = held.isArray() ? lengthOf(component) : 0;
      DataType one = of(length > 0 ? held.componentType() : held, path + "." + name, depth + 1);
      members.put(name, length > 0 ? new DataType.Array(one, length, layout.stride(one)) : one);
    }
    if (VECTOR.matcher(type.getName()).matches()) {
      return new DataType.Vector((DataType.Scalar) members.firstEntry().getValue(), members.size());
    }
    return layout.struct(type.getSimpleName(), members);
  }

  /** What the vocabulary's {@code @Length} says, or 0. */
  static int lengthOf(RecordComponent component) {
    try {
      for (Annotation mark :
          component.getDeclaringRecord().getDeclaredField(component.getName()).getAnnotations()) {
        if (mark.annotationType().getName().equals("dev.jspirv.kernel.Length")) {
          return (Integer) mark.annotationType().getMethod("value").invoke(mark);
        }
      }
      return 0;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot read the annotations of " + component, e);
    }
  }
}
