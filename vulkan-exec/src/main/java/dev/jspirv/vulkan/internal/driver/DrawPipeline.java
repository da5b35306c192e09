package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.vulkan.Blend;
import dev.jspirv.vulkan.Topology;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.device.ShaderHandle;
import dev.jspirv.vulkan.internal.driver.graphics.DrawLimits;
import dev.jspirv.vulkan.internal.driver.graphics.FixedFunctions;
import dev.jspirv.vulkan.internal.inspect.LocationSlot;
import dev.jspirv.vulkan.internal.rewrite.WritePointSize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;

/**
 * The pipelines of a vertex and a fragment shader: one for each state and kind of target that they
 * are drawn with.
 */
final class DrawPipeline implements Pipeline {
  private record Needs(List<StageModule.Needs> stages, FixedFunctions functions) {}

  final String name;
  final int pushBytes;

  /** Present if a stage has physical pointers, and the device checks them. */
  final Optional<AddressTable> addresses;

  private final VulkanBackend backend;
  private final DrawLimits limits;
  private final List<StageModule> stages = new ArrayList<>();
  private final List<LocationSlot> colors;
  private final Map<Needs, PipelineVariant> variants = new HashMap<>();

  DrawPipeline(VulkanBackend backend, List<PipelineRequest> requests) {
    this.backend = backend;
    name = requests.getFirst().name();
    limits = new DrawLimits(backend.device, name);
    for (PipelineRequest request : requests) {
      new DrawLimits(backend.device, request.name()).require(request);
      stages.add(new StageModule(backend.device, backend.addresses, request));
    }
    pushBytes = stages.stream().mapToInt(stage -> stage.pushBytes).max().orElseThrow();
    addresses = stages.stream().flatMap(stage -> stage.addresses.stream()).findFirst();
    colors =
        requests.size() == 1 ? List.of() : LocationSlot.of(requests.getLast().entry().outputs());
  }

  PipelineVariant variantFor(Command.Draw draw) {
    FixedFunctions functions = FixedFunctions.of(draw, colors, backend.device.adapter);
    limits.require(draw, functions);
    List<Texture> targets = draw.targets().colors();
    for (int i = 0; i < targets.size(); i++) {
      VulkanTexture target = VulkanTexture.of(targets.get(i));
      target.require(VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT, "targets");
      if (!draw.state().blendOf(i).equals(Blend.NONE)) {
        target.require(VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT, "blending");
      }
    }
    draw.targets()
        .depth()
        .map(VulkanTexture::of)
        .ifPresent(
            depth -> depth.require(VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT, "targets"));
    List<StageModule.Needs> needs =
        stages.stream()
            .map(stage -> stage.needsOf(boundFor(stage.entry, draw.bindings()), false))
            .toList();
    return variants.computeIfAbsent(new Needs(needs, functions), this::compile);
  }

  @Override
  public ShaderStage stage() {
    return ShaderStage.VERTEX;
  }

  @Override
  public void close() {
    backend.queue.whenUnused(() -> variants.values().forEach(PipelineVariant::close));
  }

  private static List<Command.Bound> boundFor(EntryPoint entry, List<Command.Bound> all) {
    return all.stream()
        .filter(
            bound ->
                entry.bindings().stream()
                    .anyMatch(
                        binding ->
                            binding.set() == bound.set() && binding.binding() == bound.binding()))
        .toList();
  }

  private PipelineVariant compile(Needs needs) {
    List<PipelineVariant.Stage> counted = new ArrayList<>();
    List<ShaderHandle> shaders = new ArrayList<>();
    try {
      for (int i = 0; i < stages.size(); i++) {
        StageModule stage = stages.get(i);
        boolean points = i == 0 && needs.functions.primitives().topology() == Topology.POINTS;
        SpirvModule module =
            stage.moduleFor(
                needs.stages.get(i), own -> points ? WritePointSize.apply(own, stage.entry) : own);
        shaders.add(new ShaderHandle(backend.device, stage.request, module));
        counted.add(new PipelineVariant.Stage(stage.request, needs.stages.get(i).counts()));
      }
      return new PipelineVariant(
          backend.device, counted, pushBytes, layout -> link(shaders, needs.functions, layout));
    } finally {
      shaders.forEach(ShaderHandle::close);
    }
  }

  private long link(List<ShaderHandle> shaders, FixedFunctions functions, long layout) {
    LogicalDevice device = backend.device;
    long pass = backend.renderPasses.get(functions.attachments(), Set.of());
    return device.create(
        "compiling " + name,
        (stack, out) -> {
          var described = VkPipelineShaderStageCreateInfo.calloc(shaders.size(), stack);
          for (int i = 0; i < shaders.size(); i++) shaders.get(i).describe(described.get(i), stack);
          var create =
              VkGraphicsPipelineCreateInfo.calloc(1, stack)
                  .sType$Default()
                  .pStages(described)
                  .layout(layout)
                  .renderPass(pass);
          functions.describe(create.get(0), stack);
          return VK10.vkCreateGraphicsPipelines(
              device.handle, backend.cache.handle, create, null, out);
        });
  }
}
