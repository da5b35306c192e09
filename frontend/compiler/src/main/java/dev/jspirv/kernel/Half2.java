package dev.jspirv.kernel;

/**
 * A vector of two {@link Half}, which a device moves as 4 bytes at once.
 *
 * @param bits the components, the first in the lowest bits
 */
public record Half2(int bits) {
  /** Returns the vector of these components. */
  public static Half2 of(Half x, Half y) {
    return new Half2((x.bits() & 0xFFFF) | (y.bits() << 16));
  }

  /** Rounds each component to nearest. */
  public static Half2 of(Float2 vector) {
    return of(Half.of(vector.x()), Half.of(vector.y()));
  }

  /** Returns the first component. */
  public Half x() {
    return new Half((short) bits);
  }

  /** Returns the second component. */
  public Half y() {
    return new Half((short) (bits >> 16));
  }

  /** Returns the same numbers as floats. */
  public Float2 toFloat() {
    return new Float2(x().toFloat(), y().toFloat());
  }

  /** Adds a vector, and rounds each component to nearest. */
  public Half2 plus(Half2 other) {
    return of(toFloat().plus(other.toFloat()));
  }

  /** Subtracts a vector, and rounds each component to nearest. */
  public Half2 minus(Half2 other) {
    return of(toFloat().minus(other.toFloat()));
  }

  /** Multiplies by a vector, and rounds each component to nearest. */
  public Half2 times(Half2 other) {
    return of(toFloat().times(other.toFloat()));
  }

  /** Divides by a vector, and rounds each component to nearest. */
  public Half2 dividedBy(Half2 other) {
    return of(toFloat().dividedBy(other.toFloat()));
  }

  /** Returns the dot product, computed in float. */
  public float dot(Half2 other) {
    return toFloat().dot(other.toFloat());
  }

  @Override
  public String toString() {
    return "Half2[x=" + x() + ", y=" + y() + "]";
  }
}
