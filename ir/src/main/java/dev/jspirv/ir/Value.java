package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.ArithmeticBuilder;
import dev.jspirv.ir.internal.build.CompositeBuilder;
import dev.jspirv.ir.internal.build.TreeBuilder;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.Node;
import java.util.OptionalLong;

/**
 * An immutable result. Each method adds its operation at once to the function being built, so
 * operations run in the order of the calls that made them. A value can be used in the region that
 * defines it and in regions inside that one; constants can be used anywhere.
 */
public final class Value implements Term {
  final TreeBuilder builder;
  final Node node;

  Value(TreeBuilder builder, Node node) {
    this.builder = builder;
    this.node = node;
  }

  @Override
  public Type type() {
    return node.type();
  }

  @Override
  public SpirvType.Value spirvType() {
    return new SpirvType.Value(type());
  }

  /** Whether this is a constant, of any type. A specialization constant is not. */
  public boolean isConstant() {
    return node.isConstant();
  }

  /**
   * The bits of a scalar constant: sign-extended for signed integers, zero-extended for all else,
   * and 0 or 1 for a bool. Empty for any other value.
   */
  public OptionalLong constantBits() {
    return node.isScalarConstant() ? OptionalLong.of(node.bits()) : OptionalLong.empty();
  }

  /** Names this value in dumps, diagnostics and debug information. Constants keep no name. */
  public Value named(String name) {
    if (node.scope != null) builder.name(node, name);
    return this;
  }

  /** A constant of this value's scalar or component type. */
  public Value literal(long number) {
    return wrap(builder.integer(component(), number));
  }

  /** A constant of this value's scalar or component type, which must be a float. */
  public Value literal(double number) {
    return wrap(builder.real(component(), number));
  }

  /** Applies any operation to this value, then the {@code others}. */
  public Value apply(Operation operation, Value... others) {
    Node[] operands = new Node[others.length + 1];
    operands[0] = node;
    for (int i = 0; i < others.length; i++) operands[i + 1] = others[i].node;
    return wrap(ArithmeticBuilder.apply(builder.cursor(), Operator.of(operation), operands));
  }

  /** One of two values, by this condition: {@link Operation#SELECT}. */
  public Value select(Value ifTrue, Value ifFalse) {
    return apply(Operation.SELECT, ifTrue, ifFalse);
  }

  /**
   * The same number in another type, component by component; a scalar {@code target} names the
   * components of a vector or matrix. Integers extend by their own signedness and truncate. Floats
   * go to integers toward zero, and are undefined out of range. A bool is 0 or 1, and a number is
   * true unless it is 0.
   */
  public Value convert(Type target) {
    return wrap(ArithmeticBuilder.convert(builder.cursor(), node, target));
  }

  /** The same bits as another numeric scalar or vector of the same total width. */
  public Value bitcast(Type target) {
    return wrap(ArithmeticBuilder.bitcast(builder.cursor(), node, target));
  }

  /** An element, column, component or field, by position. */
  public Value at(int index) {
    return at(wrap(ConstantNodes.index(index)));
  }

  /**
   * An element, column or component by an integer, undefined out of range; or a field by a
   * constant.
   */
  public Value at(Value index) {
    return wrap(CompositeBuilder.extract(builder.cursor(), node, index.node));
  }

  /** A field of a struct. */
  public Value field(String name) {
    return at(builder.fieldIndex(type(), name));
  }

  /** A copy with the part at a position replaced. */
  public Value with(int index, Value part) {
    return with(wrap(ConstantNodes.index(index)), part);
  }

  /** A copy with one part replaced; the index is as for {@link #at(Value)}. */
  public Value with(Value index, Value part) {
    return wrap(CompositeBuilder.insert(builder.cursor(), node, index.node, part.node));
  }

  /** A copy of a struct with one field replaced. */
  public Value with(String field, Value part) {
    return with(builder.fieldIndex(type(), field), part);
  }

