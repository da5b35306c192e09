package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.vulkan.checker.internal.raster.ClipPoint;
import dev.jspirv.vulkan.checker.internal.raster.Facet;
import java.util.List;

/**
 * A point, a line or a triangle.
 *
 * @param number its place among those of its instance
 * @param vertices the provoking one first
 */
record Primitive(int number, List<ShadedVertex> vertices) {
  /** One of three vertices; a line or a point repeats its last. */
  ShadedVertex vertex(int corner) {
    return vertices.get(Math.min(corner, vertices.size() - 1));
  }

  /** An output of 32 bits at a point of the primitive. */
  double at(int output, ClipPoint point) {
    return Facet.mix(
        vertex(0).number(output),
        vertex(1).number(output),
        vertex(2).number(output),
        point.second(),
        point.third());
  }
}
