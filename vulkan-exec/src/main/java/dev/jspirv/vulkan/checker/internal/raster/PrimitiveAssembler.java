package dev.jspirv.vulkan.checker.internal.raster;

import dev.jspirv.vulkan.Topology;
import java.util.ArrayList;
import java.util.List;

/**
 * Joins the vertices of one instance into primitives (Vulkan, "Primitive Topologies"). The first
 * vertex of each is the provoking one.
 */
public final class PrimitiveAssembler<V> {
  private final Topology topology;
  private final List<V> held = new ArrayList<>();
  private boolean odd;

  public PrimitiveAssembler(Topology topology) {
    this.topology = topology;
  }

  /** Takes the next vertex, and gives the primitive that it completes, or an empty list. */
  public List<V> add(V vertex) {
    held.add(vertex);
    int needed =
        switch (topology) {
          case POINTS -> 1;
          case LINES, LINE_STRIP -> 2;
          case TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN -> 3;
        };
    if (held.size() < needed) return List.of();
    List<V> primitive = List.copyOf(held);
    switch (topology) {
      case POINTS, LINES, TRIANGLES -> held.clear();
      case LINE_STRIP -> held.removeFirst();
      case TRIANGLE_STRIP -> {
        if (odd) primitive = List.of(held.get(0), held.get(2), held.get(1));
        odd = !odd;
        held.removeFirst();
      }
      case TRIANGLE_FAN -> {
        primitive = List.of(held.get(1), held.get(2), held.get(0));
        held.remove(1);
      }
    }
    return primitive;
  }
}