  /** A vector of 2 to 4 of this vector's components, in any order and with repeats. */
  public Value swizzle(int... components) {
    return wrap(CompositeBuilder.swizzle(builder.cursor(), node, components));
  }

  /** A vector filled with this scalar. */
  public Value splat(int size) {
    return wrap(CompositeBuilder.splat(builder.cursor(), node, size));
  }

  /**
   * This value, with the promise that all invocations of a workgroup that get here hold the same
   * one. Uniformity analysis believes it. It costs nothing at run time.
   */
  public Value assumeUniform() {
    return wrap(builder.cursor().add(Operator.ASSUME_UNIFORM, type(), node));
  }

  /** This plus {@code other}: {@link Operation#ADD}. */
  public Value add(Value other) {
    return apply(Operation.ADD, other);
  }

  /** This plus a literal of the same type. */
  public Value add(long literal) {
    return add(literal(literal));
  }

  /** This plus a float literal of the same type. */
  public Value add(double literal) {
    return add(literal(literal));
  }

  /** This minus {@code other}: {@link Operation#SUB}. */
  public Value sub(Value other) {
    return apply(Operation.SUB, other);
  }

  /** This minus a literal of the same type. */
  public Value sub(long literal) {
    return sub(literal(literal));
  }

  /** This minus a float literal of the same type. */
  public Value sub(double literal) {
    return sub(literal(literal));
  }

  /** This times {@code other}: {@link Operation#MUL}. */
  public Value mul(Value other) {
    return apply(Operation.MUL, other);
  }

  /** This times a literal of the same type. */
  public Value mul(long literal) {
    return mul(literal(literal));
  }

  /** This times a float literal of the same type. */
  public Value mul(double literal) {
    return mul(literal(literal));
  }

  /** This divided by {@code other}: {@link Operation#DIV}. */
  public Value div(Value other) {
    return apply(Operation.DIV, other);
  }

  /** This divided by a literal of the same type. */
  public Value div(long literal) {
    return div(literal(literal));
  }

  /** This divided by a float literal of the same type. */
  public Value div(double literal) {
    return div(literal(literal));
  }

  /** The remainder of this divided by {@code other}: {@link Operation#REM}. */
  public Value rem(Value other) {
    return apply(Operation.REM, other);
  }

  /** The remainder of this divided by a literal of the same type. */
  public Value rem(long literal) {
    return rem(literal(literal));
  }

  /** The bits set in both this and {@code other}: {@link Operation#AND}. */
  public Value and(Value other) {
    return apply(Operation.AND, other);
  }

  /** The bits set in both this and a literal of the same type. */
  public Value and(long literal) {
    return and(literal(literal));
  }

  /** The bits set in this or {@code other}: {@link Operation#OR}. */
  public Value or(Value other) {
    return apply(Operation.OR, other);
  }

  /** The bits set in this or a literal of the same type. */
  public Value or(long literal) {
    return or(literal(literal));
  }

  /** The bits that differ between this and {@code other}: {@link Operation#XOR}. */
  public Value xor(Value other) {
    return apply(Operation.XOR, other);
  }

  /** The bits that differ between this and a literal of the same type. */
  public Value xor(long literal) {
    return xor(literal(literal));
  }

  /** This shifted left by {@code other}: {@link Operation#SHL}. */
  public Value shl(Value other) {
    return apply(Operation.SHL, other);
  }

  /** This shifted left by a literal of the same type. */
  public Value shl(long literal) {
    return shl(literal(literal));
  }

  /** This shifted right, by its signedness, by {@code other}: {@link Operation#SHR}. */
  public Value shr(Value other) {
    return apply(Operation.SHR, other);
  }

  /** This shifted right, by its signedness, by a literal of the same type. */
  public Value shr(long literal) {
    return shr(literal(literal));
  }

  /** The smaller of this and {@code other}: {@link Operation#MIN}. */
  public Value min(Value other) {
    return apply(Operation.MIN, other);
  }

  /** The smaller of this and a literal of the same type. */
  public Value min(long literal) {
    return min(literal(literal));
  }

