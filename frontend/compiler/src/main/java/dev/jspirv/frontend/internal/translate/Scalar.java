package dev.jspirv.frontend.internal.translate;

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
 */
record Scalar(
    Kind kind,
    Value value,
    Range range,
    @Nullable Number constant,
    @Nullable Value source,
    @Nullable Value below)
    implements Val {
  Scalar(Kind kind, Value value, Range range, @Nullable Number constant, @Nullable Value source) {
    this(kind, value, range, constant, source, null);
  }

  Scalar(Kind kind, Value value) {
    this(kind, value, kind.fullRange(), null, null);
  }

  boolean isConstant() {
    return constant != null;
  }

  /**
   * This value as one path knows it. Even with one value left it stays itself, and not a constant,
   * so that it is still the same value, and still uniform, where the paths meet again.
   */
  Scalar within(Range bounds) {
    return new Scalar(kind, value, bounds, constant, source, below);
  }

  Scalar withBelow(@Nullable Value limit) {
    return new Scalar(kind, value, range, constant, source, limit);
  }

  boolean isBelow(Scalar other) {
    return other.value.equals(below);
  }

  boolean is(long number) {
    return kind.isInteger() && range.low() == number && range.high() == number;
  }

  /** The value of a constant integer. */
  int intValue() {
    return Objects.requireNonNull(constant).intValue();
  }

  /** Whether the two are equal for sure, whatever is known of each. */
  boolean isSameAs(Scalar other) {
    if (constant instanceof Float a && other.constant instanceof Float b) {
      return Float.floatToRawIntBits(a) == Float.floatToRawIntBits(b);
    }
    if (constant instanceof Double a && other.constant instanceof Double b) {
      return Double.doubleToRawLongBits(a) == Double.doubleToRawLongBits(b);
    }
    return constant != null ? constant.equals(other.constant) : value.equals(other.value);
  }
}
