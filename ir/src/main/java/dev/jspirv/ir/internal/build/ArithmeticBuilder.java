package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Trait;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Builds operations and conversions, expanding those that SPIR-V has no instruction for. */
public final class ArithmeticBuilder {
  private ArithmeticBuilder() {}

  public static Node apply(Cursor cursor, Operator operator, Node... given) {
    int arity = operator.arity();
    if (given.length != arity) {
      throw cursor.expected(operator.label(), arity + " operands", given.length);
    }

    if (operator != Operator.SELECT) {
      if (given[0].type() instanceof Type.CooperativeMatrix) {
        return MatrixBuilder.elementwise(cursor, operator, given);
      }
      if (BFloats.holds(given[0])) {
        return BFloats.throughFloats(cursor, given, wide -> apply(cursor, operator, wide));
      }
    }
    if (given[0].type() instanceof Type.Matrix || given[arity - 1].type() instanceof Type.Matrix) {
      if (operator == Operator.MUL) return matrixProduct(cursor, given[0], given[1]);
      if (operator.is(Trait.BY_COLUMN)) return onColumns(cursor, operator, given);
    }
    Node[] operands = widen(cursor, given, operator.widened());
    Type result = result(cursor, operator, operands, given);
    if (operator == Operator.SELECT && !Types.isScalarOrVector(result)) {
      return selectComposite(cursor, operands);
    }
    return cursor.add(operator, cursor.builder.contraction, result, operands);
  }

  private static Type result(Cursor cursor, Operator operator, Node[] operands, Node[] given) {
    return Objects.requireNonNull(
        operator.result(GivenOperands.of(cursor, operator, Payload.None.NONE, operands, given)));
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
        widened[i] = CompositeBuilder.splat(cursor, operands[i], size);
      }
    }
    return widened;
  }

  /** OpSelect takes no composite before SPIR-V 1.4. */
  private static Node selectComposite(Cursor cursor, Node[] operands) {
    Place chosen = Place.of(MemoryBuilder.variable(cursor, "selected", operands[2]));
    ControlBuilder.branch(
        cursor,
        operands[0],
        () -> MemoryBuilder.access(cursor, Operator.STORE, chosen, operands[1]),
        () -> {});
    return MemoryBuilder.access(cursor, Operator.LOAD, chosen);
  }

  private static Node onColumns(Cursor cursor, Operator operator, Node[] operands) {
    Type type = operands[0].type();
    if (!type.equals(operands[operands.length - 1].type())) {
      throw GivenOperands.of(cursor, operator, Payload.None.NONE, operands, operands)
          .expected("matrices of one type");
    }
    return byColumn(
        cursor,
        type,
        column -> {
          Node[] columns = new Node[operands.length];
          Arrays.setAll(columns, i -> CompositeBuilder.extract(cursor, operands[i], column));
          return apply(cursor, operator, columns);
        });
  }

  private static Node byColumn(Cursor cursor, Type matrix, UnaryOperator<Node> column) {
    Node[] columns = new Node[Types.count(matrix)];
    Arrays.setAll(columns, i -> column.apply(ConstantNodes.index(i)));
    return CompositeBuilder.construct(cursor.builder, matrix, columns);
  }

  private static Node matrixProduct(Cursor cursor, Node left, Node right) {
    Operator operator;
    if (left.type() instanceof Type.Scalar || right.type() instanceof Type.Scalar) {
      operator = Operator.MATRIX_TIMES_SCALAR;
    } else if (!(left.type() instanceof Type.Matrix)) {
      operator = Operator.VECTOR_TIMES_MATRIX;
    } else {
      operator =
          right.type() instanceof Type.Matrix
              ? Operator.MATRIX_TIMES_MATRIX
              : Operator.MATRIX_TIMES_VECTOR;
    }
    Node[] given = {left, right};
    Type result = result(cursor, operator, given, given);
    Node[] matrixFirst = left.type() instanceof Type.Scalar ? new Node[] {right, left} : given;
    return cursor.add(operator, cursor.builder.contraction, result, matrixFirst);
  }

  public static Node convert(Cursor cursor, Node value, Type target) {
    Type source = value.type();
    if (source instanceof Type.CooperativeMatrix matrix) {
      return MatrixBuilder.convert(cursor, value, matrix, target);
    }
    if (source instanceof Type.Matrix matrix
        && (target instanceof Type.Scalar || target instanceof Type.Matrix)
        && Types.component(target).isFloat()) {
      Type.Matrix result = Type.matrix(Types.component(target), matrix.columns(), matrix.rows());
      if (target instanceof Type.Scalar || target.equals(result)) {
        return byColumn(
            cursor,
            result,
            column ->
                convert(cursor, CompositeBuilder.extract(cursor, value, column), result.column()));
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
    if (to == Type.BOOL) return apply(cursor, Operator.NE, value, ConstantNodes.zero(source));
    if (from == Type.BOOL) {
      return apply(
          cursor, Operator.SELECT, value, cursor.builder.integer(to, 1), ConstantNodes.zero(to));
    }
    if ((from == Type.BF16 || to == Type.BF16) && from != Type.F32 && to != Type.F32) {
      return convert(cursor, convert(cursor, value, Type.F32), to);
    }
    Type result = Types.like(source, to);
    if (to == Type.BF16) {
      return cursor.add(
          Operator.CONVERT, cursor.builder.contraction, result, BFloats.rounded(cursor, value));
    }
    if (from.isFloat() || to.isFloat()) {
      // Unless contraction is forbidden, drivers drop a narrowing that is followed by a widening.
      return cursor.add(Operator.CONVERT, cursor.builder.contraction, result, value);
    }
    return cursor.add(
        from.bits() == to.bits() ? Operator.BITCAST : Operator.CONVERT, result, value);
  }

  public static Node bitcast(Cursor cursor, Node value, Type target) {
    if (width(target) == 0 || width(target) != width(value.type())) {
      throw cursor.expected(
          "bitcast",
          "numeric scalars or vectors of one total width",
          value.type() + " to " + target);
    }
    return target.equals(value.type()) ? value : cursor.add(Operator.BITCAST, target, value);
  }

  private static int width(Type type) {
    return Types.isScalarOrVector(type) && Types.component(type) != Type.BOOL
        ? Types.count(type) * Types.component(type).bits()
        : 0;
  }
}
