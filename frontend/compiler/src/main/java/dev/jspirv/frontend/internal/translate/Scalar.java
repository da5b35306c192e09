package dev.jspirv.frontend.internal.translate;

import dev.jspirv.ir.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A primitive.
 *
 * @param value how the device computes it
 * @param range bounds on an integer
 * @param constant its value, if that is known now
 * @param source a smaller form of the same: the bool behind a 0 or 1, or the f32 behind a double
 */
record Scalar(
    Kind kind, Value value, Range range, @Nullable Number constant, @Nullable Value source)
    implements Val {
  Scalar(Kind kind, Value value) {
    this(kind, value, kind.fullRange(), null, null);
  }

  boolean isConstant() {
    return constant != null;
  }

  boolean is(long number) {
    return range.low() == number && range.high() == number;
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
