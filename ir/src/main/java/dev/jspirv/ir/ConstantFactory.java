package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.CompositeBuilder;
import dev.jspirv.ir.internal.build.MatrixBuilder;
import dev.jspirv.ir.internal.build.TreeBuilder;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import java.util.List;

/** Makes constants, which can be used in any function. Both a module and its code are one. */
public abstract sealed class ConstantFactory permits IrModule, Code {
  final TreeBuilder builder;

  ConstantFactory(TreeBuilder builder) {
    this.builder = builder;
  }

  /** A bool. */
  public Value bool(boolean truth) {
    return value(ConstantNodes.bool(truth));
  }

  /** An i32. */
  public Value i32(int number) {
    return constantBits(Type.I32, number);
  }

  /** The u32 with these bits. */
  public Value u32(int number) {
    return constantBits(Type.U32, number);
  }

  /** An i64. */
  public Value i64(long number) {
    return constantBits(Type.I64, number);
  }

  /** The u64 with these bits. */
  public Value u64(long number) {
    return constantBits(Type.U64, number);
  }

  /** An f32. */
  public Value f32(float number) {
    return constantBits(Type.F32, Float.floatToRawIntBits(number));
  }

  /** An f64. */
  public Value f64(double number) {
    return constantBits(Type.F64, Double.doubleToRawLongBits(number));
  }

  /** A number of any type. For an integer it must fit the width, as signed or as unsigned. */
  public Value constant(Type.Scalar type, long number) {
    return value(builder.integer(type, number));
  }

  /** The nearest float of any width. */
  public Value constant(Type.Scalar type, double number) {
    return value(builder.real(type, number));
  }

  /** The scalar with the low bits of {@code bits}. */
  public Value constantBits(Type.Scalar type, long bits) {
    return value(ConstantNodes.scalar(type, bits));
  }

  /** The value of any type whose scalars are all zero or false. */
  public Value zero(Type type) {
    return value(ConstantNodes.zero(builder.sized("zero", type)));
  }

  /**
   * A vector, matrix, array or struct, from its components, columns, elements or fields. It is a
   * constant if they all are, and then needs no function: index it at run time for a lookup table.
   */
  public Value composite(Type type, Value... parts) {
    return value(CompositeBuilder.construct(builder, type, Value.nodes(parts)));
  }

  /** The same as {@link #composite(Type, Value...)}. */
  public Value composite(Type type, List<Value> parts) {
    return composite(type, parts.toArray(new Value[0]));
  }

  /** A vector of the components of some scalars and vectors, 2 to 4 in all. */
  public Value vector(Value... parts) {
    return value(CompositeBuilder.vector(builder, Value.nodes(parts)));
  }

  /**
   * The type of a cooperative matrix. Each size is a 32-bit integer constant, or a specialization
   * constant, so that one module can serve devices of different shapes.
   */
  public Type.CooperativeMatrix cooperativeMatrix(
      Type.Scalar component, Value rows, Value columns, Type.CooperativeMatrix.Use use) {
    return new Type.CooperativeMatrix(
        component,
        MatrixBuilder.extent(builder, rows.node),
        MatrixBuilder.extent(builder, columns.node),
        use);
  }

  Value value(Node node) {
    return new Value(builder, node);
  }
}
