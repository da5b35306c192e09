package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds, takes apart and changes vectors, matrices, arrays and structs. */
public final class CompositeBuilder {
  private CompositeBuilder() {}

  /** The type that indexing gives, for values and pointers alike. */
  static Type partType(TreeBuilder builder, Type composite, Node index) {
    if (composite instanceof Type.CooperativeMatrix) {
      throw builder.refuse(
          "index: the elements of "
              + composite
              + " are reached by element and withElement of Code.matrices()");
    }
    if (!Types.isComposite(composite)) {
      throw builder.expected("index", "an array, vector, matrix or struct", composite);
    }
    if (!Types.isInteger(index.type())) {
      throw builder.expected("index into " + composite, "an integer", index.type());
    }
    if (!index.isConstant()) {
      if (composite instanceof Type.Struct) {
        throw builder.expected(
            "index into " + composite, "a constant or a field name", "a run-time value");
      }
    } else if (!ConstantNodes.picks(index, composite)) {
      throw builder.expected(
          "index into " + composite, "0 to " + (Types.count(composite) - 1), index);
    }
    return Types.part(composite, index.bits());
  }

  public static Node extract(Cursor cursor, Node composite, Node index) {
    return cursor.add(
        Operator.EXTRACT, partType(cursor.builder, composite.type(), index), composite, index);
  }

  public static Node insert(Cursor cursor, Node composite, Node index, Node part) {
    cursor.requireType("replaced part", partType(cursor.builder, composite.type(), index), part);
    return cursor.add(Operator.INSERT, composite.type(), composite, index, part);
  }

  public static Node swizzle(Cursor cursor, Node vector, int[] components) {
    if (!(vector.type() instanceof Type.Vector type)) {
      throw cursor.expected("swizzle", "a vector", vector.type());
    }
    if (components.length < 2 || components.length > 4) {
      throw cursor.expected("swizzle", "2 to 4 components", components.length);
    }
    List<Integer> picked = new ArrayList<>(components.length);
    for (int component : components) {
      partType(cursor.builder, type, ConstantNodes.index(component));
      picked.add(component);
    }
    return cursor.add(
        Operator.SWIZZLE,
        new Payload.Swizzle(picked),
        Type.vector(type.component(), components.length),
        vector);
  }

  public static Node splat(Cursor cursor, Node scalar, int size) {
    if (!(scalar.type() instanceof Type.Scalar type)) {
      throw cursor.expected("splat", "a scalar", scalar.type());
    }
    Type vector = Type.vector(type, size);
    Node[] parts = new Node[size];
    Arrays.fill(parts, scalar);
    return construct(cursor.builder, vector, parts);
  }

  public static Node construct(TreeBuilder builder, Type type, Node... parts) {
    if (!Types.isComposite(builder.sized("composite", type))) {
      throw builder.expected("composite", "an array, vector, matrix or struct", type);
    }
    if (parts.length != Types.count(type)) {
      throw builder.expected(type.toString(), Types.count(type) + " parts", parts.length);
    }
    Limits.require(parts.length, Limits.PARTS, "parts in a composite", builder.location());
    boolean constant = true;
    for (int i = 0; i < parts.length; i++) {
      if (!parts[i].type().equals(Types.part(type, i))) {
        throw builder.expected("part " + i + " of " + type, Types.part(type, i), parts[i].type());
      }
      constant &= parts[i].isConstant();
    }
    return constant
        ? ConstantNodes.composite(type, parts)
        : builder.cursor().add(Operator.CONSTRUCT, type, parts);
  }

  public static Node vector(TreeBuilder builder, Node[] parts) {
    List<Node> components = new ArrayList<>();
    for (Node part : parts) {
      if (!Types.isScalarOrVector(part.type())) {
        throw builder.expected("vector", "scalars and vectors", part.type());
      }
      if (part.type() instanceof Type.Vector vector) {
        for (int i = 0; i < vector.count(); i++) {
          components.add(
              part.isConstant()
                  ? ConstantNodes.part(part, i)
                  : extract(builder.cursor(), part, ConstantNodes.index(i)));
        }
      } else {
        components.add(part);
      }
    }
    if (components.size() < 2 || components.size() > 4) {
      throw builder.expected("vector", "2 to 4 components", components.size());
    }
    return construct(
        builder,
        Type.vector(Types.component(parts[0].type()), components.size()),
        components.toArray(Node.NONE));
  }
}
