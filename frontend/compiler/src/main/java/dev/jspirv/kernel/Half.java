package dev.jspirv.kernel;

/**
 * A 16-bit float of IEEE 754, with 11 significant bits and a largest value of 65,504. It takes 2
 * bytes in a buffer or a shared array. Arithmetic is done in float, which is wide enough that
 * rounding again gives the nearest result. Compare values by {@link #toFloat}: {@code equals}
 * compares bits.
 *
 * @param bits the sign, exponent and fraction
 */
public record Half(short bits) {
  /** Returns the nearest to a float, with ties to even. A NaN stays a NaN. */
  public static Half of(float value) {
    return new Half(Float.floatToFloat16(value));
  }

  /** Returns the same number as a float. */
  public float toFloat() {
    return Float.float16ToFloat(bits);
  }

  /** Adds, and rounds to nearest. */
  public Half plus(Half other) {
    return of(toFloat() + other.toFloat());
  }

  /** Subtracts, and rounds to nearest. */
  public Half minus(Half other) {
    return of(toFloat() - other.toFloat());
  }

  /** Multiplies, and rounds to nearest. */
  public Half times(Half other) {
    return of(toFloat() * other.toFloat());
  }

  /** Divides, and rounds to nearest. */
  public Half dividedBy(Half other) {
    return of(toFloat() / other.toFloat());
  }

  /** Changes the sign. */
  public Half negate() {
    return new Half((short) (bits ^ 0x8000));
  }

  /** Drops the sign. */
  public Half abs() {
    return new Half((short) (bits & 0x7FFF));
  }

  @Override
  public String toString() {
    return Float.toString(toFloat());
  }
}
