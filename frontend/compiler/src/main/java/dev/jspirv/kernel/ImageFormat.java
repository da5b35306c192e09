package dev.jspirv.kernel;

/** How a texel is stored. A missing channel reads as 0, or as 1 if it is alpha. */
public enum ImageFormat {
  /** Four bytes that stand for 0 to 1. */
  RGBA8,
  /** Four half-precision floats. */
  RGBA16F,
  /** Four floats. */
  RGBA32F,
  /** One float. */
  R32F,
  /** Four unsigned bytes. */
  RGBA8UI,
  /** Four ints. */
  RGBA32I,
  /** One int. */
  R32I,
  /** One unsigned int. */
  R32UI;

  /** Returns whether this is a format of an {@link IntImage2D}, rather than an {@link Image2D}. */
  public boolean isInteger() {
    return compareTo(RGBA8UI) >= 0;
  }

  /** Returns the number of channels. */
  public int channels() {
    return this == R32F || this == R32I || this == R32UI ? 1 : 4;
  }
}
