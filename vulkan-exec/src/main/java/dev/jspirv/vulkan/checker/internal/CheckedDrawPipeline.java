package dev.jspirv.vulkan.checker.internal;

import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.internal.decode.ShaderDecoder;
import dev.jspirv.vulkan.checker.internal.graphics.DrawRun;
import dev.jspirv.vulkan.checker.internal.graphics.ShaderProgram;
import dev.jspirv.vulkan.checker.internal.memory.AddressSpace;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.ModuleVariants;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A vertex shader and any fragment shader, decoded for the checker. */
final class CheckedDrawPipeline implements Pipeline {
  private static final DrawRun.Resources RESOURCES =
      new DrawRun.Resources(HeapResources::range, HeapResources::image);

  private final CheckerOptions options;
  private final AddressSpace addresses;
  private final List<DecodedForms<ShaderProgram>> stages = new ArrayList<>();

  CheckedDrawPipeline(
      List<PipelineRequest> requests,
      Function<PipelineRequest, ModuleVariants> variants,
      CheckerOptions options,
      AddressSpace addresses) {
    this.addresses = addresses;
    this.options = options;
    for (PipelineRequest request : requests) {
      stages.add(
          new DecodedForms<>(
              request,
              variants.apply(request),
              options,
              (module, freedoms) -> ShaderDecoder.decode(module, request, freedoms)));
    }
  }

  @Override
  public ShaderStage stage() {
    return ShaderStage.VERTEX;
  }

  /** Draws, and hands over the profile and the reports. */
  void run(Command.Draw draw, String label) {
    if (draw.geometry().isEmpty()) return;
    Findings findings;
    try {
      DrawRun run =
          new DrawRun(
              draw, stages.stream().map(forms -> bind(forms, draw)).toList(), RESOURCES, options);
      findings = new Findings(run.run(), run.profile());
    } catch (OutOfMemoryError error) {
      throw HeapMemory.exhausted("check a draw of this size", error);
    }
    findings.deliver(options, label);
  }

  private DrawRun.Stage bind(DecodedForms<ShaderProgram> forms, Command.Draw draw) {
    ShaderProgram shader = forms.forArguments(draw.bindings());
    return new DrawRun.Stage(
        shader,
        HeapResources.bind(shader.code(), draw.bindings(), draw.pushConstants(), addresses));
  }

  @Override
  public void close() {
    stages.forEach(DecodedForms::clear);
  }
}
