package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.reflect.PipelineReflection.Descriptor;
import dev.jspirv.spirv.reflect.PipelineReflection.PushConstantRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Makes a {@link PipelineReflection}, and checks that the stages fit by "Interface Matching". */
final class PipelineReflector {
  private final List<SpirvModule> modules = new ArrayList<>();
  private final List<EntryPoint> stages = new ArrayList<>();
  private final List<String> extensions = new ArrayList<>();
  private final Set<DeviceFeature> features = EnumSet.noneOf(DeviceFeature.class);

  private PipelineReflector() {}

  static PipelineReflection reflect(ShaderPair shaders) {
    PipelineReflector reflector = new PipelineReflector();
    reflector.stages.add(only(ExecutionModel.Vertex, reflector.read(shaders.vertex())));
    reflector.stages.add(only(ExecutionModel.Fragment, reflector.read(shaders.fragment())));
    return reflector.merge();
  }

  static PipelineReflection reflect(SpirvSource module) {
    PipelineReflector reflector = new PipelineReflector();
    List<EntryPoint> entries = reflector.read(module);
    if (entries.isEmpty()) throw new SpirvException("the module has no entry point");
    entries.forEach(entry -> reflector.stages.add(only(entry.model(), entries)));
    // The grammar has the other stages in the order in which they run.
    reflector.stages.sort(
        Comparator.comparing((EntryPoint entry) -> entry.model() == ExecutionModel.Fragment)
            .thenComparing(entry -> entry.model().value()));
    return reflector.merge();
  }

  private List<EntryPoint> read(SpirvSource source) {
    SpirvModule module = source.module();
    Reflection reflection = Reflection.of(module);
    modules.add(module);
    extensions.addAll(reflection.extensions());
    features.addAll(DeviceFeature.neededBy(module));
    return reflection.entryPoints();
  }

  private static EntryPoint only(ExecutionModel stage, List<EntryPoint> entries) {
    List<EntryPoint> found = entries.stream().filter(entry -> entry.model() == stage).toList();
    if (found.size() == 1) return found.getFirst();
    throw new SpirvException(
        "expected one %s entry point, but the module has %s"
            .formatted(
                nameOf(stage),
                entries.stream()
                    .map(entry -> entry.name() + " (" + nameOf(entry.model()) + ")")
                    .toList()));
  }

  private PipelineReflection merge() {
    for (int i = 1; i < stages.size(); i++) {
      for (StageVariable input : stages.get(i).inputs()) {
        if (input.isUsed()) match(stages.get(i - 1), stages.get(i), input);
      }
    }
    return new PipelineReflectionRecord(
        List.copyOf(stages),
        descriptors(),
        pushConstantRange(),
        Collections.unmodifiableSet(features),
        Collections.max(modules.stream().map(SpirvModule::version).toList()),
        List.copyOf(extensions));
  }

  private void match(EntryPoint earlier, EntryPoint later, StageVariable input) {
    String reads =
        "the %s shader reads %s%s at location %d, "
            .formatted(
                nameOf(later.model()),
                input.name().isEmpty() ? "" : "`" + input.name() + "` as ",
                input.type().describe(),
                input.location());
    String writer = "the " + nameOf(earlier.model()) + " shader";
    StageVariable output =
        earlier.outputs().stream()
            .filter(
                each ->
                    each.location() == input.location() && each.component() == input.component())
            .findFirst()
            .orElseThrow(() -> new SpirvException(reads + "where " + writer + " has no output"));
    if (sameShape(output.type(), input.type())) return;
    if (!isLongerVector(output.type(), input.type())) {
      throw new SpirvException(
          reads
              + "where %s writes %s%s"
                  .formatted(
                      writer,
                      output.name().isEmpty() ? "" : "`" + output.name() + "` as ",
                      output.type().describe()));
    }
    features.add(DeviceFeature.MAINTENANCE4);
  }

