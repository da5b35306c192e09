package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Buffer;
import dev.jspirv.cli.amber.Script.Command;
import dev.jspirv.cli.amber.Script.Pipeline;
import dev.jspirv.cli.amber.Script.Shader;
import dev.jspirv.cli.amber.Script.Tolerance;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a script's statements. */
final class ScriptParser {
  private static final Set<String> OTHER_STAGES =
      Set.of(
          "geometry",
          "tessellation_control",
          "tessellation_evaluation",
          "raytracing",
          "ray_generation",
          "any_hit",
          "closest_hit",
          "miss",
          "intersection",
          "callable");

  private static final String PASSTHROUGH =
      """
    #version 430
    layout(location = 0) in vec4 position;
    void main() { gl_Position = position; }
    """;

  private final Tokens in;
  private final ResourceParser resources;
  private final AmberNamespace<VirtualFile> virtualFiles;
  private final AmberNamespace<Shader> shaders;
  private final AmberNamespace<Buffer> buffers;
  private final AmberNamespace<Sampling> samplers;
  private final AmberNamespace<Pipeline> pipelines;
  private final List<String> features = new ArrayList<>();
  private final List<String> extensions = new ArrayList<>();
  private final Map<String, ImageShape> shapes = new HashMap<>();
  private final List<Command> commands = new ArrayList<>();

  private record VirtualFile(int line, String text) {}

  private ScriptParser(Tokens in) {
    this.in = in;
    resources = new ResourceParser(in);
    virtualFiles = new AmberNamespace<>("virtual file", in);
    shaders = new AmberNamespace<>("shader", in);
    buffers = new AmberNamespace<>("buffer", in);
    samplers = new AmberNamespace<>("sampler", in);
    pipelines = new AmberNamespace<>("pipeline", in);
  }

  static Script parse(Path file) {
    String text = UserFiles.readText(file);
    if (!text.stripLeading().startsWith("#!amber")) {
      throw Failure.input("an AmberScript starts with #!amber").at(file + ":1");
    }
    ScriptParser parser = new ScriptParser(new Tokens(file, text));
    while (parser.in.nextStatement()) parser.statement();
    return new Script(file, parser.features, parser.extensions, parser.shapes, parser.commands);
  }

  private void statement() {
    String keyword = in.word("a statement");
    switch (keyword) {
      case "DEVICE_FEATURE", "DEVICE_PROPERTY" ->
          features.add(in.word("a name").replaceFirst(".*\\.", ""));
      case "DEVICE_EXTENSION" -> extensions.add(in.word("a name"));
      case "INSTANCE_EXTENSION" -> in.word("a name");
      case "SET" -> {
        in.expect("ENGINE_DATA");
        in.rest();
      }
      case "VIRTUAL_FILE" ->
          virtualFiles.declare(
              in.word("a path"), new VirtualFile(in.line(), in.textToEnd(keyword)));
      case "SHADER" -> shader();
      case "STRUCT" -> resources.struct();
      case "BUFFER", "IMAGE" -> {
        Buffer buffer = keyword.equals("IMAGE") ? resources.image() : resources.buffer();
        buffers.declare(buffer.name(), buffer);
      }
      case "SAMPLER" -> samplers.declare(in.word("a name"), resources.sampler());
      case "PIPELINE" -> {
        String kind = in.word("compute or graphics");
        if (OTHER_STAGES.contains(kind)) throw in.lacks(kind + " pipelines");
        if (!kind.matches("compute|graphics")) {
          throw in.error("'" + kind + "' is not a kind of pipelines");
        }
        Optional<GraphicsState> state =
            kind.equals("graphics") ? Optional.of(new GraphicsState()) : Optional.empty();
        declare(in.word("a name"), pipelineParser().parse(state));
      }
      case "DERIVE_PIPELINE" -> {
        String name = in.word("a name");
        in.expect("FROM");
        declare(name, pipelineParser().derive(pipelines.next()));
      }
      case "REPEAT" -> {
        int line = in.line();
        int count = in.natural("a count");
        List<Command> body = new ArrayList<>();
        while (in.nextInBlock(keyword)) body.add(command(in.word("a command")));
        commands.add(new Script.Repeat(line, count, body));
      }
      default -> commands.add(command(keyword));
    }
  }

