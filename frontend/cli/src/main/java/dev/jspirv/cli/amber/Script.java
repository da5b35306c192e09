package dev.jspirv.cli.amber;

import dev.jspirv.cli.data.Data;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import dev.jspirv.vulkan.Topology;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A parsed script, with every name resolved.
 *
 * @param features the device features and properties that it asks for, by their Vulkan names
 * @param extensions the device extensions that it asks for
 * @param shapes by a buffer's name, the shape that a pipeline or a COPY gives it in place of its
 *     own
 */
record Script(
    Path file,
    List<String> features,
    List<String> extensions,
    Map<String, ImageShape> shapes,
    List<Command> commands) {
  /** A {@code multi} shader has its stage chosen where it is attached. */
  enum Stage {
    COMPUTE,
    VERTEX,
    FRAGMENT,
    MULTI
  }

  enum Language {
    GLSL,
    HLSL,
    ASSEMBLY,
    HEX
  }

  /** A shader whose source starts after {@code linesBefore} lines of {@code file}. */
  record Shader(
      Stage stage,
      Language language,
      String source,
      Optional<String> target,
      Path file,
      int linesBefore) {}

  /** A buffer or an image. Its contents live on the host between commands. */
  record Buffer(
      String name, ItemType type, Data contents, Optional<ImageShape> shape, int levels) {}

  /** A shader as a pipeline has it. */
  record Attached(
      Stage stage,
      Shader shader,
      String entryPoint,
      Map<Integer, Long> constants,
      List<String> passes,
      Optional<String> subgroupSize) {}

  /** Its stages are in the order in which they run. */
  record Pipeline(
      List<Attached> stages,
      Optional<Buffer> pushConstants,
      Map<Slot, List<Descriptor>> descriptors,
      Optional<GraphicsState> graphics) {}

  record Slot(int set, int binding) {}

  sealed interface Descriptor {}

  /** A range of a buffer; a length of -1 reaches its end. */
  record BufferRange(Buffer buffer, long offset, long length) implements Descriptor {}

  record TexelBuffer(Buffer buffer) implements Descriptor {}

  record Image(Buffer buffer, int baseLevel, Optional<Sampling> sampler) implements Descriptor {}

  record SamplerAlone(Sampling sampler) implements Descriptor {}

  sealed interface Command {
    int line();
  }

  record Run(int line, Pipeline pipeline, Work work) implements Command {}

  sealed interface Work {}

  record Groups(int x, int y, int z) implements Work {}

  /** A rectangle of pixels as two triangles, or as two for each of its cells. */
  record Rectangle(float x, float y, float width, float height, Optional<Cells> cells)
      implements Work {}

  record Cells(int columns, int rows) {}

  /** The pipeline's own vertices or indices, up to their end unless there is a count. */
  record Vertices(
      Topology topology,
      boolean indexed,
      int first,
      OptionalInt count,
      int firstInstance,
      int instances)
      implements Work {}

  /** The colour, from 0 to 255, with which the pipeline clears from now on. */
  record ClearColor(int line, Pipeline pipeline, List<Double> channels) implements Command {}

  record ClearDepth(int line, Pipeline pipeline, double depth) implements Command {}

  record Clear(int line, Pipeline pipeline) implements Command {}

  record Copy(int line, Buffer from, Buffer to) implements Command {}

  record Repeat(int line, int count, List<Command> body) implements Command {}

  sealed interface Expectation extends Command {}

  enum Comparison {
    EQ,
    NE,
    LT,
    LE,
    GT,
    GE
  }

  record Tolerance(double amount, boolean percent) {}

  record ExpectValues(
      int line,
      Buffer buffer,
      int offset,
      Comparison comparison,
      List<Tolerance> tolerances,
      List<String> values)
      implements Expectation {}

  /** Equal bytes, or else a root-mean-square error within a limit. */
  record ExpectBuffer(int line, Buffer actual, Buffer expected, Optional<Double> rmse)
      implements Expectation {}

  record ExpectPixels(
      int line,
      Buffer buffer,
      int x,
      int y,
      int width,
      int height,
      List<Integer> colour,
      List<Tolerance> tolerances)
      implements Expectation {}
}
