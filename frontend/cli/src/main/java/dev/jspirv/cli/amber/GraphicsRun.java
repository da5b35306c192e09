package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Buffer;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.StageVariable;
import dev.jspirv.vulkan.AttributeLayout;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceBuffer;
import dev.jspirv.vulkan.DeviceBytes;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.Draw;
import dev.jspirv.vulkan.DrawProgram;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sequence;
import dev.jspirv.vulkan.Topology;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One graphics pipeline in one run of a script: its clears and its draws. */
final class GraphicsRun implements AutoCloseable {
  private static final double FULL_CHANNEL = 255;

  List<Double> clearColor = List.of(0.0, 0.0, 0.0, 0.0);
  double clearDepth = 1;

  private final Device device;
  private final GraphicsState state;
  private final ScriptMemory memory;

  /** The targets that the script leaves to the runner: colours by location, and the depth at -1. */
  private final Map<Integer, DeviceImage> unnamed = new HashMap<>();

  GraphicsRun(Device device, GraphicsState state, ScriptMemory memory) {
    this.device = device;
    this.state = state;
    this.memory = memory;
  }

  void clear(ScriptMemory.Loan loan) {
    try (Sequence passes = device.sequence()) {
      for (GraphicsState.Target target : state.colors.values()) {
        DeviceImage image = image(target, loan);
        double scale = image.format().isInteger() ? 1 : FULL_CHANNEL;
        passes.fill(
            image,
            clearColor.stream()
                .limit(image.format().channels())
                .mapToDouble(channel -> channel / scale)
                .toArray());
      }
      depth(loan).ifPresent(image -> passes.fill(image, clearDepth));
      resolve(passes, loan).run();
    }
  }

  /** {@code arguments} gives a draw its descriptors and push constants. */
  void draw(
      DrawProgram program,
      Script.Work work,
      ScriptMemory.Loan loan,
      UnaryOperator<Draw> arguments) {
    try (Sequence passes = device.sequence()) {
      Draw draw =
          work instanceof Script.Vertices vertices
              ? vertices(program, vertices, loan)
              : rectangle(program, (Script.Rectangle) work, passes);
      passes.draw(arguments.apply(state.applyTo(draw)).into(targets(program, loan)));
      resolve(passes, loan).run();
    }
  }

  @Override
  public void close() {
    unnamed.values().forEach(DeviceImage::close);
  }

  private Draw vertices(DrawProgram program, Script.Vertices run, ScriptMemory.Loan loan) {
    Draw draw;
    if (run.indexed()) {
      DeviceBuffer<?> indices = indices(loan);
      draw =
          program.indexed(
              indices.slice(run.first(), run.count().orElse((int) indices.length() - run.first())));
    } else {
      draw =
          program.vertices(run.first(), run.count().orElseGet(() -> vertexCount() - run.first()));
    }
    for (Map.Entry<Integer, GraphicsState.VertexData> data : state.vertices.entrySet()) {
      if (!reads(program, data.getKey())) continue;
      draw =
          draw.attribute(
              data.getKey(), loan.buffer(data.getValue().buffer()), data.getValue().layout());
    }
    return draw.topology(run.topology()).instances(run.firstInstance(), run.instances());
  }

  private int vertexCount() {
    Buffer first =
        state.vertices.values().stream()
            .filter(data -> !data.perInstance())
            .findFirst()
            .orElseThrow(() -> Failure.input("DRAW_ARRAY needs a COUNT, or VERTEX_DATA"))
            .buffer();
    return (int) (memory.contents(first).size() / first.type().stride());
  }

  private DeviceBuffer<?> indices(ScriptMemory.Loan loan) {
    Buffer buffer =
        state.indices.orElseThrow(() -> Failure.input("an INDEXED draw needs INDEX_DATA"));
    DeviceBytes bytes = loan.buffer(buffer);
    if (buffer.type().stride() == Byte.BYTES) return bytes;
    return buffer.type().stride() == Short.BYTES ? bytes.asShorts() : bytes.asInts();
  }

