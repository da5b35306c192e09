package dev.jspirv.vulkan.checker.internal.raster;

/** The samples that a draw may touch, in subpixels. The right and the bottom are outside. */
record SampleArea(long left, long top, long right, long bottom) {
  /** The rectangle between two corners that are given in pixels, in any order. */
  static SampleArea between(double x0, double y0, double x1, double y1) {
    return new SampleArea(
        ScreenPoint.snap(Math.min(x0, x1)),
        ScreenPoint.snap(Math.min(y0, y1)),
        ScreenPoint.snap(Math.max(x0, x1)),
        ScreenPoint.snap(Math.max(y0, y1)));
  }

  SampleArea and(SampleArea other) {
    return new SampleArea(
        Math.max(left, other.left),
        Math.max(top, other.top),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  boolean contains(long x, long y) {
    return x >= left && x < right && y >= top && y < bottom;
  }
}
