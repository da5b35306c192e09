package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Buffer;
import dev.jspirv.cli.amber.Script.Descriptor;
import dev.jspirv.cli.amber.Script.Pipeline;
import dev.jspirv.cli.amber.Script.Shader;
import dev.jspirv.cli.amber.Script.Slot;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import dev.jspirv.vulkan.Sampling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads the body of one PIPELINE or DERIVE_PIPELINE. */
final class PipelineParser {
  private final Tokens in;
  private final AmberNamespace<Shader> shaders;
  private final AmberNamespace<Buffer> buffers;
  private final AmberNamespace<Sampling> samplers;

  private final Map<Script.Stage, Script.Attached> stages = new EnumMap<>(Script.Stage.class);
  private final Map<Slot, List<Descriptor>> descriptors = new HashMap<>();
  private Optional<Buffer> pushConstants = Optional.empty();
  private Optional<GraphicsParser> graphics = Optional.empty();

  PipelineParser(
      Tokens in,
      AmberNamespace<Shader> shaders,
      AmberNamespace<Buffer> buffers,
      AmberNamespace<Sampling> samplers) {
    this.in = in;
    this.shaders = shaders;
    this.buffers = buffers;
    this.samplers = samplers;
  }

  Pipeline derive(Pipeline parent) {
    for (Script.Attached stage : parent.stages()) stages.put(stage.stage(), stage);
    pushConstants = parent.pushConstants();
    descriptors.putAll(parent.descriptors());
    return parse(parent.graphics().map(GraphicsState::copy));
  }

  /** {@code state} is present for a graphics pipeline, and is filled in. */
  Pipeline parse(Optional<GraphicsState> state) {
    graphics = state.map(given -> new GraphicsParser(in, buffers, given));
    while (in.nextInBlock("PIPELINE")) {
      String keyword = in.word("a statement");
      switch (keyword) {
        case "ATTACH" -> attach();
        case "BIND" -> bind();
        case "SHADER_OPTIMIZATION" -> {
          Script.Attached old = attached();
          stages.put(
              old.stage(),
              new Script.Attached(
                  old.stage(),
                  old.shader(),
                  old.entryPoint(),
                  old.constants(),
                  in.wordsToEnd(keyword),
                  old.subgroupSize()));
        }
        case "SUBGROUP" -> subgroup();
        case "COMPILE_OPTIONS" -> throw in.lacks(keyword);
        default -> {
          if (graphics.isPresent()) {
            graphics.get().statement(keyword);
          } else if (keyword.equals("FRAMEBUFFER_SIZE")) {
            in.rest();
          } else {
            throw in.error(keyword + " is not a statement of a compute pipeline");
          }
        }
      }
    }
    if (stages.isEmpty()) throw in.error("the pipeline has no ATTACH");
    if (graphics.isPresent() && !stages.containsKey(Script.Stage.VERTEX)) {
      throw in.error("the pipeline has no vertex shader");
    }
    return new Pipeline(List.copyOf(stages.values()), pushConstants, descriptors, state);
  }

  /** The stage that has the shader which is named next. */
  private Script.Attached attached() {
    Shader shader = shaders.next();
    return stages.values().stream()
        .filter(stage -> stage.shader().equals(shader))
        .findFirst()
        .orElseThrow(() -> in.error("the shader has not been attached"));
  }

  private void attach() {
    Shader shader = shaders.next();
    Script.Stage stage = in.take("TYPE") ? ScriptParser.stage(in) : shader.stage();
    if (stage == Script.Stage.MULTI && graphics.isEmpty()) stage = Script.Stage.COMPUTE;
    if (stage == Script.Stage.MULTI || graphics.isEmpty() != (stage == Script.Stage.COMPUTE)) {
      throw in.error(
          "a " + stage.name().toLowerCase(Locale.ROOT) + " shader does not suit this pipeline");
    }
    String entryPoint = in.take("ENTRY_POINT") ? in.word("a name") : "main";
    Optional<Script.Attached> old =
        Optional.ofNullable(stages.get(stage)).filter(same -> same.shader().equals(shader));
    Map<Integer, Long> constants =
        new HashMap<>(old.map(Script.Attached::constants).orElse(Map.of()));
    stages.put(
        stage,
        new Script.Attached(
            stage,
            shader,
            entryPoint,
            constants,
            old.map(Script.Attached::passes).orElse(List.of()),
            old.flatMap(Script.Attached::subgroupSize)));
    while (in.take("SPECIALIZE")) {
      int id = in.natural("a SpecId");
      in.expect("AS");
      Scalar type = ItemType.scalar(in.peek()).orElseThrow(() -> in.expected("a scalar type"));
      in.word("a scalar type");
      String value = in.word("a value");
      try {
        constants.put(id, AmberNumbers.parse(value, type));
      } catch (Failure e) {
        throw in.error(e.getMessage());
      }
    }
  }

