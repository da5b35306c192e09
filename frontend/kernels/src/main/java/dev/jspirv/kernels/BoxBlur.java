package dev.jspirv.kernels;

import dev.jspirv.kernels.internal.blur.BlurPasses;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Sequence;

/** Blurs a picture whose pixels are ints of four 8-bit channels, in any order, row after row. */
public final class BoxBlur {
  /** The greatest radius. */
  public static final int MAX_RADIUS = 1024;

  private BoxBlur() {}

  /**
   * Gives each channel the mean of the square that reaches {@code radius} pixels each way, rounded
   * once to the nearest. Pixels beyond an edge count as the pixel at that edge.
   */
  public static void blur(
      DeviceInts pixels, DeviceInts blurred, int width, int height, int radius) {
    Preconditions.runOnce(
        pixels, sequence -> blur(sequence, pixels, blurred, width, height, radius));
  }

  /** Records {@link #blur(DeviceInts, DeviceInts, int, int, int)}. */
  public static void blur(
      Sequence sequence, DeviceInts pixels, DeviceInts blurred, int width, int height, int radius) {
    Preconditions.require(
        radius >= 0 && radius <= MAX_RADIUS,
        "the radius must be from 0 to " + MAX_RADIUS + ", not " + radius);
    Preconditions.require(
        width >= 0 && height >= 0 && (long) width * height == pixels.length(),
        "pixels has "
            + pixels.length()
            + " elements, which is not a picture of "
            + width
            + "x"
            + height);
    Preconditions.requireSameLength("pixels", pixels, "blurred", blurred);
    Preconditions.requireApart("pixels", pixels, "blurred", blurred);
    BlurPasses passes = new BlurPasses(Preconditions.passes(sequence, pixels, blurred));
    Preconditions.require(
        passes.blursInOnePass(radius) || 4 * pixels.byteSize() <= Preconditions.maxBytes(sequence),
        "a radius of "
            + radius
            + " needs 16 bytes for each of "
            + pixels.length()
            + " pixels, which is over this device's limit for a buffer");
    passes.blur(pixels, blurred, width, height, radius);
  }
}
