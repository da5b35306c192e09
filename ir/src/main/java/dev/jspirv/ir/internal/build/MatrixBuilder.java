package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.CooperativeMatrix;
import dev.jspirv.ir.Type.CooperativeMatrix.Use;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;
import java.util.OptionalInt;
import java.util.Set;

/** Builds the operations of cooperative matrices. */
public final class MatrixBuilder {
  private static final Set<Operator> ELEMENTWISE =
      Set.of(Operator.ADD, Operator.SUB, Operator.MUL, Operator.DIV, Operator.NEG);
  private static final Set<Storage> UNSHARED =
      Set.of(
          Storage.FUNCTION,
          Storage.PRIVATE,
          Storage.UNIFORM,
          Storage.UNIFORM_CONSTANT,
          Storage.INPUT,
          Storage.PUSH_CONSTANT);

  private MatrixBuilder() {}

  /**
   * A number of rows or columns, from a constant or a specialization constant that the host sets.
   */
  public static CooperativeMatrix.Extent extent(TreeBuilder builder, Node size) {
    builder.globals.requireExtent("size of a cooperative matrix", size);
    if (size.isConstant()) {
      return new CooperativeMatrix.Extent((int) size.bits(), OptionalInt.empty());
    }
    if (size.payload instanceof Payload.Settable settable) {
      return new CooperativeMatrix.Extent(
          (int) settable.byDefault().bits(), OptionalInt.of(settable.id()));
    }
    throw builder.expected(
        "size of a cooperative matrix",
        "a constant, or one that the host sets",
        Cursor.describe(size));
  }

  public static Node filled(Cursor cursor, CooperativeMatrix type, Node element) {
    cursor.requireType("element of " + type, type.component(), element);
    return cursor.add(Operator.MATRIX_FILLED, type, element);
  }

  public static Node load(
      Cursor cursor, CooperativeMatrix type, Place first, Node stride, boolean byColumn) {
    requireAccess(cursor, Operator.MATRIX_LOAD, first, stride);
    return cursor.add(
        Operator.MATRIX_LOAD, order(byColumn), type, first.followedBy(new Node[] {stride}));
  }

  public static void store(Cursor cursor, Node matrix, Place first, Node stride, boolean byColumn) {
    typeOf(cursor, Operator.MATRIX_STORE, matrix);
    requireAccess(cursor, Operator.MATRIX_STORE, first, stride);
    first.requireWritable(cursor, Operator.MATRIX_STORE.label());
    cursor.add(
        Operator.MATRIX_STORE,
        order(byColumn),
        null,
        first.followedBy(new Node[] {stride, matrix}));
    first.markWritten();
  }

  private static Payload order(boolean byColumn) {
    return byColumn ? Payload.MatrixOrder.BY_COLUMN : Payload.MatrixOrder.BY_ROW;
  }

  private static void requireAccess(Cursor cursor, Operator operator, Place first, Node stride) {
    if (UNSHARED.contains(first.storage())
        || first.path().length < 2
        || !Types.isScalarOrVector(first.type())
        || Types.component(first.type()) == Type.BOOL) {
      throw cursor.expected(
          operator.label(),
          "a pointer to a number or a vector in an array of a storage buffer or a workgroup",
          first);
    }
    if (!Types.isInteger32(stride.type())) {
      throw cursor.expected("stride of " + operator.label(), "i32 or u32", stride.type());
    }
    first.requireStage(cursor);
  }

  public static Node product(Cursor cursor, Operator operator, Node left, Node right, Node addend) {
    CooperativeMatrix a = typeOf(cursor, operator, left);
    CooperativeMatrix b = typeOf(cursor, operator, right);
    CooperativeMatrix c = typeOf(cursor, operator, addend);
    String given = a + ", " + b + " and " + c;
    if (a.use() != Use.LEFT
        || b.use() != Use.RIGHT
        || c.use() != Use.ACCUMULATOR
        || !a.rows().equals(c.rows())
        || !a.columns().equals(b.rows())
        || !b.columns().equals(c.columns())) {
      throw cursor.expected(
          operator.label(), "left<m, k>, right<k, n> and accumulator<m, n>", given);
    }
    boolean floats = c.component().isFloat();
    if (a.component().isFloat() != floats || b.component().isFloat() != floats) {
      throw cursor.expected(operator.label(), "floats alone or integers alone", given);
    }
    if (floats && operator == Operator.MATRIX_SATURATING_PRODUCT) {
      throw cursor.expected(operator.label(), "integers", given);
    }
    return cursor.add(operator, c, left, right, addend);
  }

  public static Node length(Cursor cursor, Node matrix) {
    typeOf(cursor, Operator.MATRIX_LENGTH, matrix);
    return cursor.add(Operator.MATRIX_LENGTH, Type.U32, matrix);
  }

  public static Node element(Cursor cursor, Node matrix, Node index) {
    Type component = indexed(cursor, Operator.MATRIX_ELEMENT, matrix, index).component();
    return cursor.add(Operator.MATRIX_ELEMENT, component, matrix, index);
  }

  public static Node withElement(Cursor cursor, Node matrix, Node index, Node element) {
    CooperativeMatrix type = indexed(cursor, Operator.MATRIX_WITH_ELEMENT, matrix, index);
    cursor.requireType("element of " + type, type.component(), element);
    return cursor.add(Operator.MATRIX_WITH_ELEMENT, type, matrix, index, element);
  }

  private static CooperativeMatrix indexed(
      Cursor cursor, Operator operator, Node matrix, Node index) {
    if (!Types.isInteger32(index.type())) {
      throw cursor.expected("index of " + operator.label(), "i32 or u32", index.type());
    }
    return typeOf(cursor, operator, matrix);
  }

  static Node elementwise(Cursor cursor, Operator operator, Node[] operands) {
    CooperativeMatrix type = typeOf(cursor, operator, operands[0]);
    if (!ELEMENTWISE.contains(operator)) {
      throw cursor.expected(
          "an operation on " + type, Operator.list(ELEMENTWISE::contains), operator);
    }
    if (type.component() == Type.BF16) {
      throw cursor.expected(operator.label(), "a matrix that is not of bf16", type);
    }
    Node last = operands[operands.length - 1];
    boolean scales = operator == Operator.MUL && last.type() == type.component();
    if (!scales) cursor.requireType(operator.label(), type, last);
    return cursor.add(
        scales ? Operator.MATRIX_TIMES_SCALAR : operator,
        cursor.builder.contraction,
        type,
        operands);
  }

  static Node convert(Cursor cursor, Node matrix, CooperativeMatrix type, Type target) {
    Type result =
        target instanceof Type.Scalar scalar && scalar != Type.BOOL ? type.of(scalar) : target;
    if (!(result instanceof CooperativeMatrix other) || !other.equals(type.of(other.component()))) {
      throw cursor.expected(
          "convert", "numbers, or a matrix of the same shape and use", type + " to " + target);
    }
    Type.Scalar from = type.component();
    Type.Scalar to = other.component();
    if (from == to) return matrix;
    if (from.isFloat() || to.isFloat()) {
      return cursor.add(Operator.CONVERT, cursor.builder.contraction, result, matrix);
    }
    return cursor.add(
        from.bits() == to.bits() ? Operator.BITCAST : Operator.CONVERT, result, matrix);
  }

  private static CooperativeMatrix typeOf(Cursor cursor, Operator operator, Node value) {
    if (value.type() instanceof CooperativeMatrix matrix) return matrix;
    throw cursor.expected(operator.label(), "a cooperative matrix", value.type());
  }
}
