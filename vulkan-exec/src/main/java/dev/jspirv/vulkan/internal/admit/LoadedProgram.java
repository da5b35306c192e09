package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.abi.EnumParameter;
import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.spirv.internal.abi.ObjectTable;
import dev.jspirv.spirv.internal.abi.OverlapRule;
import dev.jspirv.spirv.internal.abi.PrintSite;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.inspect.DepthComparisons;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A kernel, or the stages of a draw, admitted and compiled, with what a call must know of them. */
public final class LoadedProgram {
  public final String name;

  /** One for each stage, in order. */
  public final List<EntryPoint> entries;

  public final int subgroupSize;
  public final ProgramInterface parameters;

  /** One for each stage that is checked. They share a buffer. */
  public final List<FaultTable> faults = new ArrayList<>();

  /** The calls that print, in all stages, by the numbers that begin their entries in the log. */
  public final Map<Integer, PrintSite> prints = new HashMap<>();

  /** The room for entries in its log; 0 if it has none. */
  public final int logBytes;

  public final Pipeline pipeline;
  public final Lifetime lifetime;

  /** Whether it follows pointers, and so may touch memory that is not among its arguments. */
  public final boolean usesAddresses;

  /** Whether a sequence must leave the arguments of its passes as they were recorded. */
  public final boolean fixedArguments;

  /** Whether a module carries the {@link OverlapRule}. */
  final boolean forbidsOverlap;

  final ObjectTable objects;
  final Map<String, EnumParameter> enums = new HashMap<>();
  final DeviceResource.Unwrapper handles;

  final List<PipelineRequest> stages = new ArrayList<>();
  final List<Binder> binders = new ArrayList<>();
  final Map<Integer, ArrayBinder> arrayBinders = new LinkedHashMap<>();

  public LoadedProgram(
      DeviceState state, List<StageSource> sources, DeviceResource.Unwrapper handles) {
    state.requireOpen();
    Set<DeviceFeature> needs = EnumSet.noneOf(DeviceFeature.class);
    for (StageSource source : sources) {
      Admission admission =
          new Admission(state.info, source.module(), source.settings(), source.name());
      PipelineRequest stage = Guarantees.grant(admission.request(source.stage()), state);
      stages.add(stage);
      needs.addAll(admission.needs());
      if (stage.entry().bindings().stream().anyMatch(FaultTable::isFaultBuffer)) {
        faults.add(FaultTable.of(stage.module()));
      }
    }
    stages.forEach(stage -> prints.putAll(PrintSite.of(stage.module())));
    boolean hasLog =
        stages.stream()
            .flatMap(stage -> stage.entry().bindings().stream())
            .anyMatch(PrintSite::isLog);
    logBytes = hasLog ? sources.getFirst().settings().logBytes() : 0;
    name = nameOf(stages);
    if (stages.size() > 1) StageMatch.require(stages.getFirst(), stages.getLast(), state.info);
    entries = stages.stream().map(PipelineRequest::entry).toList();
    fixedArguments = sources.stream().anyMatch(source -> source.settings().fixedArguments());
    subgroupSize = stages.getFirst().subgroupSize();
    usesAddresses = needs.contains(DeviceFeature.BUFFER_DEVICE_ADDRESS);
    forbidsOverlap = sources.stream().map(StageSource::module).anyMatch(OverlapRule::isRequiredBy);
    objects = ObjectTable.of(sources.getFirst().module());
    this.handles = handles;
    // A name that both stages have may stand for two parameters.
    sources.forEach(
        source ->
            EnumParameter.of(source.module())
                .forEach((label, own) -> enums.merge(label, own, EnumParameter::with)));
    parameters = new ProgramInterface(name, stages);
    DepthComparisons comparisons = new DepthComparisons(stages);
    for (int i = 0; i < parameters.bindingCount; i++) {
      Binding binding = parameters.binding(i);
      binders.add(
          new Binder(state, binding, parameters.subject(i), comparisons.of(binding), handles));
    }
    parameters
        .arrays()
        .forEach(
            (i, array) ->
                arrayBinders.put(i, new ArrayBinder(state, array, parameters.subject(i), handles)));
    state.beginCompile();
    try {
      pipeline =
          sources.getFirst().stage() == ShaderStage.COMPUTE
              ? state.backend.pipeline(stages.getFirst())
              : state.backend.drawPipeline(List.copyOf(stages));
      lifetime = state.own(() -> "the program " + name, pipeline::close);
    } finally {
      state.endCompile();
    }
  }

  /** Refuses a use of the program that takes a feature which its device lacks. */
  public void require(DeviceFeature feature, String use) {
    DeviceInfo device = lifetime.state.info;
    if (device.supports(feature)) return;
    throw new DeviceException(
        DeviceException.Reason.UNSUPPORTED,
        "%s needs %s for %s, which %s lacks".formatted(name, feature, use, device));
  }

  IllegalArgumentException wrong(String complaint) {
    return new IllegalArgumentException(name + " " + complaint);
  }

  /** As in {@code Cubes.place+shade}. */
  private static String nameOf(List<PipelineRequest> stages) {
    String first = stages.getFirst().name();
    String last = stages.getLast().name();
    if (first.equals(last)) return first;
    if (first.startsWith("the ") && last.startsWith("the ")) return "the draw";
    String owner = first.substring(0, first.lastIndexOf('.') + 1);
    return first + "+" + (last.startsWith(owner) ? last.substring(owner.length()) : last);
  }
}
