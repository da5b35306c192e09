package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.SpecConstant;
import dev.jspirv.spirv.reflect.WorkgroupSize;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.driver.device.Adapter;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import dev.jspirv.vulkan.internal.driver.device.StageFlags;
import dev.jspirv.vulkan.internal.tools.Natives;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageRequiredSubgroupSizeCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** A VkPipeline with its layout. */
final class PipelineVariant {
  final List<SetLayout> sets = new ArrayList<>();
  final StageFlags flags;
  long layout;
  long pipeline;

  private final LogicalDevice device;

  /** {@code counts} has the number of descriptors for each of the entry point's bindings. */
  PipelineVariant(
      VulkanBackend backend,
      VulkanPipeline source,
      SpirvModule module,
      List<Integer> counts,
      int pushBytes) {
    device = backend.device;
    flags = StageFlags.of(source.stage());
    try {
      layOut(source, counts, pushBytes);
      pipeline = Natives.withWords(module, words -> compile(words, source, backend.cache.handle));
      device.requireWell();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  void close() {
    VK10.vkDestroyPipeline(device.handle, pipeline, null);
    VK10.vkDestroyPipelineLayout(device.handle, layout, null);
    sets.forEach(SetLayout::close);
  }

  private void layOut(VulkanPipeline source, List<Integer> counts, int pushBytes) {
    List<Binding> bindings = source.entry.bindings();
    DescriptorLimits limits = new DescriptorLimits(source.request.name(), device.adapter);
    List<List<SetLayout.Slot>> slots = new ArrayList<>();
    for (int i = 0; i < bindings.size(); i++) {
      Binding binding = bindings.get(i);
      limits.add(binding, counts.get(i));
      while (slots.size() <= binding.set()) slots.add(new ArrayList<>());
      slots
          .get(binding.set())
          .add(
              new SetLayout.Slot(
                  binding.binding(), SetLayout.typeOf(binding.kind()), counts.get(i)));
    }
    limits.check();
    for (List<SetLayout.Slot> set : slots) {
      sets.add(new SetLayout(device, flags.shaderStage(), set));
    }
    layout =
        device.create(
            "vkCreatePipelineLayout",
            (stack, out) -> {
              LongBuffer handles =
                  stack.longs(sets.stream().mapToLong(set -> set.handle).toArray());
              var create =
                  VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(handles);
              if (pushBytes > 0) {
                create.pPushConstantRanges(
                    VkPushConstantRange.calloc(1, stack)
                        .stageFlags(flags.shaderStage())
                        .size(pushBytes));
              }
              return VK10.vkCreatePipelineLayout(device.handle, create, null, out);
            });
  }

  private long compile(IntBuffer words, VulkanPipeline source, long cache) {
    long shader =
        device.create(
            "vkCreateShaderModule",
            (stack, out) -> {
              var create =
                  VkShaderModuleCreateInfo.calloc(stack)
                      .sType$Default()
                      .pCode(MemoryUtil.memByteBuffer(words));
              return VK10.vkCreateShaderModule(device.handle, create, null, out);
            });
    PipelineRequest request = source.request;
    // A name or a list of constants can be longer than LWJGL's stack.
    ByteBuffer name = MemoryUtil.memUTF8(request.entry().name());
    ByteBuffer values = MemoryUtil.memCalloc(Long.BYTES * request.constants().size() + 1);
    try (var entries = VkSpecializationMapEntry.calloc(request.constants().size() + 1)) {
      return device.create(
          "compiling " + request.name(),
          (stack, out) -> {
            var create =
                VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
            VkPipelineShaderStageCreateInfo stage =
                create
                    .stage()
                    .sType$Default()
                    .stage(flags.shaderStage())
                    .module(shader)
                    .pName(name);
            if (!request.constants().isEmpty()) {
              specialize(request, entries, values);
              stage.pSpecializationInfo(VkSpecializationInfo.calloc(stack).set(entries, values));
            }
            fixSubgroups(stage, source, stack);
            return VK10.vkCreateComputePipelines(device.handle, cache, create, null, out);
          });
    } finally {
      MemoryUtil.memFree(values);
      MemoryUtil.memFree(name);
      VK10.vkDestroyShaderModule(device.handle, shader, null);
    }
  }

  private static void specialize(
      PipelineRequest request, VkSpecializationMapEntry.Buffer entries, ByteBuffer values) {
    Set<Integer> seen = new HashSet<>();
    for (SpecConstant constant : request.reflection().specConstants()) {
      Long bits = request.constants().get(constant.specId());
      if (bits == null || !seen.add(constant.specId())) continue;
      entries.get().set(constant.specId(), values.position(), constant.type().size());
      values.putLong(bits);
    }
    entries.flip();
    values.flip();
  }

  /**
   * Left alone, a driver may pick another size for each pipeline, and leave subgroups part full.
   */
  private void fixSubgroups(
      VkPipelineShaderStageCreateInfo stage, VulkanPipeline source, MemoryStack stack) {
    if (!source.request.usesSubgroups()) return;
    Adapter adapter = device.adapter;
    int size = source.request.subgroupSize();
    WorkgroupSize workgroup = source.entry.workgroupSize().orElseThrow();
    if (adapter.mostSubgroups > 0) {
      if (workgroup.invocations() > adapter.mostSubgroups * size) {
        throw new DeviceException(
            Reason.LIMIT,
            "%s has more than the %d subgroups of %d that %s allows in a workgroup"
                .formatted(source.request.name(), adapter.mostSubgroups, size, adapter.info));
      }
      var required =
          VkPipelineShaderStageRequiredSubgroupSizeCreateInfo.calloc(stack).sType$Default();
      stage.pNext(required.requiredSubgroupSize(size).address());
    }
    // From SPIR-V 1.6, a size that is not required may be any that the device has.
    boolean varies =
        adapter.mostSubgroups == 0
            && adapter.smallestSubgroup != adapter.largestSubgroup
            && source.request.module().version().isAtLeast(1, 6);
    boolean fills = adapter.flags.contains("computeFullSubgroups");
    if (source.request.fullSubgroups() && (varies || !fills)) {
      throw device.lacks(
          "%s, which %s needs for full subgroups of %d"
              .formatted(
                  fills ? "a required subgroup size" : "computeFullSubgroups",
                  source.request.name(),
                  size));
    }
    if (fills && workgroup.x() % (varies ? adapter.largestSubgroup : size) == 0) {
      stage.flags(VK13.VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT);
    }
  }
}
