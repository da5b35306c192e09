package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Buffer;
import dev.jspirv.spirv.internal.rules.BlockLayout;
import dev.jspirv.vulkan.AttributeLayout;
import dev.jspirv.vulkan.Blend;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.Topology;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads the statements that only a graphics pipeline has, and the draws of RUN. */
final class GraphicsParser {
  private static final Map<String, Topology> TOPOLOGIES =
      Map.of(
          "POINT_LIST",
          Topology.POINTS,
          "LINE_LIST",
          Topology.LINES,
          "LINE_STRIP",
          Topology.LINE_STRIP,
          "TRIANGLE_LIST",
          Topology.TRIANGLES,
          "TRIANGLE_STRIP",
          Topology.TRIANGLE_STRIP,
          "TRIANGLE_FAN",
          Topology.TRIANGLE_FAN);
  private static final int MOST_CELLS = 1 << 22;

  final GraphicsState state;
  private final Tokens in;
  private final AmberNamespace<Buffer> buffers;

  GraphicsParser(Tokens in, AmberNamespace<Buffer> buffers, GraphicsState state) {
    this.in = in;
    this.buffers = buffers;
    this.state = state;
  }

  /** What follows the pipeline's name in a RUN. */
  static Script.Work draw(Tokens in) {
    if (in.take("DRAW_ARRAY")) return vertices(in);
    boolean grid = in.take("DRAW_GRID");
    if (!grid && !in.take("DRAW_RECT")) throw in.expected("DRAW_RECT, DRAW_GRID or DRAW_ARRAY");
    in.expect("POS");
    float x = number(in);
    float y = number(in);
    in.expect("SIZE");
    float width = number(in);
    float height = number(in);
    if (!grid) return new Script.Rectangle(x, y, width, height, Optional.empty());
    Script.Cells cells = new Script.Cells(in.keyed("CELLS"), in.natural("a number of rows"));
    if ((long) cells.columns() * cells.rows() > MOST_CELLS) {
      throw in.error("a grid has at most " + MOST_CELLS + " cells");
    }
    return new Script.Rectangle(x, y, width, height, Optional.of(cells));
  }

  static DepthTest comparison(Tokens in) {
    String name = in.word("a comparison");
    return constant(DepthTest.values(), name)
        .orElseThrow(() -> in.error("'" + name + "' is not a comparison"));
  }

  void statement(String keyword) {
    switch (keyword) {
      case "FRAMEBUFFER_SIZE" -> {
        state.width = in.natural("a width");
        state.height = in.natural("a height");
      }
      case "VIEWPORT" -> viewport();
      case "VERTEX_DATA" -> vertexData();
      case "INDEX_DATA" -> state.indices = Optional.of(buffers.next());
      case "DEPTH" -> {
        while (in.nextInBlock(keyword)) depth(in.word("an option"));
      }
      case "BLEND" -> blend();
      case "POLYGON_MODE" -> {
        if (in.peek().matches("line|point")) throw in.lacks("the polygon mode " + in.peek());
        in.expect("fill");
      }
      case "STENCIL" -> throw in.lacks("stencil tests");
      case "PATCH_CONTROL_POINTS" -> throw in.lacks("tessellation");
      default -> throw in.error(keyword + " is not a statement of a graphics pipeline");
    }
  }

  /** The rest of a BIND whose kind is no descriptor. */
  void bind(Buffer buffer, String kind) {
    switch (kind) {
      case "color" -> {
        int location = in.keyed("LOCATION");
        state.colors.put(
            location, new GraphicsState.Target(buffer, in.keyedOr("BASE_MIP_LEVEL", 0)));
      }
      case "depth_stencil" -> state.depth = Optional.of(buffer);
      case "resolve" -> state.resolves.add(buffer);
      default -> throw in.error("a graphics pipeline binds nothing as " + kind);
    }
  }

  private static Script.Work vertices(Tokens in) {
    in.expect("AS");
    String name = in.word("a topology").toUpperCase(Locale.ROOT);
    if (name.matches(".*_WITH_ADJACENCY|PATCH_LIST")) throw in.lacks("the topology " + name);
    Topology topology = TOPOLOGIES.get(name);
    if (topology == null) throw in.error("'" + name + "' is not a topology");
    boolean indexed = in.take("INDEXED");
    int first = in.keyedOr("START_IDX", 0);
    OptionalInt count =
        in.peek().equals("COUNT") ? OptionalInt.of(in.keyed("COUNT")) : OptionalInt.empty();
    return new Script.Vertices(
        topology,
        indexed,
        first,
        count,
        in.keyedOr("START_INSTANCE", 0),
        in.keyedOr("INSTANCE_COUNT", 1));
  }

