package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.vulkan.checker.internal.raster.ClipPoint;
import dev.jspirv.vulkan.checker.internal.raster.Facet;
import dev.jspirv.vulkan.checker.internal.raster.Rasterizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Hands primitives to the rasterizer, by the built-in outputs of their vertices. */
final class PrimitiveSetup {
  private final Rasterizer rasterizer;
  private final int[] position;
  private final int[] pointSize;
  private final int[] clipDistances;
  private final int[] cullDistances;

  PrimitiveSetup(ShaderProgram vertex, Rasterizer rasterizer) {
    this.rasterizer = rasterizer;
    position = vertex.outputs(BuiltIn.Position);
    pointSize = vertex.outputs(BuiltIn.PointSize);
    clipDistances = vertex.outputs(BuiltIn.ClipDistance);
    cullDistances = vertex.outputs(BuiltIn.CullDistance);
  }

  /** A shader without a position runs for its stores alone, and has no facets. */
  List<Facet> facets(Primitive primitive) {
    if (position.length == 0) return List.of();
    List<ClipPoint> corners = new ArrayList<>();
    for (ShadedVertex vertex : primitive.vertices()) {
      if (!vertex.isPlaced) return List.of();
      corners.add(
          new ClipPoint(
              vertex.number(position[0]),
              vertex.number(position[1]),
              vertex.number(position[2]),
              vertex.number(position[3]),
              corners.size() == 1 ? 1 : 0,
              corners.size() == 2 ? 1 : 0));
    }
    for (int distance : cullDistances) {
      if (primitive.vertices().stream().allMatch(vertex -> vertex.number(distance) < 0)) {
        return List.of();
      }
    }
    List<ToDoubleFunction<ClipPoint>> planes = new ArrayList<>();
    for (int distance : clipDistances) planes.add(point -> primitive.at(distance, point));
    return rasterizer.facets(
        corners, planes, pointSize.length == 0 ? 1 : primitive.vertex(0).number(pointSize[0]));
  }
}
