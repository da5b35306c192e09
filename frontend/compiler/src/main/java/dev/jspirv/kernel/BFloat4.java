package dev.jspirv.kernel;

/**
 * A vector of four {@link BFloat}, which a device moves as 8 bytes at once.
 *
 * @param bits the components, the first in the lowest bits
 */
public record BFloat4(Int2 bits) {
  /** Returns the vector of these components. */
  public static BFloat4 of(BFloat x, BFloat y, BFloat z, BFloat w) {
    return new BFloat4(new Int2(BFloat2.of(x, y).bits(), BFloat2.of(z, w).bits()));
  }

  /** Rounds each component to nearest. */
  public static BFloat4 of(Float4 vector) {
    return of(
        BFloat.of(vector.x()), BFloat.of(vector.y()), BFloat.of(vector.z()), BFloat.of(vector.w()));
  }

  /** Returns the first component. */
  public BFloat x() {
    return new BFloat((short) bits.x());
  }

  /** Returns the second component. */
  public BFloat y() {
    return new BFloat((short) (bits.x() >> 16));
  }

  /** Returns the third component. */
  public BFloat z() {
    return new BFloat((short) bits.y());
  }

  /** Returns the fourth component. */
  public BFloat w() {
    return new BFloat((short) (bits.y() >> 16));
  }

  /** Returns the same numbers as floats. */
  public Float4 toFloat() {
    return new Float4(x().toFloat(), y().toFloat(), z().toFloat(), w().toFloat());
  }

  /** Adds a vector, and rounds each component to nearest. */
  public BFloat4 plus(BFloat4 other) {
    return of(toFloat().plus(other.toFloat()));
  }

  /** Subtracts a vector, and rounds each component to nearest. */
  public BFloat4 minus(BFloat4 other) {
    return of(toFloat().minus(other.toFloat()));
  }

  /** Multiplies by a vector, and rounds each component to nearest. */
  public BFloat4 times(BFloat4 other) {
    return of(toFloat().times(other.toFloat()));
  }

  /** Divides by a vector, and rounds each component to nearest. */
  public BFloat4 dividedBy(BFloat4 other) {
    return of(toFloat().dividedBy(other.toFloat()));
  }

  /** Returns the dot product, computed in float. */
  public float dot(BFloat4 other) {
    return toFloat().dot(other.toFloat());
  }

  @Override
  public String toString() {
    return "BFloat4[x=" + x() + ", y=" + y() + ", z=" + z() + ", w=" + w() + "]";
  }
}