  private PipelineParser pipelineParser() {
    return new PipelineParser(in, shaders, buffers, samplers);
  }

  /** A pipeline gives its targets the size of its framebuffer. */
  private void declare(String name, Pipeline pipeline) {
    pipelines.declare(name, pipeline);
    if (pipeline.graphics().isEmpty()) return;
    GraphicsState state = pipeline.graphics().get();
    for (GraphicsState.Target target : state.targets()) {
      Buffer buffer = target.buffer();
      try {
        ImageShape shape =
            ImageShape.plane(state.width << target.level(), state.height << target.level());
        shapes.put(
            buffer.name(), shape.withSamples(buffer.shape().map(ImageShape::samples).orElse(1)));
      } catch (IllegalArgumentException e) {
        throw in.error(String.valueOf(e.getMessage()));
      }
    }
  }

  static Script.Stage stage(Tokens in) {
    String stage = in.word("a kind of shader");
    if (OTHER_STAGES.contains(stage)) throw in.lacks(stage + " shaders");
    if (!stage.matches("compute|vertex|fragment|multi")) {
      throw in.error("'" + stage + "' is not a kind of shaders");
    }
    return Script.Stage.valueOf(stage.toUpperCase(Locale.ROOT));
  }

  private Pipeline graphicsPipeline() {
    Pipeline pipeline = pipelines.next();
    if (pipeline.graphics().isEmpty()) throw in.error("only a graphics pipeline clears");
    return pipeline;
  }

  private void shader() {
    Script.Stage stage = stage(in);
    String name = in.word("a name");
    if (stage == Script.Stage.VERTEX && in.take("PASSTHROUGH")) {
      shaders.declare(
          name,
          new Shader(
              stage, Script.Language.GLSL, PASSTHROUGH, Optional.empty(), in.file(), in.line()));
      return;
    }
    String format = in.word("a shader format");
    Script.Language language =
        switch (format) {
          case "GLSL" -> Script.Language.GLSL;
          case "HLSL" -> Script.Language.HLSL;
          case "SPIRV-ASM" -> Script.Language.ASSEMBLY;
          case "SPIRV-HEX" -> Script.Language.HEX;
          case "OPENCL-C", "SPIRV-BIN" -> throw in.lacks(format + " shaders");
          default ->
              throw in.error("a shader is GLSL, HLSL, SPIRV-ASM or SPIRV-HEX, not " + format);
        };
    Optional<String> target =
        in.take("TARGET_ENV") ? Optional.of(in.word("a target")) : Optional.empty();
    if (in.take("FILE")) {
      Path file = in.file().resolveSibling(in.word("a file name"));
      shaders.declare(name, new Shader(stage, language, UserFiles.readText(file), target, file, 0));
    } else {
      VirtualFile source =
          in.take("VIRTUAL_FILE")
              ? virtualFiles.next()
              : new VirtualFile(in.line(), in.textToEnd("SHADER"));
      shaders.declare(
          name, new Shader(stage, language, source.text, target, in.file(), source.line));
    }
  }

