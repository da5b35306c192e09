package dev.jspirv.vulkan.internal.driver.graphics;

import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.internal.backend.Targets;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.util.List;
import java.util.Map;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;

/** The targets of some draws, with a render pass that starts by clearing some of them. */
public final class Framebuffer {
  private final LogicalDevice device;
  private final VkRenderPassBeginInfo begin;
  private final VkClearValue.Buffer values;
  private final long handle;

  /**
   * Makes the VkFramebuffer.
   *
   * @param views one for each of {@link Targets#all}
   * @param clears the channels of each target that is cleared, by its index among those
   */
  public Framebuffer(
      LogicalDevice device,
      RenderPassCache passes,
      Targets targets,
      long[] views,
      Map<Integer, List<Double>> clears) {
    this.device = device;
    var attachments = RenderPassCache.Attachments.of(targets, device.adapter);
    ImageShape shape = targets.shape();
    long pass = passes.get(attachments, clears.keySet());
    handle =
        device.create(
            "vkCreateFramebuffer",
            (stack, out) -> {
              var create =
                  VkFramebufferCreateInfo.calloc(stack)
                      .sType$Default()
                      .renderPass(pass)
                      .pAttachments(stack.longs(views));
              create.width(shape.width()).height(shape.height()).layers(1);
              return VK10.vkCreateFramebuffer(device.handle, create, null, out);
            });
    values = VkClearValue.calloc(views.length);
    clears.forEach(
        (index, channels) ->
            ImageRegion.describe(attachments.formats().get(index), channels, values.get(index)));
    begin =
        VkRenderPassBeginInfo.calloc()
            .sType$Default()
            .renderPass(pass)
            .framebuffer(handle)
            .pClearValues(clears.isEmpty() ? null : values);
    begin.renderArea().extent().set(shape.width(), shape.height());
  }

  public void begin(VkCommandBuffer commands) {
    VK10.vkCmdBeginRenderPass(commands, begin, VK10.VK_SUBPASS_CONTENTS_INLINE);
  }

  /** Once no work uses it. */
  public void close() {
    VK10.vkDestroyFramebuffer(device.handle, handle, null);
    begin.free();
    values.free();
  }
}
