package dev.jspirv.vulkan.internal.driver.graphics;

import dev.jspirv.vulkan.Blend;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.DrawState;
import dev.jspirv.vulkan.internal.backend.Texture;
import dev.jspirv.vulkan.internal.driver.device.Adapter;
import dev.jspirv.vulkan.internal.driver.device.Formats;
import dev.jspirv.vulkan.internal.inspect.LocationSlot;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/**
 * All that a graphics pipeline has besides its shaders. Each attribute has a vertex binding of its
 * own, and the viewport and the scissor are dynamic.
 */
public record FixedFunctions(
    List<Input> inputs,
    DrawState.Primitives primitives,
    DrawState.Depth depth,
    List<Output> outputs,
    RenderPassCache.Attachments attachments) {
  /** An attribute, with its VkFormat. */
  record Input(int location, int format, int stride, boolean perInstance) {}

  /** A colour target, with the channels that are written. */
  record Output(Blend blend, int mask) {}

  /**
   * {@code written} are the fragment shader's outputs. Vulkan leaves other channels undefined, so
   * they are masked.
   */
  public static FixedFunctions of(Command.Draw draw, List<LocationSlot> written, Adapter adapter) {
    List<Input> inputs =
        draw.geometry().attributes().stream()
            .map(
                given ->
                    new Input(
                        given.location(),
                        Formats.ofAttribute(given.format(), given.channels()),
                        given.stride(),
                        given.perInstance()))
            .toList();
    List<Output> outputs = new ArrayList<>();
    for (Texture target : draw.targets().colors()) {
      int mask = 0;
      for (LocationSlot slot : written) {
        if (slot.location() == outputs.size() && slot.variable().isUsed()) mask |= slot.mask();
      }
      // Channels that the format lacks are set, so that more targets are alike.
      int absent = 0xF << target.format().channels() & 0xF;
      outputs.add(new Output(draw.state().blendOf(outputs.size()), mask | absent));
    }
    return new FixedFunctions(
        inputs,
        draw.state().primitives(),
        draw.state().depth(),
        outputs,
        RenderPassCache.Attachments.of(draw.targets(), adapter));
  }

  public void describe(VkGraphicsPipelineCreateInfo create, MemoryStack stack) {
    create
        .pVertexInputState(vertexInput(stack))
        .pInputAssemblyState(
            VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                .sType$Default()
                .topology(topology()))
        .pViewportState(
            VkPipelineViewportStateCreateInfo.calloc(stack)
                .sType$Default()
                .viewportCount(1)
                .scissorCount(1))
        .pRasterizationState(rasterization(stack))
        .pMultisampleState(
            VkPipelineMultisampleStateCreateInfo.calloc(stack)
                .sType$Default()
                .rasterizationSamples(attachments.samples()))
        .pDepthStencilState(
            VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                .sType$Default()
                .depthTestEnable(attachments.hasDepth())
                .depthWriteEnable(depth.writes())
                .depthCompareOp(compareOp(depth.test())))
        .pColorBlendState(blending(stack))
        .pDynamicState(
            VkPipelineDynamicStateCreateInfo.calloc(stack)
                .sType$Default()
                .pDynamicStates(
                    stack.ints(VK10.VK_DYNAMIC_STATE_VIEWPORT, VK10.VK_DYNAMIC_STATE_SCISSOR)));
  }

  public static int compareOp(DepthTest test) {
    return switch (test) {
      case NEVER -> VK10.VK_COMPARE_OP_NEVER;
      case LESS -> VK10.VK_COMPARE_OP_LESS;
      case EQUAL -> VK10.VK_COMPARE_OP_EQUAL;
      case LESS_OR_EQUAL -> VK10.VK_COMPARE_OP_LESS_OR_EQUAL;
      case GREATER -> VK10.VK_COMPARE_OP_GREATER;
      case NOT_EQUAL -> VK10.VK_COMPARE_OP_NOT_EQUAL;
      case GREATER_OR_EQUAL -> VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
      case ALWAYS -> VK10.VK_COMPARE_OP_ALWAYS;
    };
  }

  private VkPipelineVertexInputStateCreateInfo vertexInput(MemoryStack stack) {
    var bindings = VkVertexInputBindingDescription.calloc(inputs.size(), stack);
    var attributes = VkVertexInputAttributeDescription.calloc(inputs.size(), stack);
    for (int i = 0; i < inputs.size(); i++) {
      Input input = inputs.get(i);
      bindings
          .get(i)
          .set(
              i,
              input.stride,
              input.perInstance
                  ? VK10.VK_VERTEX_INPUT_RATE_INSTANCE
                  : VK10.VK_VERTEX_INPUT_RATE_VERTEX);
      attributes.get(i).set(input.location, i, input.format, 0);
    }
    return VkPipelineVertexInputStateCreateInfo.calloc(stack)
        .sType$Default()
        .pVertexBindingDescriptions(bindings)
        .pVertexAttributeDescriptions(attributes);
  }

  private int topology() {
    return switch (primitives.topology()) {
      case TRIANGLES -> VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
      case TRIANGLE_STRIP -> VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
      case TRIANGLE_FAN -> VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_FAN;
      case LINES -> VK10.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
      case LINE_STRIP -> VK10.VK_PRIMITIVE_TOPOLOGY_LINE_STRIP;
      case POINTS -> VK10.VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
    };
  }

  private VkPipelineRasterizationStateCreateInfo rasterization(MemoryStack stack) {
    int culled =
        switch (primitives.culling()) {
          case NONE -> VK10.VK_CULL_MODE_NONE;
          case BACK -> VK10.VK_CULL_MODE_BACK_BIT;
          case FRONT -> VK10.VK_CULL_MODE_FRONT_BIT;
        };
    DrawState.Bias bias = depth.bias();
    return VkPipelineRasterizationStateCreateInfo.calloc(stack)
        .sType$Default()
        .cullMode(culled)
        .frontFace(
            primitives.clockwiseFronts()
                ? VK10.VK_FRONT_FACE_CLOCKWISE
                : VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE)
        .depthClampEnable(depth.clamps())
        .depthBiasEnable(!bias.equals(DrawState.Bias.NONE))
        .depthBiasConstantFactor(bias.steps())
        .depthBiasSlopeFactor(bias.slope())
        .depthBiasClamp(bias.limit())
        .lineWidth(1);
  }

  private VkPipelineColorBlendStateCreateInfo blending(MemoryStack stack) {
    var states =
        VkPipelineColorBlendAttachmentState.calloc(
            outputs.size() + (attachments.padded() ? 1 : 0), stack);
    for (int i = 0; i < outputs.size(); i++) {
      Blend blend = outputs.get(i).blend;
      states
          .get(i)
          .set(
              !blend.equals(Blend.NONE),
              factor(blend.color().source()),
              factor(blend.color().target()),
              operation(blend.color().operation()),
              factor(blend.alpha().source()),
              factor(blend.alpha().target()),
              operation(blend.alpha().operation()),
              outputs.get(i).mask);
    }
    // Without independentBlend, even the attachment that is not used must have the same state.
    if (attachments.padded()) states.get(outputs.size()).set(states.get(0));
    return VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default().pAttachments(states);
  }

  private static int factor(Blend.Factor factor) {
    return switch (factor) {
      case ZERO -> VK10.VK_BLEND_FACTOR_ZERO;
      case ONE -> VK10.VK_BLEND_FACTOR_ONE;
      case SOURCE_COLOR -> VK10.VK_BLEND_FACTOR_SRC_COLOR;
      case ONE_MINUS_SOURCE_COLOR -> VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
      case TARGET_COLOR -> VK10.VK_BLEND_FACTOR_DST_COLOR;
      case ONE_MINUS_TARGET_COLOR -> VK10.VK_BLEND_FACTOR_ONE_MINUS_DST_COLOR;
      case SOURCE_ALPHA -> VK10.VK_BLEND_FACTOR_SRC_ALPHA;
      case ONE_MINUS_SOURCE_ALPHA -> VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
      case TARGET_ALPHA -> VK10.VK_BLEND_FACTOR_DST_ALPHA;
      case ONE_MINUS_TARGET_ALPHA -> VK10.VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA;
    };
  }

  private static int operation(Blend.Operation operation) {
    return switch (operation) {
      case ADD -> VK10.VK_BLEND_OP_ADD;
      case SUBTRACT -> VK10.VK_BLEND_OP_SUBTRACT;
      case REVERSE_SUBTRACT -> VK10.VK_BLEND_OP_REVERSE_SUBTRACT;
      case MIN -> VK10.VK_BLEND_OP_MIN;
      case MAX -> VK10.VK_BLEND_OP_MAX;
    };
  }
}