  private Command command(String keyword) {
    return switch (keyword) {
      case "RUN" -> {
        in.take("TIMED_EXECUTION");
        Pipeline pipeline = pipelines.next();
        String count = "three counts of workgroups";
        yield new Script.Run(
            in.line(),
            pipeline,
            pipeline.graphics().isPresent()
                ? GraphicsParser.draw(in)
                : new Script.Groups(in.natural(count), in.natural(count), in.natural(count)));
      }
      case "CLEAR_COLOR" ->
          new Script.ClearColor(
              in.line(), graphicsPipeline(), Stream.generate(this::channel).limit(4).toList());
      case "CLEAR_DEPTH" ->
          new Script.ClearDepth(in.line(), graphicsPipeline(), in.real("a depth"));
      case "CLEAR_STENCIL" -> throw in.lacks("stencil tests");
      case "CLEAR" -> new Script.Clear(in.line(), graphicsPipeline());
      case "COPY" -> {
        Buffer from = buffers.next();
        in.expect("TO");
        Buffer to = buffers.next();
        Optional<ImageShape> shape = Optional.ofNullable(shapes.get(from.name())).or(from::shape);
        if (to.shape().isEmpty() && to.contents().size() == 0) {
          shape.ifPresent(given -> shapes.putIfAbsent(to.name(), given));
        }
        yield new Script.Copy(in.line(), from, to);
      }
      case "EXPECT" -> expectation();
      case "DEBUG" -> throw in.lacks("the debugger");
      default -> throw in.error(keyword + " is not a statement that can be run here");
    };
  }

  private double channel() {
    int value = in.natural("a channel from 0 to 255");
    if (value > 255) throw in.error("a channel runs from 0 to 255, not to " + value);
    return value;
  }

  private Command expectation() {
    Buffer buffer = buffers.next();
    if (in.take("EQ_BUFFER")) {
      return new Script.ExpectBuffer(in.line(), buffer, buffers.next(), Optional.empty());
    }
    if (in.take("RMSE_BUFFER")) {
      Buffer expected = buffers.next();
      in.expect("TOLERANCE");
      return new Script.ExpectBuffer(in.line(), buffer, expected, Optional.of(in.real("a limit")));
    }
    if (in.peek().equals("EQ_HISTOGRAM_EMD_BUFFER")) throw in.lacks(in.peek());
    if (!in.peek().equals("IDX")) throw in.expected("IDX, EQ_BUFFER or RMSE_BUFFER");
    int offset = in.keyed("IDX");
    if (in.atNumber()) return pixels(buffer, offset);
    List<Tolerance> tolerances = tolerances();
    if (!in.peek().matches(tolerances.isEmpty() ? "EQ|NE|LT|LE|GT|GE" : "EQ")) {
      throw in.expected(tolerances.isEmpty() ? "EQ, NE, LT, LE, GT or GE" : "EQ");
    }
    Script.Comparison comparison = Script.Comparison.valueOf(in.word("a comparison"));
    if (!in.hasMore()) throw in.expected("a value");
    List<String> values = in.rest();
    // The stencil is not stored, so only the first depth is where the script expects it.
    if (buffer.type().hasStencil() && (offset > 0 || values.size() > 1)) {
      throw in.lacks("stencil values");
    }
    return new Script.ExpectValues(in.line(), buffer, offset, comparison, tolerances, values);
  }

  private Command pixels(Buffer buffer, int x) {
    int y = in.natural("a row");
    int width = in.keyed("SIZE");
    int height = in.natural("a height");
    int channels = in.take("EQ_RGB") ? 3 : 4;
    if (channels == 4) in.expect("EQ_RGBA");
    List<Integer> colour = new ArrayList<>();
    while (colour.size() < channels) colour.add(in.natural("a channel from 0 to 255"));
    return new Script.ExpectPixels(in.line(), buffer, x, y, width, height, colour, tolerances());
  }

  private List<Tolerance> tolerances() {
    List<Tolerance> tolerances = new ArrayList<>();
    if (!in.take("TOLERANCE")) return tolerances;
    do {
      if (!in.peek().matches("([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?%?")) {
        throw in.expected("a tolerance");
      }
      String word = in.word("a tolerance");
      double amount = Double.parseDouble(word.replace("%", ""));
      tolerances.add(new Tolerance(amount, word.endsWith("%") || in.take("%")));
    } while (in.atNumber());
    return tolerances;
  }
}
