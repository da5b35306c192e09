package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.Type;
import java.util.Arrays;
import java.util.StringJoiner;

/** Makes and reads constants. They belong to no module, and are interned only when lowered. */
public final class Constants {
  private static final int SHOWN_PARTS = 16;

  private Constants() {}

  /** The scalar with the low bits of {@code bits}, sign-extended if signed. */
  public static Node scalar(Type.Scalar type, long bits) {
    Node node = new Node(Kind.CONSTANT, type, Node.NONE);
    int spare = 64 - type.bits();
    if (type == Type.BOOL) node.bits = bits & 1;
    else node.bits = type.isSigned() ? bits << spare >> spare : bits << spare >>> spare;
    return node;
  }

  public static Node bool(boolean truth) {
    return scalar(Type.BOOL, truth ? 1 : 0);
  }

  public static Node index(int position) {
    return scalar(Type.I32, position);
  }

  public static Node zero(Type type) {
    return new Node(Kind.CONSTANT, type, Node.NONE);
  }

  /** The float nearest to a number. */
  public static Node real(Type.Scalar type, double number) {
    if (type == Type.F64) return scalar(type, Double.doubleToRawLongBits(number));
    if (type == Type.F32) return scalar(type, Float.floatToRawIntBits((float) number));
    return scalar(type, Float.floatToFloat16(roundToOdd(number)));
  }

  /** Narrows so that a second rounding, to f16, gives what a single one would. */
  private static float roundToOdd(double number) {
    float nearest = (float) number;
    if (nearest == number
        || !Float.isFinite(nearest)
        || (Float.floatToRawIntBits(nearest) & 1) != 0) {
      return nearest;
    }
    return Math.nextAfter(nearest, number);
  }

  public static double toDouble(Node constant) {
    if (constant.result == Type.F64) return Double.longBitsToDouble(constant.bits);
    return constant.result == Type.F32
        ? Float.intBitsToFloat((int) constant.bits)
        : Float.float16ToFloat((short) constant.bits);
  }

  /** A scalar, or a vector filled with it. */
  public static Node filled(Type type, Node scalar) {
    if (type instanceof Type.Scalar) return scalar;
    Node[] parts = new Node[Types.count(type)];
    Arrays.fill(parts, scalar);
    return new Node(Kind.CONSTANT, type, parts);
  }

  public static Node part(Node composite, int position) {
    return composite.args.length == 0
        ? zero(Types.part(composite.type(), position))
        : composite.args[position];
  }

  /** Whether an index is a constant that picks a part of the composite. */
  public static boolean picks(Node index, Type composite) {
    return index.isConstant() && index.bits >= 0 && index.bits < Types.count(composite);
  }

  static String text(Node constant) {
    if (constant.result instanceof Type.Scalar scalar) {
      if (scalar == Type.BOOL) return String.valueOf(constant.bits != 0);
      if (scalar.isFloat()) {
        return scalar == Type.F64
            ? String.valueOf(toDouble(constant))
            : String.valueOf((float) toDouble(constant));
      }
      return scalar.isSigned()
          ? Long.toString(constant.bits)
          : Long.toUnsignedString(constant.bits);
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
