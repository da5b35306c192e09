package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.value.FloatRanges;
import dev.jspirv.frontend.internal.value.Frame;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Value;

/** A test. Nothing is built until its value is asked for, so negating it costs nothing. */
public sealed interface Condition {
  Value value();

  Condition negated();

  default boolean isAlways() {
    return this instanceof Settled settled && settled.truth();
  }

  default boolean isNever() {
    return this instanceof Settled settled && !settled.truth();
  }

  /** Narrows the ranges in a frame to what they are where the condition holds. */
  default void assume(Frame frame) {}

  /** An integer, with what the host can prove of it where the condition holds. */
  default Scalar given(Scalar scalar) {
    return scalar;
  }

  /** One whose outcome is known when compiling. */
  record Settled(Code code, boolean truth) implements Condition {
    @Override
    public Value value() {
      return code.bool(truth);
    }

    @Override
    public Condition negated() {
      return new Settled(code, !truth);
    }
  }

  /** That a bool has some value. */
  record Flag(Value flag, boolean expected) implements Condition {
    @Override
    public Value value() {
      return expected ? flag : flag.not();
    }

    @Override
    public Condition negated() {
      return new Flag(flag, !expected);
    }
  }

  /** A comparison of integers. */
  record Integers(JavaScalars scalars, Relation relation, Scalar left, Scalar right)
      implements Condition {
    @Override
    public Value value() {
      return left.value().apply(operation(relation), right.value());
    }

    @Override
    public Condition negated() {
      return new Integers(scalars, relation.negated(), left, right);
    }

    @Override
    public void assume(Frame frame) {
      narrow(frame, left, relation, right);
      narrow(frame, right, relation.mirrored(), left);
    }

    @Override
    public Scalar given(Scalar scalar) {
      if (Val.identical(scalar, left)) {
        return scalars.proofs().where(scalar, relation, right, false);
      }
      return Val.identical(scalar, right)
          ? scalars.proofs().where(scalar, relation.mirrored(), left, false)
          : scalar;
    }

    private void narrow(Frame frame, Scalar scalar, Relation holding, Scalar other) {
      Range range = scalar.range().where(holding, other.range());
      if (range == null || scalar.isConstant()) return;
      Scalar narrowed = scalars.proofs().where(scalar.within(range), holding, other, true);
      frame.update(
          scalar,
          holding == Relation.LESS && !other.isConstant()
              ? narrowed.withBelow(other.value())
              : narrowed);
      for (int slot = 0; slot < frame.locals.length; slot++) {
        if (frame.locals[slot] instanceof Val.Union union && Val.identical(union.which(), scalar)) {
          frame.locals[slot] = new Val.Union(union.tags(), narrowed, union.options());
        }
      }
      for (int slot = 0; scalar.source() != null && slot < frame.locals.length; slot++) {
        if (frame.locals[slot] instanceof Scalar real
            && !real.kind().isInteger()
            && real.value().equals(scalar.source())) {
          frame.locals[slot] =
              scalars.narrowed(real, FloatRanges.truncatingTo(real.range(), range));
        }
      }
    }
  }

  /** A comparison of floats, which has the outcome {@code ifNaN} if either is NaN. */
  record Floats(JavaScalars scalars, Relation relation, Scalar left, Scalar right, boolean ifNaN)
      implements Condition {
    @Override
    public Value value() {
      Operation operation =
          switch (relation) {
            case EQUAL -> ifNaN ? Operation.EQ_UNORDERED : Operation.EQ;
            case NOT_EQUAL -> ifNaN ? Operation.NE : Operation.NE_ORDERED;
            case LESS -> ifNaN ? Operation.LT_UNORDERED : Operation.LT;
            case LESS_OR_EQUAL -> ifNaN ? Operation.LE_UNORDERED : Operation.LE;
            case GREATER -> ifNaN ? Operation.GT_UNORDERED : Operation.GT;
            case GREATER_OR_EQUAL -> ifNaN ? Operation.GE_UNORDERED : Operation.GE;
          };
      return left.value().apply(operation, right.value());
    }

    @Override
    public void assume(Frame frame) {
      frame.update(
          left,
          scalars.narrowed(left, FloatRanges.where(left.range(), relation, right.range(), ifNaN)));
    }

    @Override
    public Condition negated() {
      return new Floats(scalars, relation.negated(), left, right, !ifNaN);
    }
  }

  private static Operation operation(Relation relation) {
    return switch (relation) {
      case EQUAL -> Operation.EQ;
      case NOT_EQUAL -> Operation.NE;
      case LESS -> Operation.LT;
      case LESS_OR_EQUAL -> Operation.LE;
      case GREATER -> Operation.GT;
      case GREATER_OR_EQUAL -> Operation.GE;
    };
  }
}
