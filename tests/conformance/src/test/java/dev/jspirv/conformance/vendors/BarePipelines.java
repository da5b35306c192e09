package dev.jspirv.conformance.vendors;

import dev.jspirv.spirv.ShaderPair;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.PipelineReflection;
import dev.jspirv.spirv.reflect.StageVariable;
import dev.jspirv.vulkan.VulkanHandles;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.ToIntFunction;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/**
 * Builds a graphics pipeline from reflection alone, as an engine would. The runtime builds its own
 * only for a draw, and a null device has no memory for targets. Nothing is destroyed.
 */
final class BarePipelines {
  private final VkDevice device;

  BarePipelines(VulkanHandles handles) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var application = VkApplicationInfo.calloc(stack).apiVersion(handles.apiVersion());
      var instance =
          new VkInstance(
              handles.instance(), VkInstanceCreateInfo.calloc(stack).pApplicationInfo(application));
      device =
          new VkDevice(
              handles.device(),
              new VkPhysicalDevice(handles.physicalDevice(), instance),
              VkDeviceCreateInfo.calloc(stack));
    }
  }

  void build(ShaderPair shaders) {
    PipelineReflection needs = PipelineReflection.of(shaders);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
      stages.get(0).stage(VK10.VK_SHADER_STAGE_VERTEX_BIT).module(shader(shaders.vertex(), stack));
      stages
          .get(1)
          .stage(VK10.VK_SHADER_STAGE_FRAGMENT_BIT)
          .module(shader(shaders.fragment(), stack));
      stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")));
      var blends = VkPipelineColorBlendAttachmentState.calloc(needs.outputs().size(), stack);
      blends.forEach(blend -> blend.colorWriteMask(0xF));
      var create =
          VkGraphicsPipelineCreateInfo.calloc(1, stack)
              .sType$Default()
              .pStages(stages)
              .pVertexInputState(vertices(needs.inputs(), stack))
              .pInputAssemblyState(
                  VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .topology(VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
              .pViewportState(
                  VkPipelineViewportStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .viewportCount(1)
                      .scissorCount(1))
              .pRasterizationState(
                  VkPipelineRasterizationStateCreateInfo.calloc(stack).sType$Default().lineWidth(1))
              .pMultisampleState(
                  VkPipelineMultisampleStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .rasterizationSamples(1))
              .pColorBlendState(
                  VkPipelineColorBlendStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .pAttachments(blends))
              .pDynamicState(
                  VkPipelineDynamicStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .pDynamicStates(
                          stack.ints(
                              VK10.VK_DYNAMIC_STATE_VIEWPORT, VK10.VK_DYNAMIC_STATE_SCISSOR)))
              .layout(layout(needs, stack));
      // RADV takes the formats in place of a render pass, though dynamicRendering was not enabled.
      int[] formats = needs.outputs().stream().mapToInt(BarePipelines::formatOf).toArray();
      create.pNext(
          VkPipelineRenderingCreateInfo.calloc(stack)
              .sType$Default()
              .pColorAttachmentFormats(stack.ints(formats)));
      made(out -> VK10.vkCreateGraphicsPipelines(device, 0, create, null, out));
    }
  }

  private long shader(SpirvSource source, MemoryStack stack) {
    byte[] bytes = source.module().toBytes();
    var create = VkShaderModuleCreateInfo.calloc(stack).sType$Default();
    ByteBuffer code = MemoryUtil.memAlloc(bytes.length).put(0, bytes);
    return made(out -> VK10.vkCreateShaderModule(device, create.pCode(code), null, out));
  }

  private static VkPipelineVertexInputStateCreateInfo vertices(
      List<StageVariable> inputs, MemoryStack stack) {
    var attributes = VkVertexInputAttributeDescription.calloc(inputs.size(), stack);
    for (int i = 0; i < inputs.size(); i++) {
      attributes.get(i).set(inputs.get(i).location(), 0, formatOf(inputs.get(i)), 16 * i);
    }
    return VkPipelineVertexInputStateCreateInfo.calloc(stack)
        .sType$Default()
        .pVertexBindingDescriptions(
            VkVertexInputBindingDescription.calloc(1, stack).stride(16 * inputs.size()))
        .pVertexAttributeDescriptions(attributes);
  }

  private static int formatOf(StageVariable variable) {
    DataType.Scalar scalar =
        variable.type() instanceof DataType.Vector vector
            ? vector.component()
            : (DataType.Scalar) variable.type();
    return switch (scalar.kind()) {
      case SIGNED -> VK10.VK_FORMAT_R32G32B32A32_SINT;
      case UNSIGNED -> VK10.VK_FORMAT_R32G32B32A32_UINT;
      default -> VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
    };
  }

  private long layout(PipelineReflection needs, MemoryStack stack) {
    long[] sets =
        new long
            [needs.descriptors().isEmpty() ? 0 : needs.descriptors().getLast().binding().set() + 1];
    for (int set = 0; set < sets.length; set++) {
      var slots = VkDescriptorSetLayoutBinding.calloc(needs.descriptors().size(), stack);
      for (PipelineReflection.Descriptor each : needs.descriptors()) {
        if (each.binding().set() != set) continue;
        slots
            .get()
            .binding(each.binding().binding())
            .descriptorType(each.descriptorType())
            .descriptorCount(each.binding().count())
            .stageFlags(each.stageFlags());
      }
      var create =
          VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(slots.flip());
      sets[set] = made(out -> VK10.vkCreateDescriptorSetLayout(device, create, null, out));
    }
    var create =
        VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(stack.longs(sets));
    needs
        .pushConstantRange()
        .ifPresent(
            range ->
                create.pPushConstantRanges(
                    VkPushConstantRange.calloc(1, stack)
                        .stageFlags(range.stageFlags())
                        .offset(range.offset())
                        .size(range.size())));
    return made(out -> VK10.vkCreatePipelineLayout(device, create, null, out));
  }

  private static long made(ToIntFunction<long[]> call) {
    long[] out = new long[1];
    int result = call.applyAsInt(out);
    if (result != VK10.VK_SUCCESS) throw new IllegalStateException("VkResult " + result);
    return out[0];
  }
}
