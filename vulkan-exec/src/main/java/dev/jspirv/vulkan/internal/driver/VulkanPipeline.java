package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.reflect.WorkgroupSize;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Pipeline;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.driver.device.Adapter;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.device.PipelineStatistics;
import dev.jspirv.vulkan.internal.driver.device.ShaderHandle;
import dev.jspirv.vulkan.internal.rewrite.OffsetWorkgroupIds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageRequiredSubgroupSizeCreateInfo;

/**
 * A kernel's pipelines. There is nearly always one; others are compiled when a dispatch needs what
 * Vulkan cannot give the module as it is.
 */
final class VulkanPipeline implements Pipeline {
  final PipelineRequest request;
  final int pushBytes;

  /** Present if the module has physical pointers, and the device checks them. */
  final Optional<AddressTable> addresses;

  private final VulkanBackend backend;
  private final StageModule module;
  private final Map<StageModule.Needs, PipelineVariant> variants = new HashMap<>();

  VulkanPipeline(VulkanBackend backend, PipelineRequest request) {
    this.backend = backend;
    this.request = request;
    module = new StageModule(backend.device, backend.addresses, request);
    pushBytes = module.pushBytes;
    addresses = module.addresses;
    module.usualNeeds().ifPresent(needs -> variants.put(needs, compile(needs)));
  }

  PipelineVariant variantFor(List<Command.Bound> bound, boolean split) {
    return variants.computeIfAbsent(module.needsOf(bound, split), this::compile);
  }

  @Override
  public ShaderStage stage() {
    return ShaderStage.COMPUTE;
  }

  @Override
  public void close() {
    backend.queue.whenUnused(() -> variants.values().forEach(PipelineVariant::close));
  }

  /** Compiles once more, since a driver keeps statistics only if it is asked to beforehand. */
  @Override
  public Map<String, Number> statistics() {
    Optional<StageModule.Needs> needs =
        module.usualNeeds().or(() -> variants.keySet().stream().findFirst());
    if (needs.isEmpty() || !backend.device.adapter.flags.contains("pipelineExecutableInfo")) {
      return Map.of();
    }
    PipelineVariant watched = compile(needs.get(), PipelineStatistics.CAPTURE);
    try {
      return PipelineStatistics.of(backend.device, watched.pipeline);
    } finally {
      watched.close();
    }
  }

  private PipelineVariant compile(StageModule.Needs needs) {
    return compile(needs, 0);
  }

  private PipelineVariant compile(StageModule.Needs needs, int flags) {
    LogicalDevice device = backend.device;
    SpirvModule words = module.moduleFor(needs, UnaryOperator.identity());
    return new PipelineVariant(
        device,
        List.of(new PipelineVariant.Stage(request, needs.counts())),
        pushBytes + (needs.split() ? OffsetWorkgroupIds.PUSH_BYTES : 0),
        layout -> {
          try (ShaderHandle shader = new ShaderHandle(device, request, words)) {
            return device.create(
                "compiling " + request.name(),
                (stack, out) -> {
                  var create =
                      VkComputePipelineCreateInfo.calloc(1, stack)
                          .sType$Default()
                          .flags(flags)
                          .layout(layout);
                  shader.describe(create.stage(), stack);
                  fixSubgroups(create.stage(), stack);
                  return VK10.vkCreateComputePipelines(
                      device.handle, backend.cache.handle, create, null, out);
                });
          }
        });
  }

  /**
   * Left alone, a driver may pick another size for each pipeline, and leave subgroups part full.
   */
  private void fixSubgroups(VkPipelineShaderStageCreateInfo stage, MemoryStack stack) {
    if (!request.usesSubgroups()) return;
    LogicalDevice device = backend.device;
    Adapter adapter = device.adapter;
    int size = request.subgroupSize();
    WorkgroupSize workgroup = request.entry().workgroupSize().orElseThrow();
    if (adapter.mostSubgroups > 0) {
      if (workgroup.invocations() > adapter.mostSubgroups * size) {
        throw new DeviceException(
            Reason.LIMIT,
            "%s has more than the %d subgroups of %d that %s allows in a workgroup"
                .formatted(request.name(), adapter.mostSubgroups, size, adapter.info));
      }
      var required =
          VkPipelineShaderStageRequiredSubgroupSizeCreateInfo.calloc(stack).sType$Default();
      stage.pNext(required.requiredSubgroupSize(size).address());
    }
    // From SPIR-V 1.6, a size that is not required may be any that the device has.
    boolean varies =
        adapter.mostSubgroups == 0
            && adapter.smallestSubgroup != adapter.largestSubgroup
            && request.module().version().isAtLeast(1, 6);
    boolean fills = adapter.flags.contains("computeFullSubgroups");
    if (request.fullSubgroups() && (varies || !fills)) {
      throw device.lacks(
          "%s, which %s needs for full subgroups of %d"
              .formatted(
                  fills ? "a required subgroup size" : "computeFullSubgroups",
                  request.name(),
                  size));
    }
    if (fills && workgroup.x() % (varies ? adapter.largestSubgroup : size) == 0) {
      stage.flags(VK13.VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT);
    }
  }
}
