package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.type.ConstantBits;
import dev.jspirv.ir.internal.type.Types;
import java.util.Arrays;
import java.util.StringJoiner;

/** Makes and reads constants. They belong to no module, and are interned only when lowered. */
public final class ConstantNodes {
  private static final int SHOWN_PARTS = 16;

  private ConstantNodes() {}

  /** The scalar with the low bits of {@code bits}, sign-extended if signed. */
  public static Node scalar(Type.Scalar type, long bits) {
    return new Node(
        Operator.CONSTANT, new Payload.Literal(ConstantBits.wrapped(type, bits)), type, Node.NONE);
  }

  public static Node bool(boolean truth) {
    return scalar(Type.BOOL, truth ? 1 : 0);
  }

  public static Node index(int position) {
    return scalar(Type.I32, position);
  }

  /** Like a constant it is in no region, but nothing is known of it. */
  public static Node undefined(Type type) {
    Node node = new Node(Operator.UNDEFINED, Payload.None.NONE, type, Node.NONE);
    node.name = "undefined";
    return node;
  }

  public static Node zero(Type type) {
    return composite(type, Node.NONE);
  }

  /** A constant of these constant parts; with no parts, all zeros. */
  public static Node composite(Type type, Node... parts) {
    return new Node(Operator.CONSTANT, Payload.None.NONE, type, parts);
  }

  /** A scalar, or a vector filled with it. */
  public static Node filled(Type type, Node scalar) {
    if (type instanceof Type.Scalar) return scalar;
    Node[] parts = new Node[Types.count(type)];
    Arrays.fill(parts, scalar);
    return composite(type, parts);
  }

  public static Node part(Node composite, int position) {
    return composite.args.length == 0
        ? zero(Types.part(composite.type(), position))
        : composite.args[position];
  }

  /** Whether an index is a constant that picks a part of the composite. */
  public static boolean picks(Node index, Type composite) {
    return index.isConstant() && index.bits() >= 0 && index.bits() < Types.count(composite);
  }

  static String text(Node constant) {
    if (constant.result instanceof Type.Scalar scalar) {
      if (scalar == Type.BOOL) return String.valueOf(constant.bits() != 0);
      if (scalar.isFloat()) {
        double number = ConstantBits.toDouble(scalar, constant.bits());
        return scalar.bits() == Double.SIZE
            ? String.valueOf(number)
            : String.valueOf((float) number);
      }
      return scalar.isSigned()
          ? Long.toString(constant.bits())
          : Long.toUnsignedString(constant.bits());
    }
    if (constant.args.length == 0) return "zero";
    StringJoiner parts =
        new StringJoiner(", ", "{", constant.args.length > SHOWN_PARTS ? ", ...}" : "}");
    for (int i = 0; i < Math.min(constant.args.length, SHOWN_PARTS); i++) {
      parts.add(Types.depth(constant.args[i].type()) > 1 ? "{...}" : text(constant.args[i]));
    }
    return parts.toString();
  }
}
