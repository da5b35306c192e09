package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Type;
import java.util.HashMap;
import java.util.Map;

/** Computes one layout, visiting each struct once however often it is nested. */
public final class Placement {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Shape(int[] offsets, int size, int alignment) {}

  private final Layout layout;
  private final Map<Type.Struct, Shape> shapes = new HashMap<>();

  public Placement(Layout layout) {
    this.layout = layout;
  }

  public int size(Type type) {
    if (Types.isScalarOrVector(type)) return Types.count(type) * Types.component(type).bits() / 8;
    if (type instanceof Type.Struct struct) return shape(struct).size();
    long stride = stride(element(type));
    return type instanceof Type.RuntimeArray ? 0 : bytes(stride * Types.count(type));
  }

  public int alignment(Type type) {
    if (Types.isScalarOrVector(type)) {
      int count = layout == Layout.SCALAR ? 1 : Types.count(type);
      return (count == 3 ? 4 : count) * Types.component(type).bits() / 8;
    }
    return type instanceof Type.Struct struct
        ? shape(struct).alignment()
        : widened(alignment(element(type)));
  }

  public int stride(Type element) {
    return bytes(roundUp(size(element), widened(alignment(element))));
  }

  public int[] offsets(Type.Struct struct) {
    return shape(struct).offsets();
  }

  private static Type element(Type type) {
    if (Types.isOpaque(type)) throw Refusals.expected("layout", "a data type", type);
    return Types.part(type, 0);
  }

  private int widened(int alignment) {
    return layout == Layout.STD140 ? Math.max(alignment, 16) : alignment;
  }

  private Shape shape(Type.Struct struct) {
    Shape known = shapes.get(struct);
    if (known != null) return known;
    int[] offsets = new int[struct.fields().size()];
    int widest = widened(1);
    long end = 0;
    for (int i = 0; i < offsets.length; i++) {
      Type field = struct.fields().get(i).type();
      int alignment = alignment(field);
      widest = Math.max(widest, alignment);
      offsets[i] = bytes(roundUp(end, alignment));
      end = (long) offsets[i] + size(field);
    }
    Shape shape =
        new Shape(offsets, bytes(Types.isSized(struct) ? roundUp(end, widest) : end), widest);
    shapes.put(struct, shape);
    return shape;
  }

  private static long roundUp(long size, int alignment) {
    return (size + alignment - 1) / alignment * alignment;
  }

  private static int bytes(long size) {
    return Limits.require(size, Integer.MAX_VALUE, "bytes in a type");
  }
}
