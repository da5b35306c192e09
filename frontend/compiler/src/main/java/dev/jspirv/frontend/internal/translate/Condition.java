package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Value;
import org.jspecify.annotations.Nullable;

/** A test. Nothing is built until its value is asked for, so negating it costs nothing. */
sealed interface Condition {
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

  /** One whose outcome is known when compiling. */
  record Settled(Translation t, boolean truth) implements Condition {
    @Override
    public Value value() {
      return t.code.bool(truth);
    }

    @Override
    public Condition negated() {
      return new Settled(t, !truth);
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
  record Integers(Translation t, Relation relation, Scalar left, Scalar right)
      implements Condition {
    @Override
    public Value value() {
      return left.value().apply(operation(relation), right.value());
    }

    @Override
    public Condition negated() {
      return new Integers(t, relation.negated(), left, right);
    }

    @Override
    public void assume(Frame frame) {
      narrow(frame, left, left.range().where(relation, right.range()));
      narrow(frame, right, right.range().where(relation.mirrored(), left.range()));
    }

    private void narrow(Frame frame, Scalar scalar, @Nullable Range range) {
      if (range == null || range.equals(scalar.range())) return;
      frame.replace(value -> Val.identical(value, scalar), t.numbers.narrowed(scalar, range));
    }
  }

  /** A comparison of floats, which has the outcome {@code ifNaN} if either is NaN. */
  record Floats(Relation relation, Value left, Value right, boolean ifNaN) implements Condition {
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
      return left.apply(operation, right);
    }

    @Override
    public Condition negated() {
      return new Floats(relation.negated(), left, right, !ifNaN);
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