  /**
   * Amber's order of corners, which a shader can tell: bottom left, top left, bottom right, top
   * right.
   */
  private Draw rectangle(DrawProgram program, Script.Rectangle rectangle, Sequence owner) {
    Script.Cells cells = rectangle.cells().orElse(new Script.Cells(1, 1));
    int[] corners =
        rectangle.cells().isPresent() ? new int[] {2, 0, 1, 1, 3, 2} : new int[] {0, 1, 2, 3};
    FloatBuffer places = FloatBuffer.allocate(2 * corners.length * cells.columns() * cells.rows());
    for (int cell = 0; cell < cells.columns() * cells.rows(); cell++) {
      for (int corner : corners) {
        int column = cell % cells.columns() + corner / 2;
        int row = cell / cells.columns() + 1 - corner % 2;
        places.put(
            (rectangle.x() + rectangle.width() * column / cells.columns()) / state.width * 2 - 1);
        places.put(
            (rectangle.y() + rectangle.height() * row / cells.rows()) / state.height * 2 - 1);
      }
    }
    DeviceFloats buffer = owner.scratch(places.capacity()).asFloats();
    buffer.write(places.array());
    Draw draw =
        program
            .vertices(places.capacity() / 2)
            .topology(rectangle.cells().isPresent() ? Topology.TRIANGLES : Topology.TRIANGLE_STRIP);
    return reads(program, 0)
        ? draw.attribute(0, buffer, AttributeLayout.of(TexelFormat.RG32F))
        : draw;
  }

  private static boolean reads(DrawProgram program, int location) {
    return program.entryPoints().getFirst().inputs().stream()
        .anyMatch(input -> covers(input, location));
  }

  private static boolean covers(StageVariable variable, int location) {
    return variable.location() <= location
        && location < variable.location() + variable.locationCount();
  }

  private DeviceImage[] targets(DrawProgram program, ScriptMemory.Loan loan) {
    List<DeviceImage> targets = new ArrayList<>();
    if (program.entryPoints().size() > 1) {
      List<StageVariable> outputs = program.entryPoints().getLast().outputs();
      int written =
          outputs.stream()
              .mapToInt(output -> output.location() + output.locationCount())
              .max()
              .orElse(1);
      int count = Math.max(written, state.colors.isEmpty() ? 0 : state.colors.lastKey() + 1);
      for (int location = 0; location < count; location++) {
        GraphicsState.Target target = state.colors.get(location);
        targets.add(
            target == null ? unnamed(location, formatFor(outputs, location)) : image(target, loan));
      }
    }
    depth(loan).ifPresent(targets::add);
    return targets.toArray(DeviceImage[]::new);
  }

  private static TexelFormat formatFor(List<StageVariable> outputs, int location) {
    List<DataType.Scalar.Kind> kinds = new ArrayList<>();
    outputs.stream()
        .filter(output -> covers(output, location))
        .forEach(
            output ->
                TypeParts.forEachScalar(
                    output.type(), (offset, scalar) -> kinds.add(scalar.kind())));
    if (kinds.contains(DataType.Scalar.Kind.SIGNED)) return TexelFormat.RGBA8I;
    return kinds.contains(DataType.Scalar.Kind.UNSIGNED) ? TexelFormat.RGBA8UI : TexelFormat.RGBA8;
  }

  private Optional<DeviceImage> depth(ScriptMemory.Loan loan) {
    if (state.depth.isPresent()) return state.depth.map(loan::image);
    return state.testsDepth ? Optional.of(unnamed(-1, TexelFormat.D32F)) : Optional.empty();
  }

  private DeviceImage unnamed(int location, TexelFormat format) {
    int samples =
        state.targets().stream()
            .flatMap(target -> memory.shape(target.buffer()).stream())
            .mapToInt(ImageShape::samples)
            .max()
            .orElse(1);
    return unnamed.computeIfAbsent(
        location,
        key ->
            device.image(format, ImageShape.plane(state.width, state.height).withSamples(samples)));
  }

  private static DeviceImage image(GraphicsState.Target target, ScriptMemory.Loan loan) {
    DeviceImage image = loan.image(target.buffer());
    return target.buffer().levels() == 1 && target.level() == 0
        ? image
        : image.level(target.level());
  }

  private Sequence resolve(Sequence passes, ScriptMemory.Loan loan) {
    Iterator<Buffer> resolves = state.resolves.iterator();
    for (GraphicsState.Target target : state.colors.values()) {
      DeviceImage image = image(target, loan);
      if (image.shape().samples() > 1 && resolves.hasNext()) {
        passes.resolve(image, loan.image(resolves.next()));
      }
    }
    return passes;
  }
}
