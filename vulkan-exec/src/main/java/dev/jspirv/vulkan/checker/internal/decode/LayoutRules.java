package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.vulkan.checker.internal.program.DataLayout;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Lays types out: as decorated, or else like std430 in memory and scalar by scalar in registers.
 */
final class LayoutRules {
  private final boolean inRegisters;

  // A struct that is used many times is laid out once.
  private final IdentityHashMap<DecodedType, DataLayout> structs = new IdentityHashMap<>();

  LayoutRules(boolean inRegisters) {
    this.inRegisters = inRegisters;
  }

  static boolean inRegisters(StorageClass storage) {
    return storage == StorageClass.Function
        || storage == StorageClass.Private
        || storage == StorageClass.Input
        || storage == StorageClass.Output;
  }

  DataLayout of(DecodedType type) {
    return of(type, 0, false);
  }

  private DataLayout of(DecodedType type, int matrixStride, boolean rowMajor) {
    return switch (type) {
      case DecodedType.Struct struct -> struct(struct);
      case DecodedType.Repeated repeated -> repeated(repeated, matrixStride, rowMajor);
      default -> new DataLayout.Leaf(inRegisters ? type.slots() : scalarBytes(type));
    };
  }

  private static int scalarBytes(DecodedType type) {
    return type.bits() == 1 ? Integer.BYTES : type.bits() / 8;
  }

  private DataLayout repeated(DecodedType.Repeated type, int matrixStride, boolean rowMajor) {
    DataLayout element = of(type.element(), matrixStride, rowMajor);
    if (inRegisters) return new DataLayout.Repeated(element, type.length(), type.element().slots());
    if (type.kind() == DecodedType.Kind.MATRIX && matrixStride > 0) {
      if (!rowMajor) return new DataLayout.Repeated(element, type.length(), matrixStride);
      DataLayout.Leaf scalar = new DataLayout.Leaf(scalarBytes(type));
      DataLayout column = new DataLayout.Repeated(scalar, type.element().slots(), matrixStride);
      return new DataLayout.Repeated(column, type.length(), scalar.size());
    }
    long stride = type.stride() > 0 ? type.stride() : padded(element, type.element());
    return new DataLayout.Repeated(element, type.length(), stride);
  }

  /** The distance between elements of a type, where no decoration gives it. */
  long padded(DataLayout layout, DecodedType type) {
    return Math.max(1, alignUp(layout.size(), alignment(type)));
  }

  private DataLayout struct(DecodedType.Struct struct) {
    DataLayout known = structs.get(struct);
    if (known != null) return known;
    List<DataLayout.Field> fields = new ArrayList<>();
    long end = 0;
    for (DecodedType.Member member : struct.members()) {
      DataLayout layout = of(member.type(), member.matrixStride(), member.rowMajor());
      long offset = inRegisters ? end : member.offset();
      if (offset < 0) offset = alignUp(end, alignment(member.type()));
      String name = member.name().isEmpty() ? Integer.toString(fields.size()) : member.name();
      fields.add(new DataLayout.Field("." + name, offset, layout));
      end = Math.max(end, offset + layout.size());
    }
    DataLayout layout = new DataLayout.Fields(fields, end);
    structs.put(struct, layout);
    return layout;
  }

  private static int alignment(DecodedType type) {
    return switch (type) {
      case DecodedType.Struct struct ->
          struct.members().stream().mapToInt(member -> alignment(member.type())).max().orElse(1);
      case DecodedType.Repeated vector when vector.kind() == DecodedType.Kind.VECTOR ->
          scalarBytes(vector) * (vector.length() == 2 ? 2 : 4);
      case DecodedType.Repeated repeated -> alignment(repeated.element());
      default -> scalarBytes(type);
    };
  }

  static long alignUp(long offset, int alignment) {
    return Math.ceilDiv(offset, alignment) * alignment;
  }
}
