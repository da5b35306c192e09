package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.records.FlatRecords;
import dev.jspirv.kernels.internal.records.RecordMonoid;
import dev.jspirv.kernels.internal.tile.ElementCodec;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.vulkan.DeviceBuffer;
import java.io.Serializable;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * An associative operator with its identity, for {@link Reduce} and {@link Scan}. It need not be
 * commutative. A user's operator is compiled into the kernel, so it may do what a kernel may. It
 * runs without checks: if it throws, the call does not, and its result is undefined.
 *
 * <pre>{@code
 * Operator<int[]> gcd = Operator.ofInts(0, MyOps::gcd);
 * }</pre>
 *
 * @param <A> the Java array of its elements, as in {@link DeviceBuffer}
 */
@SuppressWarnings("UnusedTypeParameter") // It ties an operator to buffers of its own elements.
public final class Operator<A> {
  /** The sum of ints, which wraps around as Java does. */
  public static final Operator<int[]> INT_SUM = new Operator<>(Monoid.INT_SUM);

  /** {@link Math#min(int, int)}, whose identity is {@link Integer#MAX_VALUE}. */
  public static final Operator<int[]> INT_MIN = ints(Integer.MAX_VALUE, true, Math::min);

  /** {@link Math#max(int, int)}, whose identity is {@link Integer#MIN_VALUE}. */
  public static final Operator<int[]> INT_MAX = ints(Integer.MIN_VALUE, true, Math::max);

  /** The sum of longs, which wraps around as Java does. */
  public static final Operator<long[]> LONG_SUM = longs(0, true, (a, b) -> a + b);

  /** {@link Math#min(long, long)}, whose identity is {@link Long#MAX_VALUE}. */
  public static final Operator<long[]> LONG_MIN = longs(Long.MAX_VALUE, true, Math::min);

  /** {@link Math#max(long, long)}, whose identity is {@link Long#MIN_VALUE}. */
  public static final Operator<long[]> LONG_MAX = longs(Long.MIN_VALUE, true, Math::max);

  /** The sum of floats. */
  public static final Operator<float[]> FLOAT_SUM = floats(0, true, (a, b) -> a + b);

  /** {@link Math#min(float, float)}, whose identity is {@link Float#POSITIVE_INFINITY}. */
  public static final Operator<float[]> FLOAT_MIN =
      floats(Float.POSITIVE_INFINITY, true, Math::min);

  /** {@link Math#max(float, float)}, whose identity is {@link Float#NEGATIVE_INFINITY}. */
  public static final Operator<float[]> FLOAT_MAX =
      floats(Float.NEGATIVE_INFINITY, true, Math::max);

  /** The sum of doubles. */
  public static final Operator<double[]> DOUBLE_SUM = doubles(0, true, (a, b) -> a + b);

  /** {@link Math#min(double, double)}, whose identity is {@link Double#POSITIVE_INFINITY}. */
  public static final Operator<double[]> DOUBLE_MIN =
      doubles(Double.POSITIVE_INFINITY, true, Math::min);

  /** {@link Math#max(double, double)}, whose identity is {@link Double#NEGATIVE_INFINITY}. */
  public static final Operator<double[]> DOUBLE_MAX =
      doubles(Double.NEGATIVE_INFINITY, true, Math::max);

  /** A lambda or method reference on two ints. */
  @FunctionalInterface
  public interface OnInts extends Serializable {
    /** Combines an earlier element with a later one. */
    int apply(int earlier, int later);
  }

  /** A lambda or method reference on two longs. */
  @FunctionalInterface
  public interface OnLongs extends Serializable {
    /** Combines an earlier element with a later one. */
    long apply(long earlier, long later);
  }

  /** A lambda or method reference on two floats. */
  @FunctionalInterface
  public interface OnFloats extends Serializable {
    /** Combines an earlier element with a later one. */
    float apply(float earlier, float later);
  }

  /** A lambda or method reference on two doubles. */
  @FunctionalInterface
  public interface OnDoubles extends Serializable {
    /** Combines an earlier element with a later one. */
    double apply(double earlier, double later);
  }

  /** A lambda or method reference on two records. */
  @FunctionalInterface
  public interface OnRecords<R extends Record> extends Serializable {
    /** Combines an earlier element with a later one. */
    R apply(R earlier, R later);
  }

  /** A {@link Monoid}, or for records a {@link RecordMonoid}. */
  final Record monoid;

  private Operator(Record monoid) {
    this.monoid = monoid;
  }

  /** The operator on the primitives of these buffers. */
  Monoid on(DeviceBuffer<?>... buffers) {
    if (!(monoid instanceof Monoid primitive)) {
      throw new IllegalArgumentException(
          "records cannot be reduced by key or by segment: use ints, longs, floats or doubles");
    }
    Stream.of(buffers).forEach(Preconditions::requireNumbers);
    return primitive;
  }

  /** Makes an operator on ints. Keep it, so that it is compiled only once. */
  public static Operator<int[]> ofInts(int identity, OnInts operator) {
    return ints(identity, false, Objects.requireNonNull(operator, "operator"));
  }

  /** Makes an operator on longs. Keep it, so that it is compiled only once. */
  public static Operator<long[]> ofLongs(long identity, OnLongs operator) {
    return longs(identity, false, Objects.requireNonNull(operator, "operator"));
  }

  /** Makes an operator on floats. Keep it, so that it is compiled only once. */
  public static Operator<float[]> ofFloats(float identity, OnFloats operator) {
    return floats(identity, false, Objects.requireNonNull(operator, "operator"));
  }

  /** Makes an operator on doubles. Keep it, so that it is compiled only once. */
  public static Operator<double[]> ofDoubles(double identity, OnDoubles operator) {
    return doubles(identity, false, Objects.requireNonNull(operator, "operator"));
  }

  /**
   * Makes an operator on records of primitives. Keep it, so that it is compiled only once.
   *
   * @throws IllegalArgumentException if the record holds an array
   */
  public static <R extends Record> Operator<R[]> ofRecords(R identity, OnRecords<R> operator) {
    FlatRecords.require(Objects.requireNonNull(identity, "identity"));
    return new Operator<>(new RecordMonoid<>(identity, operator::apply));
  }

  private static Operator<double[]> doubles(double identity, boolean builtIn, OnDoubles operator) {
    return new Operator<>(
        Monoid.of(new ElementCodec.DoubleCodec(), identity, builtIn, operator::apply));
  }

  private static Operator<int[]> ints(int identity, boolean builtIn, OnInts operator) {
    return new Operator<>(
        Monoid.of(new ElementCodec.IntCodec(), identity, builtIn, operator::apply));
  }

  private static Operator<long[]> longs(long identity, boolean builtIn, OnLongs operator) {
    return new Operator<>(
        Monoid.of(new ElementCodec.LongCodec(), identity, builtIn, operator::apply));
  }

  private static Operator<float[]> floats(float identity, boolean builtIn, OnFloats operator) {
    return new Operator<>(
        Monoid.of(new ElementCodec.FloatCodec(), identity, builtIn, operator::apply));
  }
}
