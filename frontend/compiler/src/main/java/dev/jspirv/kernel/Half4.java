package dev.jspirv.kernel;

/**
 * A vector of four {@link Half}, which a device moves as 8 bytes at once.
 *
 * @param bits the components, the first in the lowest bits
 */
public record Half4(Int2 bits) {
  /** Returns the vector of these components. */
  public static Half4 of(Half x, Half y, Half z, Half w) {
    return new Half4(new Int2(Half2.of(x, y).bits(), Half2.of(z, w).bits()));
  }

  /** Rounds each component to nearest. */
  public static Half4 of(Float4 vector) {
    return of(Half.of(vector.x()), Half.of(vector.y()), Half.of(vector.z()), Half.of(vector.w()));
  }

  /** Returns the first component. */
  public Half x() {
    return new Half((short) bits.x());
  }

  /** Returns the second component. */
  public Half y() {
    return new Half((short) (bits.x() >> 16));
  }

  /** Returns the third component. */
  public Half z() {
    return new Half((short) bits.y());
  }

  /** Returns the fourth component. */
  public Half w() {
    return new Half((short) (bits.y() >> 16));
  }

  /** Returns the same numbers as floats. */
  public Float4 toFloat() {
    return new Float4(x().toFloat(), y().toFloat(), z().toFloat(), w().toFloat());
  }

  /** Adds a vector, and rounds each component to nearest. */
  public Half4 plus(Half4 other) {
    return of(toFloat().plus(other.toFloat()));
  }

  /** Subtracts a vector, and rounds each component to nearest. */
  public Half4 minus(Half4 other) {
    return of(toFloat().minus(other.toFloat()));
  }

  /** Multiplies by a vector, and rounds each component to nearest. */
  public Half4 times(Half4 other) {
    return of(toFloat().times(other.toFloat()));
  }

  /** Divides by a vector, and rounds each component to nearest. */
  public Half4 dividedBy(Half4 other) {
    return of(toFloat().dividedBy(other.toFloat()));
  }

  /** Returns the dot product, computed in float. */
  public float dot(Half4 other) {
    return toFloat().dot(other.toFloat());
  }

  @Override
  public String toString() {
    return "Half4[x=" + x() + ", y=" + y() + ", z=" + z() + ", w=" + w() + "]";
  }
}
