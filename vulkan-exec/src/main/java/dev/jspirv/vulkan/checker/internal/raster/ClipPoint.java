package dev.jspirv.vulkan.checker.internal.raster;

/**
 * A point of a primitive, in clip space.
 *
 * @param second how much of the primitive's second vertex it has; the first has what is left
 * @param third how much of its third
 */
public record ClipPoint(double x, double y, double z, double w, double second, double third) {
  /** The point that lies a fraction of the way to another. */
  ClipPoint toward(ClipPoint to, double t) {
    return new ClipPoint(
        x + t * (to.x - x),
        y + t * (to.y - y),
        z + t * (to.z - z),
        w + t * (to.w - w),
        second + t * (to.second - second),
        third + t * (to.third - third));
  }

  boolean isFinite() {
    return Double.isFinite(x + y + z + w);
  }
}
