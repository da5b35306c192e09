package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.MatrixBuilder;
import dev.jspirv.ir.internal.table.Operator;

/**
 * Operations on cooperative matrices, which a subgroup holds and multiplies together, as tensor
 * cores do. All its invocations must reach a load, a store or a product, with one pointer and
 * stride.
 *
 * <p>{@link ConstantFactory#cooperativeMatrix} makes the types. {@link Value#convert} changes the
 * type of the elements, and ADD, SUB, MUL, DIV and NEG work element by element; MUL also takes a
 * scalar on the right. A module with matrices is lowered with the Vulkan memory model.
 */
public final class Matrices {
  /** Which elements are adjacent in memory. */
  public enum Order {
    /** Those of a row; the stride leads from row to row. */
    ROW_MAJOR,
    /** Those of a column; the stride leads from column to column. */
    COLUMN_MAJOR
  }

  private final Code code;

  Matrices(Code code) {
    this.code = code;
  }

  /**
   * The matrix whose elements all equal a scalar, which must be the same throughout the subgroup.
   */
  public Value filled(Type.CooperativeMatrix type, Value element) {
    return code.value(MatrixBuilder.filled(code.cursor(), type, element.node));
  }

  /**
   * Reads a matrix that starts at an element of an array in a buffer or in workgroup memory. The
   * array may be of any numbers or vectors, whose bytes are taken as they are, and the stride
   * counts its elements. Both the start and the stride must be multiples of 16 bytes, or of the
   * size of a row (by {@code COLUMN_MAJOR}, a column) if that is less.
   */
  public Value load(Type.CooperativeMatrix type, Pointer first, Value stride, Order order) {
    return code.value(
        MatrixBuilder.load(
            code.cursor(), type, first.place, stride.node, order == Order.COLUMN_MAJOR));
  }

  /** Writes a matrix, as {@link #load} reads one. */
  public void store(Value matrix, Pointer first, Value stride, Order order) {
    MatrixBuilder.store(
        code.cursor(), matrix.node, first.place, stride.node, order == Order.COLUMN_MAJOR);
  }

  /**
   * {@code a * b + c}, in the type of {@code c}. Integers wrap; the device chooses how floats are
   * summed.
   */
  public Value multiplyAdd(Value a, Value b, Value c) {
    return code.value(
        MatrixBuilder.product(code.cursor(), Operator.MATRIX_PRODUCT, a.node, b.node, c.node));
  }

  /**
   * Like {@link #multiplyAdd}, for integers, where adding {@code c} stops at the bounds of its
   * type.
   */
  public Value multiplyAddSaturating(Value a, Value b, Value c) {
    return code.value(
        MatrixBuilder.product(
            code.cursor(), Operator.MATRIX_SATURATING_PRODUCT, a.node, b.node, c.node));
  }

  /**
   * How many elements of a matrix each invocation holds, as a u32. The device chooses which they
   * are.
   */
  public Value length(Value matrix) {
    return code.value(MatrixBuilder.length(code.cursor(), matrix.node));
  }

  /** One of this invocation's elements; undefined unless the index is below {@link #length}. */
  public Value element(Value matrix, Value index) {
    return code.value(MatrixBuilder.element(code.cursor(), matrix.node, index.node));
  }

  /** A copy with one of this invocation's elements replaced. */
  public Value withElement(Value matrix, Value index, Value element) {
    return code.value(
        MatrixBuilder.withElement(code.cursor(), matrix.node, index.node, element.node));
  }
}
