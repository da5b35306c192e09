package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.internal.compute.ComputeDispatch;
import dev.jspirv.vulkan.checker.internal.compute.ComputeProgram;
import dev.jspirv.vulkan.checker.internal.compute.Workgroup;
import dev.jspirv.vulkan.checker.internal.decode.ComputeDecoder;
import dev.jspirv.vulkan.checker.internal.decode.Freedoms;
import dev.jspirv.vulkan.checker.internal.memory.AddressSpace;
import dev.jspirv.vulkan.checker.internal.memory.BoundMemory;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.ModuleVariants;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A compute program, decoded for the checker. */
final class CheckedPipeline implements Pipeline {
  /** One form of the module, with the workgroup objects that its dispatches reuse. */
  private record Decoded(ComputeProgram program, List<Workgroup> pool) {}

  private final CheckerOptions options;
  private final AddressSpace addresses;
  private final DecodedForms<Decoded> forms;

  CheckedPipeline(
      PipelineRequest request,
      ModuleVariants variants,
      CheckerOptions options,
      AddressSpace addresses) {
    this.addresses = addresses;
    this.options = options.withSubgroupSize(request.subgroupSize());
    forms =
        new DecodedForms<>(
            request, variants, options, (module, freedoms) -> decode(request, module, freedoms));
  }

  private static Decoded decode(PipelineRequest request, SpirvModule module, Freedoms freedoms) {
    ComputeProgram program =
        ComputeDecoder.decode(
            request.name(),
            module,
            request.entry().name(),
            request.constants(),
            request.subgroupSize(),
            freedoms);
    return new Decoded(program, new ArrayList<>());
  }

  @Override
  public ShaderStage stage() {
    return ShaderStage.COMPUTE;
  }

  /** Runs a dispatch, and hands over its profile and its reports. */
  void run(List<Command.Bound> bindings, ByteBuffer pushConstants, Extent groups, String label) {
    if (groups.count() == 0) return;
    Decoded form = forms.forArguments(bindings);
    Findings findings;
    try {
      BoundMemory memory =
          HeapResources.bind(form.program().code(), bindings, pushConstants, addresses);
      ComputeDispatch dispatch = new ComputeDispatch(form.program(), options, groups, memory);
      findings = new Findings(dispatch.run(form.pool()), dispatch.profile());
    } catch (OutOfMemoryError error) {
      form.pool().clear();
      throw HeapMemory.exhausted("check a dispatch of this size", error);
    }
    findings.deliver(options, label);
  }

  @Override
  public void close() {
    forms.clear();
  }
}
