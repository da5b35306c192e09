package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Constants;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Types;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** Builds operations and conversions, expanding those that SPIR-V has no instruction for. */
public final class Arithmetic {
  private Arithmetic() {}

  public static Node apply(Cursor cursor, Operation operation, Node... given) {
    int arity = Signature.arity(operation);
    if (given.length != arity) {
      throw cursor.expected(
          operation.name().toLowerCase(Locale.ROOT), arity + " operands", given.length);
    }
    boolean hasMatrix =
        given[0].type() instanceof Type.Matrix || given[arity - 1].type() instanceof Type.Matrix;
    if (hasMatrix && operation == Operation.MUL) return matrixProduct(cursor, given);
    if (hasMatrix
        && (operation == Operation.ADD
            || operation == Operation.SUB
            || operation == Operation.NEG)) {
      return matrixSum(cursor, operation, given);
    }
    Node[] operands = widen(cursor, given, Signature.widened(operation));
    Type result = Signature.result(new Signature.Check(cursor, operation, operands, given));
    if (operation == Operation.SELECT && !Types.isScalarOrVector(result)) {
      return selectComposite(cursor, operands);
    }
    return add(cursor, operation, result, operands);
  }

  private static Node add(Cursor cursor, Operation operation, Type result, Node... operands) {
    Node node = cursor.add(Kind.OPERATION, result, operands);
    node.detail = operation;
    node.bits = cursor.builder.contraction ? 0 : 1;
    return node;
  }

  private static Node[] widen(Cursor cursor, Node[] operands, int count) {
    int size = 1;
    for (int i = 0; i < count; i++) {
      if (operands[i].type() instanceof Type.Vector vector) size = vector.count();
    }
    if (size == 1) return operands;
    Node[] widened = operands.clone();
    for (int i = 0; i < count; i++) {
      if (operands[i].type() instanceof Type.Scalar) {
        widened[i] = Composites.splat(cursor, operands[i], size);
      }
    }
    return widened;
  }

  /** OpSelect takes no composite before SPIR-V 1.4. */
  private static Node selectComposite(Cursor cursor, Node[] operands) {
    Place chosen = Place.of(Accesses.variable(cursor, "selected", operands[2]));
    Structures.branch(
        cursor, operands[0], () -> Accesses.store(cursor, chosen, operands[1]), () -> {});
    return Accesses.load(cursor, chosen);
  }

  private static Node matrixSum(Cursor cursor, Operation operation, Node[] operands) {
    Type type = operands[0].type();
    new Signature.Check(cursor, operation, operands, operands)
        .that(type.equals(operands[operands.length - 1].type()), "matrices of one type");
    return byColumn(
        cursor,
        type,
        column -> {
          Node[] columns = new Node[operands.length];
          Arrays.setAll(columns, i -> Composites.extract(cursor, operands[i], column));
          return apply(cursor, operation, columns);
        });
  }

  private static Node byColumn(Cursor cursor, Type matrix, UnaryOperator<Node> column) {
    Node[] columns = new Node[Types.count(matrix)];
    Arrays.setAll(columns, i -> column.apply(Constants.index(i)));
    return Composites.construct(cursor.builder, matrix, columns);
  }

  private static Node matrixProduct(Cursor cursor, Node[] operands) {
    Type left = operands[0].type();
    Type right = operands[1].type();
    if (left instanceof Type.Matrix matrix) {
      Type.Scalar component = Types.component(matrix);
      Type row = Type.vector(component, matrix.columns());
      if (right == component) return add(cursor, Operation.MUL, left, operands);
      if (right.equals(row)) return add(cursor, Operation.MUL, matrix.column(), operands);
      if (right instanceof Type.Matrix other && other.column().equals(row)) {
        return add(
            cursor, Operation.MUL, new Type.Matrix(matrix.column(), other.columns()), operands);
      }
    } else if (right instanceof Type.Matrix matrix) {
      Type.Scalar component = Types.component(matrix);
      if (left == component) return add(cursor, Operation.MUL, right, operands[1], operands[0]);
      if (left.equals(matrix.column())) {
        return add(cursor, Operation.MUL, Type.vector(component, matrix.columns()), operands);
      }
    }
    throw cursor.expected(
        "mul",
        "one component type, and as many columns on the left as rows on the right",
        left + " and " + right);
  }

  public static Node convert(Cursor cursor, Node value, Type target) {
    Type source = value.type();
    if (source instanceof Type.Matrix matrix
        && (target instanceof Type.Scalar || target instanceof Type.Matrix)
        && Types.component(target).isFloat()) {
      Type.Matrix result = Type.matrix(Types.component(target), matrix.columns(), matrix.rows());
      if (target instanceof Type.Scalar || target.equals(result)) {
        return byColumn(
            cursor,
            result,
            column -> convert(cursor, Composites.extract(cursor, value, column), result.column()));
      }
    }
    if (!Types.isScalarOrVector(source)
        || !(target instanceof Type.Scalar
            || (target instanceof Type.Vector && Types.count(target) == Types.count(source)))) {
      throw cursor.expected(
          "convert",
          "scalars, or vectors or float matrices of one shape",
          source + " to " + target);
    }
    Type.Scalar from = Types.component(source);
    Type.Scalar to = Types.component(target);
    if (from == to) return value;
    if (to == Type.BOOL) return apply(cursor, Operation.NE, value, Constants.zero(source));
    if (from == Type.BOOL) {
      return apply(
          cursor, Operation.SELECT, value, cursor.builder.integer(to, 1), Constants.zero(to));
    }
    boolean sameBits = from.isInteger() && to.isInteger() && from.bits() == to.bits();
    Node node = cursor.add(sameBits ? Kind.BITCAST : Kind.CONVERT, Types.like(source, to), value);
    // Unless forbidden, drivers drop a narrowing that is followed by a widening.
    node.bits = cursor.builder.contraction || !(from.isFloat() || to.isFloat()) ? 0 : 1;
    return node;
  }

  public static Node bitcast(Cursor cursor, Node value, Type target) {
    if (width(target) == 0 || width(target) != width(value.type())) {
      throw cursor.expected(
          "bitcast",
          "numeric scalars or vectors of one total width",
          value.type() + " to " + target);
    }
    return target.equals(value.type()) ? value : cursor.add(Kind.BITCAST, target, value);
  }

  private static int width(Type type) {
    return Types.isScalarOrVector(type) && Types.component(type) != Type.BOOL
        ? Types.count(type) * Types.component(type).bits()
        : 0;
  }
}
