package dev.jspirv.vulkan.checker.internal.raster;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Culling;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.checker.internal.texture.Depths;
import dev.jspirv.vulkan.internal.backend.DrawState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/**
 * Clips, projects and culls primitives, and gives the facets that are left (Vulkan, "Fixed-Function
 * Vertex Post-Processing" and "Rasterization"). Lines are rectangles, as with strictLines.
 */
public final class Rasterizer {
  /** Triangles are cut only this many pixels out, where their edge functions still fit a long. */
  private static final double GUARD_BAND = 1 << 20;

  private static final double MOST_POINT_SIZE = 1024;

  private final DrawState state;
  private final DrawState.Viewport viewport;
  private final Optional<TexelFormat> depthFormat;
  private final SampleArea scissor;
  private final SampleArea visible;
  private final ClipVolume view;
  private final ClipVolume guardBand;

  public Rasterizer(DrawState state, ImageShape target, Optional<TexelFormat> depthFormat) {
    this.state = state;
    this.depthFormat = depthFormat;
    viewport = state.region().viewportIn(target);
    DrawState.Scissor cut = state.region().scissorIn(target);
    scissor = SampleArea.between(cut.x(), cut.y(), cut.x() + cut.width(), cut.y() + cut.height());
    visible =
        scissor.and(
            SampleArea.between(
                viewport.x(),
                viewport.y(),
                viewport.x() + viewport.width(),
                viewport.y() + viewport.height()));
    view = ClipVolume.of(1, !state.depth().clamps());
    double extent = Math.max(viewport.width(), Math.abs(viewport.height()));
    guardBand = ClipVolume.of(Math.max(1, GUARD_BAND / extent), !state.depth().clamps());
  }

  /**
   * The facets of a point, a line or a triangle.
   *
   * @param planes the shader's clip distances, as functions of a point of the primitive
   */
  public List<Facet> facets(
      List<ClipPoint> vertices, List<ToDoubleFunction<ClipPoint>> planes, double pointSize) {
    List<ClipPoint> inside = (vertices.size() == 3 ? guardBand : view).and(planes).clip(vertices);
    if (inside.size() < vertices.size()) return List.of();
    List<ScreenPoint> corners = new ArrayList<>();
    for (ClipPoint point : inside) corners.add(project(point, vertices));
    return switch (vertices.size()) {
      case 1 -> List.of(square(corners.getFirst(), pointSize));
      case 2 -> rectangle(corners.get(0), corners.get(1));
      default -> fan(corners);
    };
  }

  private ScreenPoint project(ClipPoint point, List<ClipPoint> vertices) {
    double x = viewport.x() + (point.x() / point.w() + 1) * viewport.width() / 2;
    double y = viewport.y() + (point.y() / point.w() + 1) * viewport.height() / 2;
    double near = state.region().near();
    double depth = near + point.z() / point.w() * (state.region().far() - near);
    double secondW = vertices.get(Math.min(1, vertices.size() - 1)).w();
    return new ScreenPoint(
        ScreenPoint.snap(x),
        ScreenPoint.snap(y),
        depth,
        point,
        point.second() * secondW / point.w(),
        point.third() * vertices.getLast().w() / point.w());
  }

  private Facet square(ScreenPoint centre, double size) {
    long half = ScreenPoint.snap((size > 1 ? Math.min(size, MOST_POINT_SIZE) : 1) / 2);
    return new Facet(
        true,
        scissor,
        slope -> 0,
        centre.moved(-half, -half),
        centre.moved(half, -half),
        centre.moved(half, half),
        centre.moved(-half, half));
  }

  private List<Facet> rectangle(ScreenPoint from, ScreenPoint to) {
    double dx = (double) (to.x() - from.x());
    double dy = (double) (to.y() - from.y());
    double length = Math.sqrt(dx * dx + dy * dy);
    if (length == 0) return List.of();
    long x = ScreenPoint.snap(dy / length / 2);
    long y = ScreenPoint.snap(-dx / length / 2);
    return List.of(
        new Facet(
            true,
            scissor,
            slope -> 0,
            from.moved(x, y),
            to.moved(x, y),
            to.moved(-x, -y),
            from.moved(-x, -y)));
  }

  private List<Facet> fan(List<ScreenPoint> polygon) {
    ScreenPoint hub = polygon.getFirst();
    double area = 0;
    for (int i = 2; i < polygon.size(); i++) {
      area += (double) ScreenPoint.area(hub, polygon.get(i - 1), polygon.get(i));
    }
    boolean clockwise = area > 0;
    boolean front = clockwise == state.primitives().clockwiseFronts();
    if (state.primitives().culling() == (front ? Culling.FRONT : Culling.BACK)) return List.of();
    List<ScreenPoint> ordered =
        clockwise
            ? polygon.subList(1, polygon.size())
            : polygon.subList(1, polygon.size()).reversed();
    DoubleUnaryOperator bias = bias(polygon);
    List<Facet> facets = new ArrayList<>();
    for (int i = 1; i < ordered.size(); i++) {
      // Snapping can turn a sliver over, and then its neighbours cover it.
      if (ScreenPoint.area(hub, ordered.get(i - 1), ordered.get(i)) > 0) {
        facets.add(new Facet(front, visible, bias, hub, ordered.get(i - 1), ordered.get(i)));
      }
    }
    return facets;
  }

  private DoubleUnaryOperator bias(List<ScreenPoint> polygon) {
    DrawState.Bias bias = state.depth().bias();
    if (depthFormat.isEmpty() || bias.equals(DrawState.Bias.NONE)) return slope -> 0;
    double greatest =
        polygon.stream().mapToDouble(corner -> Math.abs(corner.depth())).max().orElseThrow();
    double constant = bias.steps() * Depths.step(depthFormat.get(), greatest);
    return slope -> {
      double sum = slope * bias.slope() + constant;
      return bias.limit() > 0
          ? Math.min(sum, bias.limit())
          : bias.limit() < 0 ? Math.max(sum, bias.limit()) : sum;
    };
  }
}