  private void subgroup() {
    Script.Attached old = attached();
    while (in.nextInBlock("SUBGROUP")) {
      if (in.take("REQUIRED_SIZE")) {
        if (!in.peek().matches("MIN|MAX|[0-9]{1,3}")) throw in.expected("a size, MIN or MAX");
        stages.put(
            old.stage(),
            new Script.Attached(
                old.stage(),
                old.shader(),
                old.entryPoint(),
                old.constants(),
                old.passes(),
                Optional.of(in.word("a size"))));
      } else {
        String option = in.word("an option");
        if (!option.matches("FULLY_POPULATED|VARYING_SIZE")) {
          throw in.error(option + " is not a subgroup option");
        }
        if (in.take("on")) throw in.lacks("the subgroup option " + option);
        in.expect("off");
      }
    }
  }

  private void bind() {
    String what = in.word("BUFFER or SAMPLER");
    if (what.equals("SAMPLER") || what.equals("SAMPLER_ARRAY")) {
      List<Descriptor> bound = new ArrayList<>();
      do {
        bound.add(new Script.SamplerAlone(samplers.next()));
      } while (!in.peek().equals("DESCRIPTOR_SET"));
      descriptors.put(slot(), bound);
      return;
    }
    if (!what.equals("BUFFER") && !what.equals("BUFFER_ARRAY")) {
      throw in.error("expected BUFFER or SAMPLER, not '" + what + "'");
    }
    List<Buffer> bound = new ArrayList<>();
    do {
      bound.add(buffers.next());
    } while (what.equals("BUFFER_ARRAY") && !in.peek().equals("AS"));
    in.expect("AS");
    String kind = in.word("a kind of descriptor");
    switch (kind) {
      case "push_constant" -> pushConstants = Optional.of(bound.getFirst());
      case "storage", "uniform", "storage_dynamic", "uniform_dynamic" ->
          descriptors.put(slot(), ranges(bound));
      case "storage_texel_buffer", "uniform_texel_buffer" ->
          descriptors.put(slot(), bound.stream().<Descriptor>map(Script.TexelBuffer::new).toList());
      case "storage_image", "sampled_image" -> images(bound, Optional.empty());
      case "combined_image_sampler" -> {
        in.expect("SAMPLER");
        images(bound, Optional.of(samplers.next()));
      }
      default ->
          graphics
              .orElseThrow(() -> in.error("a compute pipeline binds nothing as " + kind))
              .bind(bound.getFirst(), kind);
    }
  }

  private Slot slot() {
    return new Slot(in.keyed("DESCRIPTOR_SET"), in.keyed("BINDING"));
  }

  private void images(List<Buffer> bound, Optional<Sampling> sampler) {
    Slot slot = slot();
    int level = in.keyedOr("BASE_MIP_LEVEL", 0);
    descriptors.put(
        slot, bound.stream().<Descriptor>map(b -> new Script.Image(b, level, sampler)).toList());
  }

  /** A dynamic offset never changes within a pipeline, so it joins the descriptor's offset. */
  private List<Descriptor> ranges(List<Buffer> bound) {
    List<Long> dynamic = numbers("OFFSET", bound.size(), 0);
    List<Long> offsets = numbers("DESCRIPTOR_OFFSET", bound.size(), 0);
    List<Long> lengths = numbers("DESCRIPTOR_RANGE", bound.size(), -1);
    return IntStream.range(0, bound.size())
        .<Descriptor>mapToObj(
            i ->
                new Script.BufferRange(
                    bound.get(i), dynamic.get(i) + offsets.get(i), lengths.get(i)))
        .toList();
  }

  private List<Long> numbers(String keyword, int count, long otherwise) {
    if (!in.take(keyword)) return Collections.nCopies(count, otherwise);
    List<Long> numbers = new ArrayList<>();
    while (numbers.size() < count) {
      numbers.add(otherwise < 0 && in.take("-1") ? -1L : in.natural("a number for each buffer"));
    }
    return numbers;
  }
}
