package dev.jspirv.kernel;

/**
 * A vector of two {@link BFloat}, which a device moves as 4 bytes at once.
 *
 * @param bits the components, the first in the lowest bits
 */
public record BFloat2(int bits) {
  /** Returns the vector of these components. */
  public static BFloat2 of(BFloat x, BFloat y) {
    return new BFloat2((x.bits() & 0xFFFF) | (y.bits() << 16));
  }

  /** Rounds each component to nearest. */
  public static BFloat2 of(Float2 vector) {
    return of(BFloat.of(vector.x()), BFloat.of(vector.y()));
  }

  /** Returns the first component. */
  public BFloat x() {
    return new BFloat((short) bits);
  }

  /** Returns the second component. */
  public BFloat y() {
    return new BFloat((short) (bits >> 16));
  }

  /** Returns the same numbers as floats. */
  public Float2 toFloat() {
    return new Float2(x().toFloat(), y().toFloat());
  }

  /** Adds a vector, and rounds each component to nearest. */
  public BFloat2 plus(BFloat2 other) {
    return of(toFloat().plus(other.toFloat()));
  }

  /** Subtracts a vector, and rounds each component to nearest. */
  public BFloat2 minus(BFloat2 other) {
    return of(toFloat().minus(other.toFloat()));
  }

  /** Multiplies by a vector, and rounds each component to nearest. */
  public BFloat2 times(BFloat2 other) {
    return of(toFloat().times(other.toFloat()));
  }

  /** Divides by a vector, and rounds each component to nearest. */
  public BFloat2 dividedBy(BFloat2 other) {
    return of(toFloat().dividedBy(other.toFloat()));
  }

  /** Returns the dot product, computed in float. */
  public float dot(BFloat2 other) {
    return toFloat().dot(other.toFloat());
  }

  @Override
  public String toString() {
    return "BFloat2[x=" + x() + ", y=" + y() + "]";
  }
}
