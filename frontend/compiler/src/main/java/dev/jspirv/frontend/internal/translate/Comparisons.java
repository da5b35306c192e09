package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.BytecodeBlock;
import dev.jspirv.frontend.internal.classes.Code;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.constants.Folding;
import dev.jspirv.ir.Value;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes conditions, settling those that constants and ranges decide. */
final class Comparisons {
  private final Translation t;

  Comparisons(Translation t) {
    this.t = t;
  }

  Condition known(boolean truth) {
    return new Condition.Settled(t, truth);
  }

  Condition either(Condition a, Condition b) {
    if (a.isNever() || b.isAlways()) return b;
    if (b.isNever() || a.isAlways()) return a;
    return new Condition.Flag(a.value().or(b.value()), true);
  }

  Condition both(Condition a, Condition b) {
    if (a.isAlways() || b.isNever()) return b;
    if (b.isAlways() || a.isNever()) return a;
    return new Condition.Flag(a.value().and(b.value()), true);
  }

  Condition isTrue(Scalar flag) {
    return compare(Relation.NOT_EQUAL, flag, 0);
  }

  Condition compare(Relation relation, Scalar left, long right) {
    return compare(relation, left, t.numbers.constant(left.kind().cast(right)));
  }

  /** Compares integers. */
  Condition compare(Relation relation, Scalar left, Scalar right) {
    if (left.isSameAs(right)) return known(relation.holds(0, 0));
    if (left.isBelow(right)) return known(relation.holds(0, 1));
    if (right.isBelow(left)) return known(relation.holds(1, 0));
    if (left.range().where(relation, right.range()) == null) return known(false);
    if (left.range().where(relation.negated(), right.range()) == null) return known(true);
    Value flag = left.source();
    if (flag != null && flag.type() == dev.jspirv.ir.Type.BOOL && right.isConstant()) {
      return new Condition.Flag(flag, relation.holds(1, right.intValue()));
    }
    return new Condition.Integers(t, relation, left, right);
  }

  /** Whether an index is not one of an array's. */
  Condition isOutside(Scalar index, Scalar length) {
    Condition negative = compare(Relation.LESS, index, 0);
    Condition beyond = compare(Relation.GREATER_OR_EQUAL, index, length);
    if (negative instanceof Condition.Settled || beyond instanceof Condition.Settled) {
      return either(negative, beyond);
    }
    return new Condition.Flag(Numbers.unsigned(index).ge(Numbers.unsigned(length)), true);
  }

  /** How the result of a three-way comparison, LCMP to DCMPG, stands to 0. */
  Condition threeWay(int opcode, Relation relation, Scalar left, Scalar right) {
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
    Scalar smallLeft = t.numbers.asFloat(left);
    Scalar smallRight = t.numbers.asFloat(right);
    return smallLeft != null && smallRight != null
        ? new Condition.Floats(t, relation, smallLeft, smallRight, ifNaN)
        : new Condition.Floats(t, relation, left, right, ifNaN);
  }

  /**
   * Whether the instruction at a position is a three-way comparison that the block's jump tests.
   */
  static boolean isFused(Code code, BytecodeBlock block, int position) {
    return position >= block.start()
        && position == block.end() - 2
        && code.opcodeAt(position) >= Opcodes.LCMP
        && code.opcodeAt(position) <= Opcodes.DCMPG
        && code.opcodeAt(position + 1) >= Opcodes.IFEQ
        && code.opcodeAt(position + 1) <= Opcodes.IFLE;
  }

  /** Pops the operands of the jump that ends a block, and tells when it is taken. */
  Condition ofJump(Code code, BytecodeBlock block, Frame frame) {
    int position = block.end() - 1;
    int opcode = code.opcodeAt(position);
    if (opcode <= Opcodes.IF_ICMPLE) {
      Relation relation = Relation.of(opcode);
      Scalar right = frame.popScalar();
      if (isFused(code, block, position - 1)) {
        return threeWay(code.opcodeAt(position - 1), relation, frame.popScalar(), right);
      }
      return opcode <= Opcodes.IFLE
          ? compare(relation, right, 0)
          : compare(relation, frame.popScalar(), right);
    }
    Val right = opcode >= Opcodes.IFNULL ? Val.Marker.NULL : frame.pop();
    Condition same;
    try {
      same = areSame(frame.pop(), right);
    } catch (Unsupported e) {
      t.refuse(e);
      same = unknown();
    }
    return opcode == Opcodes.IFNULL || opcode == Opcodes.IF_ACMPEQ ? same : same.negated();
  }

  private Condition unknown() {
    return isTrue((Scalar) t.placeholder(Type.BOOLEAN_TYPE));
  }

  /** Java's {@code ==} on references. */
  Condition areSame(Val a, Val b) {
    if (a == Val.Marker.ABSENT || b == Val.Marker.ABSENT) return unknown();
    if (a instanceof Val.Opaque opaque) throw opaque.refusal();
    if (b instanceof Val.Opaque opaque) throw opaque.refusal();
    if (a == Val.Marker.NULL && b != Val.Marker.NULL) return areSame(b, a);
    if (a instanceof Val.Struct && b instanceof Val.Enumerated) return areSame(b, a);
    if (b instanceof Val.Union && !(a instanceof Val.Union)) return areSame(b, a);
    if (a instanceof Val.Union union && !Val.identical(a, b)) {
      return t.unions.holds(union, option -> areSame(option, b));
    }
    if (a instanceof Val.Enumerated constant) {
      return t.merger.conform(b, a) instanceof Val.Enumerated other
          ? compare(Relation.EQUAL, constant.ordinal(), other.ordinal())
          : known(false);
    }
    if (a instanceof Val.Text text && !text.isLiteral()) {
      throw new Unsupported(
          "cannot compare this string with == or with null, since a kernel has no strings, except for the messages of exceptions",
          "test it on the host, and pass a boolean");
    }
    if (Val.identical(a, b)) return known(true);
    if (b == Val.Marker.NULL) {
      // Compilers add this call before a use, so it is tested only where a use is.
      boolean implicit = t.site().isBuiltIn() && t.site().method().name().equals("requireNonNull");
      return implicit && !t.options.checked() ? known(false) : t.unions.isUnset(a);
    }
    throw new Unsupported(
        "cannot compare "
            + Unsupported.describe(a)
            + " with ==, since objects have no identity in a kernel",
        "compare with equals, or compare their fields");
  }
}
