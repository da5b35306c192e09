package dev.jspirv.ir.internal.type;

import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.spirv.internal.rules.BlockLayout;
import java.util.HashMap;
import java.util.Map;

/** Applies the rules of one {@link BlockLayout} to types, visiting each struct once. */
public final class LayoutCalculator {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Shape(int[] offsets, int size, int alignment) {}

  private final BlockLayout rules;
  private final Map<Type.Struct, Shape> shapes = new HashMap<>();

  public LayoutCalculator(Layout layout) {
    rules =
        switch (layout) {
          case STD430 -> BlockLayout.STD430;
          case STD140 -> BlockLayout.STD140;
          case SCALAR -> BlockLayout.SCALAR;
        };
  }

  public int size(Type type) {
    if (Types.isScalarOrVector(type)) return Types.count(type) * Types.component(type).bits() / 8;
    if (type instanceof Type.Struct struct) return shape(struct).size();
    long stride = stride(element(type));
    return type instanceof Type.RuntimeArray ? 0 : bytes(stride * Types.count(type));
  }

  public int alignment(Type type) {
    if (Types.isScalarOrVector(type)) {
      return (int) rules.vectorAlignment(Types.component(type).bits() / 8, Types.count(type));
    }
    return type instanceof Type.Struct struct
        ? shape(struct).alignment()
        : (int) rules.aggregateAlignment(alignment(element(type)));
  }

  public int stride(Type element) {
    return bytes(rules.arrayStride(size(element), alignment(element)));
  }

  public int[] offsets(Type.Struct struct) {
    return shape(struct).offsets();
  }

  /** The offsets that a struct's fields would have if other fields filled the first bytes. */
  public int[] offsetsFrom(int start, Type.Struct struct) {
    BlockLayout.StructCursor members = rules.struct();
    members.add(start, 1);
    int[] offsets = new int[struct.fields().size()];
    for (int i = 0; i < offsets.length; i++) {
      Type field = struct.fields().get(i).type();
      offsets[i] = bytes(members.add(size(field), alignment(field)));
    }
    bytes(members.end());
    return offsets;
  }

  private static Type element(Type type) {
    if (!Types.isComposite(type)) throw Refusals.expected("layout", "a data type", type);
    return Types.part(type, 0);
  }

  private Shape shape(Type.Struct struct) {
    Shape known = shapes.get(struct);
    if (known != null) return known;
    int[] offsets = new int[struct.fields().size()];
    BlockLayout.StructCursor members = rules.struct();
    for (int i = 0; i < offsets.length; i++) {
      Type field = struct.fields().get(i).type();
      offsets[i] = bytes(members.add(size(field), alignment(field)));
    }
    long size = Types.isSized(struct) ? members.paddedSize() : members.end();
    Shape shape = new Shape(offsets, bytes(size), (int) members.alignment());
    shapes.put(struct, shape);
    return shape;
  }

  private static int bytes(long size) {
    return Limits.require(size, Integer.MAX_VALUE, "bytes in a type");
  }
}