  private static boolean isLongerVector(DataType output, DataType input) {
    if (!(output instanceof DataType.Vector written)) return false;
    return input instanceof DataType.Vector read
        ? read.component().equals(written.component()) && read.count() < written.count()
        : input.equals(written.component());
  }

  /** Names do not count. */
  private static boolean sameShape(DataType a, DataType b) {
    if (a instanceof DataType.Array one && b instanceof DataType.Array other) {
      return one.length() == other.length() && sameShape(one.element(), other.element());
    }
    if (a instanceof DataType.Struct one && b instanceof DataType.Struct other) {
      return one.members().size() == other.members().size()
          && IntStream.range(0, one.members().size())
              .allMatch(i -> sameShape(one.members().get(i).type(), other.members().get(i).type()));
    }
    return a.equals(b);
  }

  private List<Descriptor> descriptors() {
    Map<Binding, Descriptor> slots =
        new TreeMap<>(Comparator.comparingInt(Binding::set).thenComparingInt(Binding::binding));
    for (EntryPoint stage : stages) {
      for (Binding binding : stage.bindings()) {
        slots.merge(
            binding, new Descriptor(binding, Set.of(stage.model())), PipelineReflector::unite);
      }
    }
    return List.copyOf(slots.values());
  }

  private static Descriptor unite(Descriptor first, Descriptor second) {
    Binding a = first.binding();
    Binding b = second.binding();
    Binding.Kind kind = a.kind();
    if (kind != b.kind()) {
      if (!isPartOfCombined(a) || !isPartOfCombined(b)) {
        throw new SpirvException(
            "set %d, binding %d is %s, but %s"
                .formatted(a.set(), a.binding(), describe(first), describe(second)));
      }
      kind = Binding.Kind.COMBINED_IMAGE_SAMPLER;
    }
    Set<ExecutionModel> users = EnumSet.copyOf(first.stages());
    users.addAll(second.stages());
    int count = a.count() == 0 || b.count() == 0 ? 0 : Math.max(a.count(), b.count());
    return new Descriptor(
        new Binding(
            a.set(),
            a.binding(),
            a.name(),
            kind,
            count,
            a.kind() == Binding.Kind.SAMPLER ? b.type() : a.type(),
            a.declared().union(b.declared()),
            a.used().union(b.used()),
            a.variables()),
        users);
  }

  /** A combined descriptor also serves a shader that declares only its image or its sampler. */
  private static boolean isPartOfCombined(Binding binding) {
    return switch (binding.kind()) {
      case COMBINED_IMAGE_SAMPLER, SAMPLED_IMAGE, SAMPLER -> true;
      default -> false;
    };
  }

  private static String describe(Descriptor descriptor) {
    Binding binding = descriptor.binding();
    return "the %s `%s` in the %s shader"
        .formatted(
            binding.kind().name().toLowerCase(Locale.ROOT).replace('_', ' '),
            binding.label(),
            nameOf(descriptor.stages().iterator().next()));
  }

  private Optional<PushConstantRange> pushConstantRange() {
    Set<ExecutionModel> users = EnumSet.noneOf(ExecutionModel.class);
    long start = Long.MAX_VALUE;
    long end = 0;
    for (EntryPoint stage : stages) {
      for (DataType.Member member :
          stage.pushConstants().map(block -> block.type().members()).orElse(List.of())) {
        users.add(stage.model());
        start = Math.min(start, member.offset() & -4L);
        end = Math.max(end, (member.offset() + member.type().size() + 3) & -4L);
      }
    }
    if (end > Integer.MAX_VALUE) {
      throw new SpirvException("the push constants take " + end + " bytes");
    }
    return users.isEmpty()
        ? Optional.empty()
        : Optional.of(new PushConstantRange(users, (int) start, (int) (end - start)));
  }

  private static String nameOf(ExecutionModel stage) {
    return stage == ExecutionModel.GLCompute ? "compute" : stage.name().toLowerCase(Locale.ROOT);
  }
}
