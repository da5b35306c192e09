package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.constants.Folding;
import dev.jspirv.frontend.internal.value.FloatRanges;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.ir.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes conditions, settling those that constants and ranges decide. */
public final class Comparisons {
  private final FunctionState function;
  private final JavaScalars scalars;

  /** The operands of each three-way comparison, by its result. */
  private final Map<Value, List<Scalar>> orders = new HashMap<>();

  Comparisons(FunctionState function, JavaScalars scalars) {
    this.function = function;
    this.scalars = scalars;
  }

  public Condition known(boolean truth) {
    return new Condition.Settled(function.code(), truth);
  }

  public Condition either(Condition a, Condition b) {
    if (a.isNever() || b.isAlways()) return b;
    if (b.isNever() || a.isAlways()) return a;
    return new Condition.Flag(a.value().or(b.value()), true);
  }

  public Condition both(Condition a, Condition b) {
    if (a.isAlways() || b.isNever()) return b;
    if (b.isAlways() || a.isNever()) return a;
    return new Condition.Flag(a.value().and(b.value()), true);
  }

  public Condition isTrue(Scalar flag) {
    return compare(Relation.NOT_EQUAL, flag, 0);
  }

  public Condition compare(Relation relation, Scalar left, long right) {
    return compare(relation, left, scalars.constant(left.kind().cast(right)));
  }

  /** Compares integers. */
  public Condition compare(Relation relation, Scalar left, Scalar right) {
    if (left.isSameAs(right)) return known(relation.holds(0, 0));
    if (left.isBelow(right)) return known(relation.holds(0, 1));
    if (right.isBelow(left)) return known(relation.holds(1, 0));
    if (left.range().where(relation, right.range()) == null) return known(false);
    if (left.range().where(relation.negated(), right.range()) == null) return known(true);
    List<Scalar> ordered = right.is(0) ? orders.get(left.value()) : null;
    if (ordered != null) {
      return new Condition.Integers(scalars, relation, ordered.getFirst(), ordered.getLast());
    }
    Value flag = left.source();
    if (flag != null && flag.type() == dev.jspirv.ir.Type.BOOL && right.isConstant()) {
      return new Condition.Flag(flag, relation.holds(1, right.intValue()));
    }
    return new Condition.Integers(scalars, relation, left, right);
  }

  /** Notes a three-way comparison of integers, so that a test of its sign is one comparison. */
  public void noteOrder(Scalar order, Scalar left, Scalar right) {
    if (!order.isConstant()) orders.put(order.value(), List.of(left, right));
  }

  /** Whether an index is not one of an array's. */
  public Condition isOutside(Scalar index, Scalar length) {
    Condition negative = compare(Relation.LESS, index, 0);
    Condition beyond = compare(Relation.GREATER_OR_EQUAL, index, length);
    if (negative instanceof Condition.Settled || beyond instanceof Condition.Settled) {
      return either(negative, beyond);
    }
    return new Condition.Flag(index.unsigned().ge(length.unsigned()), true);
  }

  /** How the result of a three-way comparison, LCMP to DCMPG, stands to 0. */
  public Condition threeWay(int opcode, Relation relation, Scalar left, Scalar right) {
    if (opcode == Opcodes.LCMP) return compare(relation, left, right);
    Number a = left.constant();
    Number b = right.constant();
    if (a != null && b != null) {
      return known(relation.holds(Folding.binary(opcode, a, b).intValue(), 0));
    }
    boolean ifNaN = relation.holds(opcode == Opcodes.FCMPL || opcode == Opcodes.DCMPL ? -1 : 1, 0);
    if (FloatRanges.isBounded(left.range()) && FloatRanges.isBounded(right.range())) {
      if (left.range().high() < right.range().low()) return known(relation.holds(0, 1));
      if (left.range().low() > right.range().high()) return known(relation.holds(1, 0));
    }
    Scalar smallLeft = scalars.asFloat(left);
    Scalar smallRight = scalars.asFloat(right);
    return smallLeft != null && smallRight != null
        ? new Condition.Floats(scalars, relation, smallLeft, smallRight, ifNaN)
        : new Condition.Floats(scalars, relation, left, right, ifNaN);
  }

  /** A condition to go on with after a refusal. */
  public Condition unknown() {
    return isTrue((Scalar) scalars.placeholder(Type.BOOLEAN_TYPE));
  }
}
