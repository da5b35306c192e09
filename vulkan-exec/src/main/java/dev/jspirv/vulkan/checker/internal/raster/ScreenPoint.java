package dev.jspirv.vulkan.checker.internal.raster;

/**
 * A corner in the target, snapped to the grid of subpixels.
 *
 * @param clip the same point before the division by w
 * @param linearSecond like the clip point's {@code second}, for interpolation without perspective
 */
record ScreenPoint(
    long x, long y, double depth, ClipPoint clip, double linearSecond, double linearThird) {
  /** The subpixels along a pixel: Vulkan's subPixelPrecisionBits is 8 on desktop GPUs. */
  static final int SUBPIXELS = 256;

  static long snap(double pixels) {
    return (long) Math.rint(pixels * SUBPIXELS);
  }

  ScreenPoint moved(long dx, long dy) {
    return new ScreenPoint(x + dx, y + dy, depth, clip, linearSecond, linearThird);
  }

  /** Twice the area of a triangle, positive if it runs clockwise in the picture. */
  static long area(ScreenPoint a, ScreenPoint b, ScreenPoint c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  }
}
