package dev.jspirv.vulkan.internal.layout;

import dev.jspirv.spirv.reflect.DataType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A Java type laid out by the std430 rules.
 *
 * @param stride the distance between two such values in an array
 */
public record Std430(DataType type, int alignment, int stride) {
  private static final int MAX_DEPTH = 64;

  /** The kernel vocabulary's vectors are known by name, since this module does not depend on it. */
  private static final Pattern VECTOR =
      Pattern.compile("dev\\.jspirv\\.kernel\\.(?!Matrix)\\w+[234]");

  public static Std430 of(Class<?> type) {
    return of(type, type.getSimpleName(), 0);
  }

  private static Std430 of(Class<?> type, String path, int depth) {
    if (type.isPrimitive() || type.isEnum()) {
      DataType.Scalar scalar = Scalars.typeOf(type);
      return new Std430(scalar, (int) scalar.size(), (int) scalar.size());
    }
    if (!type.isRecord()) {
      throw new IllegalArgumentException(
          "%s is a %s, which has no fixed layout: use primitives and records, or take the layout from a module with Program.records"
              .formatted(path, type.getSimpleName()));
    }
    List<RecordComponent> components = RecordShape.of(type).components();
    if (components.isEmpty()) throw new IllegalArgumentException(path + " has no components");
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException(
          type.getSimpleName() + " holds itself, or is nested more than " + MAX_DEPTH + " deep");
    }
    if (VECTOR.matcher(type.getName()).matches()) {
      DataType.Scalar scalar = Scalars.typeOf(components.getFirst().getType());
      int alignment = (int) scalar.size() * (components.size() == 2 ? 2 : 4);
      return new Std430(new DataType.Vector(scalar, components.size()), alignment, alignment);
    }
    List<DataType.Member> members = new ArrayList<>();
    int end = 0;
    int alignment = 1;
    for (RecordComponent component : components) {
      Std430 member = of(component.getType(), path + "." + component.getName(), depth + 1);
      int offset = roundUp(end, member.alignment);
      members.add(new DataType.Member(component.getName(), offset, member.type));
      end = offset + (member.type instanceof DataType.Vector v ? (int) v.size() : member.stride);
      alignment = Math.max(alignment, member.alignment);
    }
    long size = members.getLast().offset() + members.getLast().type().size();
    var struct = new DataType.Struct(type.getSimpleName(), members, size);
    return new Std430(struct, alignment, roundUp(end, alignment));
  }

  private static int roundUp(int value, int multiple) {
    return Math.ceilDiv(value, multiple) * multiple;
  }
}