  /** The smaller of this and a float literal of the same type. */
  public Value min(double literal) {
    return min(literal(literal));
  }

  /** The larger of this and {@code other}: {@link Operation#MAX}. */
  public Value max(Value other) {
    return apply(Operation.MAX, other);
  }

  /** The larger of this and a literal of the same type. */
  public Value max(long literal) {
    return max(literal(literal));
  }

  /** The larger of this and a float literal of the same type. */
  public Value max(double literal) {
    return max(literal(literal));
  }

  /** Whether this equals {@code other}: {@link Operation#EQ}. */
  public Value eq(Value other) {
    return apply(Operation.EQ, other);
  }

  /** Whether this equals a literal of the same type. */
  public Value eq(long literal) {
    return eq(literal(literal));
  }

  /** Whether this differs from {@code other}: {@link Operation#NE}. */
  public Value ne(Value other) {
    return apply(Operation.NE, other);
  }

  /** Whether this differs from a literal of the same type. */
  public Value ne(long literal) {
    return ne(literal(literal));
  }

  /** Whether this is less than {@code other}: {@link Operation#LT}. */
  public Value lt(Value other) {
    return apply(Operation.LT, other);
  }

  /** Whether this is less than a literal of the same type. */
  public Value lt(long literal) {
    return lt(literal(literal));
  }

  /** Whether this is less than a float literal of the same type. */
  public Value lt(double literal) {
    return lt(literal(literal));
  }

  /** Whether this is at most {@code other}: {@link Operation#LE}. */
  public Value le(Value other) {
    return apply(Operation.LE, other);
  }

  /** Whether this is at most a literal of the same type. */
  public Value le(long literal) {
    return le(literal(literal));
  }

  /** Whether this is at most a float literal of the same type. */
  public Value le(double literal) {
    return le(literal(literal));
  }

  /** Whether this is greater than {@code other}: {@link Operation#GT}. */
  public Value gt(Value other) {
    return apply(Operation.GT, other);
  }

  /** Whether this is greater than a literal of the same type. */
  public Value gt(long literal) {
    return gt(literal(literal));
  }

  /** Whether this is greater than a float literal of the same type. */
  public Value gt(double literal) {
    return gt(literal(literal));
  }

  /** Whether this is at least {@code other}: {@link Operation#GE}. */
  public Value ge(Value other) {
    return apply(Operation.GE, other);
  }

  /** Whether this is at least a literal of the same type. */
  public Value ge(long literal) {
    return ge(literal(literal));
  }

  /** Whether this is at least a float literal of the same type. */
  public Value ge(double literal) {
    return ge(literal(literal));
  }

  /** The negation. */
  public Value neg() {
    return apply(Operation.NEG);
  }

  /** The bitwise or logical complement. */
  public Value not() {
    return apply(Operation.NOT);
  }

  /** The magnitude. */
  public Value abs() {
    return apply(Operation.ABS);
  }

  /** The square root. */
  public Value sqrt() {
    return apply(Operation.SQRT);
  }

  /** The nearest whole float at or below. */
  public Value floor() {
    return apply(Operation.FLOOR);
  }

  /** Component 0 of a vector. */
  public Value x() {
    return at(0);
  }

  /** Component 1 of a vector. */
  public Value y() {
    return at(1);
  }

  /** Component 2 of a vector. */
  public Value z() {
    return at(2);
  }

  /** Component 3 of a vector. */
  public Value w() {
    return at(3);
  }

  @Override
  public String toString() {
    return node + ": " + type();
  }

  private Type.Scalar component() {
    return type() instanceof Type.CooperativeMatrix matrix
        ? matrix.component()
        : builder.literalType(type());
  }

  private Value wrap(Node result) {
    return result == node ? this : new Value(builder, result);
  }

  static Node[] nodes(Value... values) {
    Node[] nodes = new Node[values.length];
    for (int i = 0; i < nodes.length; i++) nodes[i] = values[i].node;
    return nodes;
  }
}
