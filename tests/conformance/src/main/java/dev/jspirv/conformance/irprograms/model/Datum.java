package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A value, whose type is known from its context. */
public sealed interface Datum {
  /** A scalar: sign-extended if signed, else zero-extended; a float is its encoding. */
  record Bits(long bits) implements Datum {}

  /** A vector, matrix, array or struct. */
  record Parts(List<Datum> parts) implements Datum {}

  static Datum of(boolean truth) {
    return new Bits(truth ? 1 : 0);
  }

  static Datum of(int count, IntFunction<Datum> part) {
    Datum[] parts = new Datum[count];
    Arrays.setAll(parts, part);
    return new Parts(Arrays.asList(parts));
  }

  /** A value of any sized type, whose scalars are made in order by {@code scalar}. */
  static Datum of(Type type, Function<Scalar, Long> scalar) {
    return type instanceof Scalar leaf
        ? new Bits(scalar.apply(leaf))
        : of(Shapes.count(type), i -> of(Shapes.part(type, i), scalar));
  }

  /** A value whose scalars are edge values, but never subnormal. */
  static Datum edge(Type type, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return of(type, scalar -> seed == 0 ? 0 : Numbers.edge(scalar, random.nextLong()));
  }

  default long bits() {
    throw new IllegalStateException(this + " is not a scalar");
  }

  /** A scalar is its own only part. */
  default List<Datum> parts() {
    return List.of(this);
  }

  /** A part; a scalar stands for any vector filled with it. */
  default Datum at(int index) {
    return this instanceof Bits ? this : parts().get(index);
  }
}
