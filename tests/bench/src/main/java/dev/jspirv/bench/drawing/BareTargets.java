package dev.jspirv.bench.drawing;

import dev.jspirv.bench.runtime.BareDevice;
import dev.jspirv.vulkan.ImageShape;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSubpassDependency;
import org.lwjgl.vulkan.VkSubpassDescription;

/**
 * The twin's render pass, as one would write it by hand: images with no other use, optimal layouts,
 * a resolve attachment, and nothing stored that is not needed.
 */
final class BareTargets {
  private static final int COLOR = VK10.VK_FORMAT_R8G8B8A8_UNORM;
  private static final int DEPTH = VK10.VK_FORMAT_D32_SFLOAT;
  private static final int COLOR_LAYOUT = VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
  private static final int DEPTH_LAYOUT = VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;

  final ImageShape shape;
  final long pass;

  /** The colour, the depth and, if those are multisampled, the resolved picture. */
  private final long[] images;

  private final long framebuffer;

  BareTargets(BareDevice bare, long allocator, ImageShape shape, MemoryStack stack) {
    this.shape = shape;
    images = new long[shape.samples() > 1 ? 3 : 2];
    LongBuffer views = stack.mallocLong(images.length);
    var attachments = VkAttachmentDescription.calloc(images.length, stack);
    for (int i = 0; i < images.length; i++) {
      boolean depth = i == 1;
      int samples = i == 2 ? 1 : shape.samples();
      var info =
          VkImageCreateInfo.calloc(stack)
              .sType$Default()
              .imageType(VK10.VK_IMAGE_TYPE_2D)
              .format(depth ? DEPTH : COLOR)
              .mipLevels(1)
              .arrayLayers(1)
              .samples(samples)
              .usage(
                  depth
                      ? VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                      : VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                          | VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
      info.extent().set(shape.width(), shape.height(), 1);
      PointerBuffer memory = PointerBuffer.allocateDirect(1);
      var place =
          VmaAllocationCreateInfo.calloc(stack).usage(Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
      images[i] =
          bare.create(
              out -> Vma.vmaCreateImage(allocator, info, place, out, memory, null),
              (device, image, unused) -> Vma.vmaDestroyImage(allocator, image, memory.get(0)));
      var view =
          VkImageViewCreateInfo.calloc(stack)
              .sType$Default()
              .image(images[i])
              .viewType(VK10.VK_IMAGE_VIEW_TYPE_2D)
              .format(info.format());
      view.subresourceRange()
          .set(depth ? VK10.VK_IMAGE_ASPECT_DEPTH_BIT : VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
      views.put(
          i,
          bare.create(
              out -> VK10.vkCreateImageView(bare.device, view, null, out),
              VK10::vkDestroyImageView));
      boolean shown = !depth && samples == 1;
      attachments
          .get(i)
          .format(info.format())
          .samples(samples)
          .loadOp(i == 2 ? VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE : VK10.VK_ATTACHMENT_LOAD_OP_CLEAR)
          .storeOp(
              shown ? VK10.VK_ATTACHMENT_STORE_OP_STORE : VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE)
          .finalLayout(
              shown
                  ? VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL
                  : depth ? DEPTH_LAYOUT : COLOR_LAYOUT);
    }
    var subpass =
        VkSubpassDescription.calloc(1, stack)
            .colorAttachmentCount(1)
            .pColorAttachments(VkAttachmentReference.calloc(1, stack).layout(COLOR_LAYOUT))
            .pDepthStencilAttachment(VkAttachmentReference.calloc(stack).set(1, DEPTH_LAYOUT));
    if (images.length == 3) {
      subpass.pResolveAttachments(
          VkAttachmentReference.calloc(1, stack).attachment(2).layout(COLOR_LAYOUT));
    }
    int stages =
        VK10.VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT
            | VK10.VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT
            | VK10.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
    int writes =
        VK10.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT
            | VK10.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT;
    var dependencies = VkSubpassDependency.calloc(2, stack);
    dependencies
        .get(0)
        .set(
            VK10.VK_SUBPASS_EXTERNAL,
            0,
            stages | VK10.VK_PIPELINE_STAGE_TRANSFER_BIT,
            stages,
            writes,
            writes,
            0);
    dependencies
        .get(1)
        .set(
            0,
            VK10.VK_SUBPASS_EXTERNAL,
            stages,
            VK10.VK_PIPELINE_STAGE_TRANSFER_BIT,
            writes,
            VK10.VK_ACCESS_TRANSFER_READ_BIT,
            0);
    var passInfo =
        VkRenderPassCreateInfo.calloc(stack)
            .sType$Default()
            .pAttachments(attachments)
            .pSubpasses(subpass)
            .pDependencies(dependencies);
    pass =
        bare.create(
            out -> VK10.vkCreateRenderPass(bare.device, passInfo, null, out),
            VK10::vkDestroyRenderPass);
    var frameInfo =
        VkFramebufferCreateInfo.calloc(stack)
            .sType$Default()
            .renderPass(pass)
            .pAttachments(views)
            .width(shape.width())
            .height(shape.height())
            .layers(1);
    framebuffer =
        bare.create(
            out -> VK10.vkCreateFramebuffer(bare.device, frameInfo, null, out),
            VK10::vkDestroyFramebuffer);
  }

  void begin(VkCommandBuffer commands, MemoryStack stack) {
    var clears = VkClearValue.calloc(2, stack);
    clears.get(0).color().float32(stack.floats(0.03f, 0.035f, 0.07f, 1));
    clears.get(1).depthStencil().depth(1);
    var begin =
        VkRenderPassBeginInfo.calloc(stack)
            .sType$Default()
            .renderPass(pass)
            .framebuffer(framebuffer)
            .pClearValues(clears);
    begin.renderArea().extent().set(shape.width(), shape.height());
    VK10.vkCmdBeginRenderPass(commands, begin, VK10.VK_SUBPASS_CONTENTS_INLINE);
  }

  void copyPicture(VkCommandBuffer commands, long buffer, MemoryStack stack) {
    var region = VkBufferImageCopy.calloc(1, stack);
    region.imageSubresource().set(VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
    region.imageExtent().set(shape.width(), shape.height(), 1);
    VK10.vkCmdCopyImageToBuffer(
        commands,
        images[images.length == 3 ? 2 : 0],
        VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
        buffer,
        region);
  }
}
