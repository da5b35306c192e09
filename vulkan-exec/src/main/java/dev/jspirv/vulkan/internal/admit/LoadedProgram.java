package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.spirv.internal.abi.OverlapRule;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import java.util.ArrayList;
import java.util.List;

/** An entry point that has been admitted and compiled, with what a dispatch must know of it. */
public final class LoadedProgram {
  public final String name;
  public final EntryPoint entry;
  public final Extent workgroupSize;
  public final int subgroupSize;
  public final ProgramInterface parameters;
  public final FaultTable faults;
  public final Pipeline pipeline;
  public final Lifetime lifetime;

  /** Whether it follows pointers, and so may touch memory that is not among its arguments. */
  public final boolean usesAddresses;

  /** Whether a sequence must leave the arguments of its dispatches as they were recorded. */
  public final boolean fixedArguments;

  /** Whether the module carries the {@link OverlapRule}. */
  final boolean forbidsOverlap;

  final List<Binder> binders = new ArrayList<>();

  public LoadedProgram(
      DeviceState state,
      SpirvModule module,
      ProgramSettings settings,
      DeviceResource.Unwrapper handles) {
    state.requireOpen();
    name = settings.name().orElseGet(() -> DebugSymbols.programName(module, settings.entryPoint()));
    Admission admission = new Admission(state.info, module, settings, name);
    PipelineRequest request = admission.request();
    entry = request.entry();
    fixedArguments = settings.fixedArguments();
    workgroupSize = Admission.workgroupSize(entry);
    subgroupSize = request.subgroupSize();
    usesAddresses = admission.needs().contains(DeviceFeature.BUFFER_DEVICE_ADDRESS);
    forbidsOverlap = OverlapRule.isRequiredBy(module);
    parameters = new ProgramInterface(name, request.reflection(), entry);
    faults = parameters.checked ? FaultTable.of(module) : new FaultTable(List.of());
    for (int i = 0; i < parameters.bindingCount; i++) {
      binders.add(new Binder(state, parameters.binding(i), parameters.subject(i), handles));
    }
    state.beginCompile();
    try {
      pipeline = state.backend.pipeline(request);
      lifetime = state.own(() -> "the program " + name, pipeline::close);
    } finally {
      state.endCompile();
    }
  }
}
