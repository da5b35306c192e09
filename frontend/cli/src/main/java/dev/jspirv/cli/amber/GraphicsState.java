package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Buffer;
import dev.jspirv.vulkan.AttributeLayout;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.Draw;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a graphics pipeline has besides its shaders and descriptors. Only its parser changes it. */
final class GraphicsState {
  record Target(Buffer buffer, int level) {}

  record VertexData(Buffer buffer, AttributeLayout layout, boolean perInstance) {}

  /** By location. */
  final SortedMap<Integer, Target> colors = new TreeMap<>();

  /** One for each multisampled colour target, in order. */
  final List<Buffer> resolves = new ArrayList<>();

  /** By location. */
  final SortedMap<Integer, VertexData> vertices = new TreeMap<>();

  /** By the statement that asks for each, changes to a draw. */
  final Map<String, UnaryOperator<Draw>> settings = new LinkedHashMap<>();

  Optional<Buffer> depth = Optional.empty();
  Optional<Buffer> indices = Optional.empty();
  int width = 250;
  int height = 250;
  boolean testsDepth;
  boolean writesDepth;
  DepthTest depthTest = DepthTest.LESS;
  UnaryOperator<Draw> bias = UnaryOperator.identity();

  GraphicsState copy() {
    GraphicsState copy = new GraphicsState();
    copy.colors.putAll(colors);
    copy.resolves.addAll(resolves);
    copy.vertices.putAll(vertices);
    copy.settings.putAll(settings);
    copy.depth = depth;
    copy.indices = indices;
    copy.width = width;
    copy.height = height;
    copy.testsDepth = testsDepth;
    copy.writesDepth = writesDepth;
    copy.depthTest = depthTest;
    copy.bias = bias;
    return copy;
  }

  /** All the buffers that it draws or resolves into. */
  List<Target> targets() {
    Stream<Target> others =
        Stream.concat(depth.stream(), resolves.stream()).map(buffer -> new Target(buffer, 0));
    return Stream.concat(colors.values().stream(), others).toList();
  }

  Draw applyTo(Draw draw) {
    Draw set =
        testsDepth
            ? bias.apply(draw).depthTest(depthTest).depthWrite(writesDepth)
            : draw.depthTest(DepthTest.ALWAYS).depthWrite(false);
    for (UnaryOperator<Draw> setting : settings.values()) set = setting.apply(set);
    return set;
  }
}
