package dev.jspirv.frontend.internal.value;

import dev.jspirv.ir.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A primitive.
 *
 * @param value how the device computes it
 * @param range its bounds; for a float, as {@link FloatRanges} has them
 * @param constant its value, if that is known now
 * @param source what it was converted from: the bool behind a 0 or 1, the f32 behind a double, or
 *     the float behind an integer
 * @param below an integer that this is known to be less than
 * @param bound its expression among the {@link SymbolicRanges}
 */
public record Scalar(
    JavaKind kind,
    Value value,
    Range range,
    @Nullable Number constant,
    @Nullable Value source,
    @Nullable Value below,
    int bound)
    implements Val {
  public Scalar(
      JavaKind kind, Value value, Range range, @Nullable Number constant, @Nullable Value source) {
    this(kind, value, range, constant, source, null, SymbolicRanges.ANY);
  }

  public Scalar(JavaKind kind, Value value) {
    this(kind, value, kind.fullRange(), null, null);
  }

  public boolean isConstant() {
    return constant != null;
  }

  /**
   * This value as one path knows it. Even with one value left it stays itself, and not a constant,
   * so that it is still the same value, and still uniform, where the paths meet again.
   */
  public Scalar within(Range bounds) {
    return new Scalar(kind, value, bounds, constant, source, below, bound);
  }

  public Scalar withBelow(@Nullable Value limit) {
    return new Scalar(kind, value, range, constant, source, limit, bound);
  }

  public Scalar withBound(int expression) {
    return new Scalar(kind, value, range, constant, source, below, expression);
  }

  public boolean hasBound() {
    return bound != SymbolicRanges.ANY;
  }

  public boolean isBelow(Scalar other) {
    return other.value.equals(below);
  }

  public boolean is(long number) {
    return kind.isInteger() && range.low() == number && range.high() == number;
  }

  /** The value of a constant integer. */
  public int intValue() {
    return Objects.requireNonNull(constant).intValue();
  }

  /** Whether the two are equal for sure, whatever is known of each. */
  public boolean isSameAs(Scalar other) {
    if (constant instanceof Float a && other.constant instanceof Float b) {
      return Float.floatToRawIntBits(a) == Float.floatToRawIntBits(b);
    }
    if (constant instanceof Double a && other.constant instanceof Double b) {
      return Double.doubleToRawLongBits(a) == Double.doubleToRawLongBits(b);
    }
    return constant != null ? constant.equals(other.constant) : value.equals(other.value);
  }

  /** An integer's bits as a value of the unsigned type. */
  public Value unsigned() {
    return value.bitcast(kind.unsigned());
  }
}
