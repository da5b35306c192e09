package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Advice;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;

/**
 * Builds pointers from device addresses. Their paths begin with a root that stands for a memory
 * seen as one type, and go on with the address.
 */
public final class AddressBuilder {
  private AddressBuilder() {}

  public static Place place(
      TreeBuilder builder, Node memory, Node address, Type type, int alignment) {
    Cursor cursor = builder.cursor();
    if (address.type() != Type.U64 && address.type() != Type.I64) {
      throw cursor.expected("address", "u64 or i64", address.type());
    }
    if (Integer.bitCount(alignment) != 1 || alignment < 0) {
      throw cursor.expected("alignment", "a power of two", alignment);
    }
    cursor.use(address);
    Node root = builder.globals.addressedAs(memory, type, alignment);
    return Place.of(root, ArithmeticBuilder.bitcast(cursor, address, Type.U64));
  }

  /** A pointer moved by whole elements of its own type. */
  public static Place offset(Cursor cursor, Place place, Node elements) {
    if (!(place.path()[0].payload instanceof Payload.Addressed root)) {
      throw cursor.expected(
          "offset", "a pointer from AddressedMemory.at (" + Advice.ADDRESS + ")", place);
    }
    if (!Types.isInteger(elements.type())) {
      throw cursor.expected("offset", "an integer", elements.type());
    }
    long stride = root.layout().arrayStride(cursor.builder.sized("offset", place.type()));
    Node bytes =
        ArithmeticBuilder.apply(
            cursor,
            Operator.MUL,
            ArithmeticBuilder.convert(cursor, elements, Type.U64),
            ConstantNodes.scalar(Type.U64, stride));
    Node start = MemoryBuilder.access(cursor, Operator.ADDRESS_OF, place, Node.NONE);
    Node moved = ArithmeticBuilder.apply(cursor, Operator.ADD, start, bytes);
    return place(cursor.builder, place.path()[0].origin(), moved, place.type(), 1);
  }
}
