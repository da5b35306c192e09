package dev.jspirv.conformance.irprograms.evaluator;

import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;

/** The offsets and strides of the Vulkan specification, for one layout. */
record LayoutRules(Layout layout) {
  int alignment(Type type) {
    if (type instanceof Scalar scalar) return scalar.bits() / 8;
    int widest = 0;
    for (int i = 0; i < (type instanceof Type.Struct ? Shapes.count(type) : 1); i++) {
      widest = Math.max(widest, alignment(Shapes.part(type, i)));
    }
    if (layout == Layout.SCALAR) return widest;
    if (type instanceof Type.Vector vector) return widest * (vector.count() == 2 ? 2 : 4);
    return layout == Layout.STD140 ? roundUp(widest, 16) : widest;
  }

  int offset(Type whole, int index) {
    if (whole instanceof Type.Vector vector) return index * size(vector.component());
    if (!(whole instanceof Type.Struct)) {
      return index * roundUp(size(Shapes.part(whole, 0)), alignment(whole));
    }
    return index == 0 ? 0 : roundUp(end(whole, index - 1), alignment(Shapes.part(whole, index)));
  }

  int size(Type type) {
    return switch (type) {
      case Scalar scalar -> scalar.bits() / 8;
      case Type.Struct struct ->
          roundUp(end(struct, struct.fields().size() - 1), alignment(struct));
      default -> offset(type, Shapes.count(type));
    };
  }

  private int end(Type struct, int field) {
    return offset(struct, field) + size(Shapes.part(struct, field));
  }

  static int roundUp(int number, int multiple) {
    return Math.ceilDiv(number, multiple) * multiple;
  }
}
