package dev.jspirv.cli.amber;

import dev.jspirv.cli.data.Data;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A parsed script, with every name resolved.
 *
 * @param features the device features and properties that it asks for, by their Vulkan names
 * @param extensions the device extensions that it asks for
 */
record Script(Path file, List<String> features, List<String> extensions, List<Command> commands) {

  enum Language {
    GLSL,
    HLSL,
    ASSEMBLY,
    HEX
  }

  /** A shader whose source starts after {@code linesBefore} lines of {@code file}. */
  record Shader(
      Language language, String source, Optional<String> target, Path file, int linesBefore) {}

  /** A buffer or an image. Its contents live on the host between commands. */
  record Buffer(String name, ItemType type, Data contents, Optional<ImageShape> shape) {}

  record Pipeline(
      Shader shader,
      String entryPoint,
      Map<Integer, Long> constants,
      List<String> passes,
      Optional<String> subgroupSize,
      Optional<Buffer> pushConstants,
      Map<Slot, List<Descriptor>> descriptors) {}

  record Slot(int set, int binding) {}

  sealed interface Descriptor {}

  /** A range of a buffer; a length of -1 reaches its end. */
  record BufferRange(Buffer buffer, long offset, long length) implements Descriptor {}

  record TexelBuffer(Buffer buffer) implements Descriptor {}

  record Image(Buffer buffer, Optional<Sampling> sampler) implements Descriptor {}

  record SamplerAlone(Sampling sampler) implements Descriptor {}

  sealed interface Command {
    int line();
  }

  record Run(int line, Pipeline pipeline, int x, int y, int z) implements Command {}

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
