package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.vulkan.checker.internal.machine.Layout;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Lays types out: as decorated, or else like std430 in memory and scalar by scalar in registers.
 */
final class Layouts {
  private final boolean inRegisters;

  // A struct that is used many times is laid out once.
  private final IdentityHashMap<Type, Layout> structs = new IdentityHashMap<>();

  Layouts(boolean inRegisters) {
    this.inRegisters = inRegisters;
  }

  static boolean inRegisters(StorageClass storage) {
    return storage == StorageClass.Function
        || storage == StorageClass.Private
        || storage == StorageClass.Input;
  }

  Layout of(Type type) {
    return of(type, 0, false);
  }

  private Layout of(Type type, int matrixStride, boolean rowMajor) {
    return switch (type) {
      case Type.Struct struct -> struct(struct);
      case Type.Repeated repeated -> repeated(repeated, matrixStride, rowMajor);
      default -> new Layout.Leaf(inRegisters ? type.slots() : scalarBytes(type));
    };
  }

  private static int scalarBytes(Type type) {
    return type.bits() == 1 ? Integer.BYTES : type.bits() / 8;
  }

  private Layout repeated(Type.Repeated type, int matrixStride, boolean rowMajor) {
    Layout element = of(type.element(), matrixStride, rowMajor);
    if (inRegisters) return new Layout.Repeated(element, type.length(), type.element().slots());
    if (type.shape() == Type.Shape.MATRIX && matrixStride > 0) {
      if (!rowMajor) return new Layout.Repeated(element, type.length(), matrixStride);
      Layout.Leaf scalar = new Layout.Leaf(scalarBytes(type));
      Layout column = new Layout.Repeated(scalar, type.element().slots(), matrixStride);
      return new Layout.Repeated(column, type.length(), scalar.size());
    }
    long stride = type.stride() > 0 ? type.stride() : padded(element, type.element());
    return new Layout.Repeated(element, type.length(), stride);
  }

  /** The distance between elements of a type, where no decoration gives it. */
  long padded(Layout layout, Type type) {
    return Math.max(1, alignUp(layout.size(), alignment(type)));
  }

  private Layout struct(Type.Struct struct) {
    Layout known = structs.get(struct);
    if (known != null) return known;
    List<Layout.Field> fields = new ArrayList<>();
    long end = 0;
    for (Type.Member member : struct.members()) {
      Layout layout = of(member.type(), member.matrixStride(), member.rowMajor());
      long offset = inRegisters ? end : member.offset();
      if (offset < 0) offset = alignUp(end, alignment(member.type()));
      String name = member.name().isEmpty() ? Integer.toString(fields.size()) : member.name();
      fields.add(new Layout.Field("." + name, offset, layout));
      end = Math.max(end, offset + layout.size());
    }
    Layout layout = new Layout.Fields(fields, end);
    structs.put(struct, layout);
    return layout;
  }

  private static int alignment(Type type) {
    return switch (type) {
      case Type.Struct struct ->
          struct.members().stream().mapToInt(member -> alignment(member.type())).max().orElse(1);
      case Type.Repeated vector when vector.shape() == Type.Shape.VECTOR ->
          scalarBytes(vector) * (vector.length() == 2 ? 2 : 4);
      case Type.Repeated repeated -> alignment(repeated.element());
      default -> scalarBytes(type);
    };
  }

  static long alignUp(long offset, int alignment) {
    return Math.ceilDiv(offset, alignment) * alignment;
  }
}
