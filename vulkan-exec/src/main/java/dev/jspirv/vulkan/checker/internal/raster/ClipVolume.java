package dev.jspirv.vulkan.checker.internal.raster;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Where a primitive may lie (Vulkan, "Primitive Clipping"), as planes to be on the positive side
 * of.
 */
final class ClipVolume {
  private final List<ToDoubleFunction<ClipPoint>> planes;

  private ClipVolume(List<ToDoubleFunction<ClipPoint>> planes) {
    this.planes = planes;
  }

  /** The view volume, {@code reach} times as wide and as high. */
  static ClipVolume of(double reach, boolean clipsDepth) {
    List<ToDoubleFunction<ClipPoint>> planes = new ArrayList<>();
    if (clipsDepth) {
      planes.add(ClipPoint::z);
      planes.add(p -> p.w() - p.z());
    }
    planes.add(p -> reach * p.w() + p.x());
    planes.add(p -> reach * p.w() - p.x());
    planes.add(p -> reach * p.w() + p.y());
    planes.add(p -> reach * p.w() - p.y());
    return new ClipVolume(planes);
  }

  /** This volume, cut by the shader's own planes. */
  ClipVolume and(List<ToDoubleFunction<ClipPoint>> more) {
    return more.isEmpty()
        ? this
        : new ClipVolume(Stream.concat(planes.stream(), more.stream()).toList());
  }

  /**
   * The part of a point, a line or a convex polygon that is inside (Sutherland and Hodgman, 1974).
   */
  List<ClipPoint> clip(List<ClipPoint> shape) {
    List<ClipPoint> rest = shape;
    for (ToDoubleFunction<ClipPoint> plane : planes) {
      if (!isInside(rest, plane)) rest = cut(rest, plane, shape.size() > 2);
    }
    for (ClipPoint point : rest) {
      // Within the four sides only the eye itself has no positive w, and it sees the shape edge on.
      if (!(point.w() > 0 && point.isFinite())) return List.of();
    }
    return rest;
  }

  private static boolean isInside(List<ClipPoint> shape, ToDoubleFunction<ClipPoint> plane) {
    for (ClipPoint point : shape) {
      if (!(plane.applyAsDouble(point) >= 0)) return false;
    }
    return true;
  }

  private static List<ClipPoint> cut(
      List<ClipPoint> shape, ToDoubleFunction<ClipPoint> plane, boolean closed) {
    List<ClipPoint> kept = new ArrayList<>();
    for (int i = 0; i < shape.size(); i++) {
      ClipPoint from = shape.get(i);
      ClipPoint to = shape.get((i + 1) % shape.size());
      double here = plane.applyAsDouble(from);
      double there = plane.applyAsDouble(to);
      if (here >= 0) kept.add(from);
      if ((here >= 0) != (there >= 0) && (closed || i == 0)) {
        // Always from the inside, so that two triangles cut their common edge at one point.
        kept.add(
            here >= 0
                ? from.toward(to, here / (here - there))
                : to.toward(from, there / (there - here)));
      }
    }
    return kept;
  }
}
