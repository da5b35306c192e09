package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An expression. Operands are evaluated once each, from left to right. */
public sealed interface Expr extends Argument {
  record Constant(Type type, Datum value) implements Expr {}

  /** A value bound earlier, a parameter or a specialization constant. Names are unique. */
  record Named(String name, Type type) implements Expr {}

  /** Binds a value for {@code body} to use more than once. */
  record With(Named name, Expr bound, Expr body) implements Expr {
    @Override
    public Type type() {
      return body.type();
    }
  }

  record Apply(Type type, Operation operation, List<Expr> operands) implements Expr {}

  record Convert(Type type, Expr operand) implements Expr {}

  record Bitcast(Type type, Expr operand) implements Expr {}

  /** A composite of its parts; those of a vector may be vectors. */
  record Construct(Type type, List<Expr> parts) implements Expr {}

  record Extract(Expr whole, Index index) implements Expr {
    @Override
    public Type type() {
      return index.into(whole.type());
    }
  }

  record Insert(Type type, Expr whole, Index index, Expr part) implements Expr {}

  /** Components of a vector, or copies of a scalar. */
  record Swizzle(Type type, Expr operand, List<Integer> components) implements Expr {}

  record Load(Place place) implements Expr {
    @Override
    public Type type() {
      return place.type();
    }
  }

  record Length(Type type, Place array) implements Expr {}

  record WorkgroupSize(Type type) implements Expr {}

  /** A load with no operand, an update with one, and a compare-exchange with two. */
  record AtomicAccess(
      Place place, Atomic update, List<Expr> operands, Scope scope, Ordering ordering)
      implements Expr {
    @Override
    public Type type() {
      return place.type();
    }
  }

  record Call(Type type, Routine routine, List<Argument> arguments) implements Expr {}

  record ImageSize(Type type, Place image) implements Expr {}

  /** A read of a storage image, or a fetch from any other. */
  record ImageRead(Type type, Place image, Expr coordinates) implements Expr {}

  /** How a sample finds its level, which is always the image's only one. */
  enum Level {
    GIVEN,
    BY_GRADIENTS,
    IMPLICIT,
    BIASED
  }

  /** A sample at the centre of a texel, by the nearest filter. */
  record ImageSample(Type type, Place image, Optional<Place> sampler, Expr coordinates, Level level)
      implements Expr {}

  /** The number in every component of a scalar or vector. */
  static Expr of(Type type, double number) {
    Scalar scalar = Shapes.component(type);
    long bits =
        scalar.isFloat() ? Numbers.encode(scalar, number) : Numbers.wrap(scalar, (long) number);
    return new Constant(type, Datum.of(type, each -> bits));
  }

  /** An operation whose result has this type. */
  default Expr apply(Operation operation, Expr... others) {
    return new Apply(type(), operation, Stream.concat(Stream.of(this), Stream.of(others)).toList());
  }

  default Expr apply(Operation operation, double number) {
    return apply(operation, of(type(), number));
  }

  /** An operation that gives a bool for each component. */
  default Expr test(Operation operation, Expr... others) {
    List<Expr> operands = Stream.concat(Stream.of(this), Stream.of(others)).toList();
    return new Apply(Shapes.like(type(), Type.BOOL), operation, operands);
  }

  default Expr test(Operation operation, double number) {
    return test(operation, of(type(), number));
  }

  default Expr select(Expr ifTrue, Expr ifFalse) {
    return new Apply(ifTrue.type(), Operation.SELECT, List.of(this, ifTrue, ifFalse));
  }

  default Expr convert(Scalar component) {
    return new Convert(Shapes.like(type(), component), this);
  }

  default Expr at(int position) {
    return new Extract(this, new Index.Position(position));
  }
}
