package dev.jspirv.kernel;

/**
 * A bfloat16: the upper half of a float, with its range and 8 significant bits. It takes 2 bytes in
 * a buffer or a shared array. Arithmetic is done in float, which is wide enough that rounding again
 * gives the nearest result. Compare values by {@link #toFloat}: {@code equals} compares bits.
 *
 * @param bits the sign, exponent and fraction
 */
public record BFloat(short bits) {
  /** Returns the nearest to a float, with ties to even. A NaN stays a NaN. */
  public static BFloat of(float value) {
    int bits = Float.floatToRawIntBits(value);
    int rounded =
        (bits & Integer.MAX_VALUE) > 0x7F80_0000
            ? bits | 0x40_0000
            : bits + 0x7FFF + (bits >>> 16 & 1);
    return new BFloat((short) (rounded >>> 16));
  }

  /** Returns the same number as a float. */
  public float toFloat() {
    return Float.intBitsToFloat(bits << 16);
  }

  /** Adds, and rounds to nearest. */
  public BFloat plus(BFloat other) {
    return of(toFloat() + other.toFloat());
  }

  /** Subtracts, and rounds to nearest. */
  public BFloat minus(BFloat other) {
    return of(toFloat() - other.toFloat());
  }

  /** Multiplies, and rounds to nearest. */
  public BFloat times(BFloat other) {
    return of(toFloat() * other.toFloat());
  }

  /** Divides, and rounds to nearest. */
  public BFloat dividedBy(BFloat other) {
    return of(toFloat() / other.toFloat());
  }

  /** Changes the sign. */
  public BFloat negate() {
    return new BFloat((short) (bits ^ 0x8000));
  }

  /** Drops the sign. */
  public BFloat abs() {
    return new BFloat((short) (bits & 0x7FFF));
  }

  @Override
  public String toString() {
    return Float.toString(toFloat());
  }
}