  private void viewport() {
    float x = number(in);
    float y = number(in);
    in.expect("SIZE");
    float width = number(in);
    float height = number(in);
    float near = in.take("MIN_DEPTH") ? number(in) : 0;
    float far = in.take("MAX_DEPTH") ? number(in) : 1;
    if (Math.min(near, far) < 0 || Math.max(near, far) > 1) throw in.lacks("depths outside 0 to 1");
    state.settings.put(
        "VIEWPORT", draw -> draw.viewport(x, y, width, height).depthRange(near, far));
  }

  private void vertexData() {
    Buffer buffer = buffers.next();
    int location = in.keyed("LOCATION");
    ItemType type = buffer.type();
    boolean perInstance = false;
    Map<String, Integer> bytes = new HashMap<>();
    while (in.hasMore()) {
      String option = in.word("an option");
      switch (option) {
        case "RATE" -> {
          perInstance = in.take("instance");
          if (!perInstance) in.expect("vertex");
        }
        case "FORMAT" -> type = ItemType.require(in, in.word("a format"), BlockLayout.STD430);
        case "OFFSET", "STRIDE" -> bytes.put(option, in.natural("a number of bytes"));
        default -> throw in.error(option + " is not an option of VERTEX_DATA");
      }
    }
    String described = type.type().describe();
    AttributeLayout layout =
        type.attribute().orElseThrow(() -> in.lacks("attributes of " + described));
    try {
      layout =
          layout
              .withOffset(bytes.getOrDefault("OFFSET", 0))
              .withStride(bytes.getOrDefault("STRIDE", (int) type.stride()));
    } catch (IllegalArgumentException e) {
      throw in.error(String.valueOf(e.getMessage()));
    }
    state.vertices.put(
        location,
        new GraphicsState.VertexData(
            buffer, perInstance ? layout.perInstance() : layout, perInstance));
  }

  private void depth(String option) {
    switch (option) {
      case "TEST" -> state.testsDepth = in.isOn();
      case "WRITE" -> state.writesDepth = in.isOn();
      case "COMPARE_OP" -> state.depthTest = comparison(in);
      case "CLAMP" ->
          state.settings.put(option, in.isOn() ? Draw::depthClamp : UnaryOperator.identity());
      case "BOUNDS" -> {
        if (after("min") > 0 || after("max") < 1) throw in.lacks("depth bounds");
      }
      case "BIAS" -> {
        float steps = after("constant");
        float limit = after("clamp");
        float slope = after("slope");
        state.bias = draw -> draw.depthBias(steps, slope, limit);
      }
      default -> throw in.error(option + " is not an option of DEPTH");
    }
  }

  private void blend() {
    Map<String, Blend.Factor> factors = new HashMap<>();
    Map<String, Blend.Operation> operations = new HashMap<>();
    while (in.nextInBlock("BLEND")) {
      String option = in.word("an option");
      String value = in.word("its value");
      String ours =
          value
              .replace("src_", "source_")
              .replace("dst_", "target_")
              .replace("substract", "subtract");
      if (option.matches("(SRC|DST)_(COLOR|ALPHA)_FACTOR")) {
        factors.put(
            option,
            constant(Blend.Factor.values(), ours)
                .orElseThrow(() -> in.lacks("the blend factor " + value)));
      } else if (option.matches("(COLOR|ALPHA)_OP")) {
        operations.put(
            option,
            constant(Blend.Operation.values(), ours)
                .orElseThrow(() -> in.lacks("the blend operation " + value)));
      } else throw in.error(option + " is not an option of BLEND");
    }
    Function<String, Blend.Equation> equation =
        part ->
            new Blend.Equation(
                factors.getOrDefault("SRC_" + part + "_FACTOR", Blend.Factor.ONE),
                operations.getOrDefault(part + "_OP", Blend.Operation.ADD),
                factors.getOrDefault("DST_" + part + "_FACTOR", Blend.Factor.ZERO));
    Blend.Equation color = equation.apply("COLOR");
    Blend.Equation alpha = equation.apply("ALPHA");
    Blend blend =
        Blend.of(color.source(), color.operation(), color.target())
            .withAlpha(alpha.source(), alpha.operation(), alpha.target());
    state.settings.put("BLEND", draw -> draw.blend(blend));
  }

  private float after(String keyword) {
    in.expect(keyword);
    return number(in);
  }

  private static float number(Tokens in) {
    return (float) in.real("a number");
  }

  private static <E extends Enum<E>> Optional<E> constant(E[] all, String name) {
    return Stream.of(all).filter(one -> one.name().equalsIgnoreCase(name)).findFirst();
  }
}
