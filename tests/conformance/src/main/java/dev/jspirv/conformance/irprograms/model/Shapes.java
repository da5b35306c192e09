package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;

/** Takes types apart. */
public final class Shapes {
  private Shapes() {}

  /** The number of parts; a runtime array has at least one for each invocation. */
  public static int count(Type type) {
    return switch (type) {
      case Type.Vector vector -> vector.count();
      case Type.Matrix matrix -> matrix.columns();
      case Type.Array array -> array.length();
      case Type.RuntimeArray array -> Grid.INVOCATIONS;
      case Type.Struct struct -> struct.fields().size();
      default -> 0;
    };
  }

  public static Type part(Type type, int index) {
    return switch (type) {
      case Type.Vector vector -> vector.component();
      case Type.Matrix matrix -> matrix.column();
      case Type.Array array -> array.element();
      case Type.RuntimeArray array -> array.element();
      case Type.Struct struct -> struct.fields().get(index).type();
      default -> throw new IllegalArgumentException(type + " has no parts");
    };
  }

  /** The scalar of a scalar, vector or matrix. */
  public static Scalar component(Type type) {
    return type instanceof Scalar scalar ? scalar : component(part(type, 0));
  }

  /** The number of components of a scalar or vector. */
  public static int width(Type type) {
    return Math.max(1, count(type));
  }

  /** A scalar if {@code width} is 1, else a vector. */
  public static Type wide(Scalar component, int width) {
    return width == 1 ? component : Type.vector(component, width);
  }

  /** A scalar, vector or matrix like {@code shape}, of other components. */
  public static Type like(Type shape, Scalar component) {
    return shape instanceof Type.Matrix matrix
        ? Type.matrix(component, matrix.columns(), matrix.rows())
        : wide(component, width(shape));
  }

  public static boolean contains(Type whole, Type wanted) {
    if (whole.equals(wanted)) return true;
    int distinct = whole instanceof Type.Struct ? count(whole) : Math.min(1, count(whole));
    for (int i = 0; i < distinct; i++) {
      if (contains(part(whole, i), wanted)) return true;
    }
    return false;
  }
}
