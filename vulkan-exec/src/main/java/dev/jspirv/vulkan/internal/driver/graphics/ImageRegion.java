package dev.jspirv.vulkan.internal.driver.graphics;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.internal.driver.device.Formats;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.util.Collections;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageResolve;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkOffset3D;

/**
 * Some levels and layers of a VkImage, and the commands on them. An image rests in the general
 * layout, which suits every use; only a render pass changes that, and changes it back.
 *
 * @param shape that of the region, which starts at {@code level} and {@code layer} of the image
 */
public record ImageRegion(long image, TexelFormat format, ImageShape shape, int level, int layer) {
  public static final int LAYOUT = VK10.VK_IMAGE_LAYOUT_GENERAL;

  public long createView(LogicalDevice device) {
    int type =
        switch (shape.kind()) {
          case LINE -> VK10.VK_IMAGE_VIEW_TYPE_1D;
          case PLANE -> VK10.VK_IMAGE_VIEW_TYPE_2D;
          case LAYERS -> VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY;
          case VOLUME -> VK10.VK_IMAGE_VIEW_TYPE_3D;
          case CUBE -> VK10.VK_IMAGE_VIEW_TYPE_CUBE;
          case CUBES -> VK10.VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
        };
    return device.create(
        "vkCreateImageView",
        (stack, out) -> {
          var create =
              VkImageViewCreateInfo.calloc(stack).sType$Default().image(image).viewType(type);
          create.format(Formats.of(format)).subresourceRange(everything(stack));
          return VK10.vkCreateImageView(device.handle, create, null, out);
        });
  }

  /** Gives a new image its layout and its first contents. */
  public void initialize(VkCommandBuffer commands) {
    try (MemoryStack stack = stackPush()) {
      var barrier =
          layoutBarrier(VK10.VK_IMAGE_LAYOUT_UNDEFINED, LAYOUT, stack)
              .dstAccessMask(VK10.VK_ACCESS_TRANSFER_WRITE_BIT);
      int transfer = VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
      VK10.vkCmdPipelineBarrier(commands, transfer, transfer, 0, null, null, barrier);
    }
    clear(commands, Collections.nCopies(4, format.isDepth() ? 1.0 : 0.0));
  }

  /** Keeps the texels, and orders all work on them before it with all after it. */
  public void changeLayout(VkCommandBuffer commands, int from, int to) {
    if (from == to) return;
    try (MemoryStack stack = stackPush()) {
      var barrier =
          layoutBarrier(from, to, stack)
              .srcAccessMask(VK10.VK_ACCESS_MEMORY_WRITE_BIT)
              .dstAccessMask(VK10.VK_ACCESS_MEMORY_READ_BIT | VK10.VK_ACCESS_MEMORY_WRITE_BIT);
      int all = VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
      VK10.vkCmdPipelineBarrier(commands, all, all, 0, null, null, barrier);
    }
  }

  private VkImageMemoryBarrier.Buffer layoutBarrier(int from, int to, MemoryStack stack) {
    return VkImageMemoryBarrier.calloc(1, stack)
        .sType$Default()
        .oldLayout(from)
        .newLayout(to)
        .srcQueueFamilyIndex(VK10.VK_QUEUE_FAMILY_IGNORED)
        .dstQueueFamilyIndex(VK10.VK_QUEUE_FAMILY_IGNORED)
        .image(image)
        .subresourceRange(everything(stack));
  }

  public void clear(VkCommandBuffer commands, List<Double> channels) {
    try (MemoryStack stack = stackPush()) {
      VkClearValue value = VkClearValue.calloc(stack);
      describe(format, channels, value);
      if (format.isDepth()) {
        VK10.vkCmdClearDepthStencilImage(
            commands, image, LAYOUT, value.depthStencil(), everything(stack));
      } else VK10.vkCmdClearColorImage(commands, image, LAYOUT, value.color(), everything(stack));
    }
  }

  public void copyFrom(VkCommandBuffer commands, long buffer, long offset) {
    try (MemoryStack stack = stackPush()) {
      VK10.vkCmdCopyBufferToImage(commands, buffer, image, LAYOUT, firstLevel(offset, stack));
    }
  }

  public void copyTo(VkCommandBuffer commands, long buffer, long offset) {
    try (MemoryStack stack = stackPush()) {
      VK10.vkCmdCopyImageToBuffer(commands, image, LAYOUT, buffer, firstLevel(offset, stack));
    }
  }

  public void copyTo(VkCommandBuffer commands, ImageRegion target) {
    try (MemoryStack stack = stackPush()) {
      var regions = VkImageCopy.calloc(shape.levels(), stack);
      for (int i = 0; i < shape.levels(); i++) {
        layersOf(i, regions.get(i).srcSubresource());
        target.layersOf(i, regions.get(i).dstSubresource());
        size(shape.level(i), regions.get(i).extent());
      }
      VK10.vkCmdCopyImage(commands, image, LAYOUT, target.image, LAYOUT, regions);
    }
  }

  public void resolveTo(VkCommandBuffer commands, ImageRegion target) {
    try (MemoryStack stack = stackPush()) {
      var region = VkImageResolve.calloc(1, stack);
      layersOf(0, region.srcSubresource());
      target.layersOf(0, region.dstSubresource());
      size(shape, region.extent());
      VK10.vkCmdResolveImage(commands, image, LAYOUT, target.image, LAYOUT, region);
    }
  }

  /** Makes one level from the one before it. */
  public void downsample(VkCommandBuffer commands, int to) {
    try (MemoryStack stack = stackPush()) {
      var region = VkImageBlit.calloc(1, stack);
      layersOf(to - 1, region.srcSubresource());
      layersOf(to, region.dstSubresource());
      corner(shape.level(to - 1), region.srcOffsets(1));
      corner(shape.level(to), region.dstOffsets(1));
      VK10.vkCmdBlitImage(commands, image, LAYOUT, image, LAYOUT, region, VK10.VK_FILTER_LINEAR);
    }
  }

  static void describe(TexelFormat format, List<Double> channels, VkClearValue value) {
    if (format.isDepth()) {
      value.depthStencil().depth(channels.getFirst().floatValue());
      return;
    }
    for (int i = 0; i < channels.size(); i++) {
      if (format.isInteger()) value.color().int32(i, (int) channels.get(i).longValue());
      else value.color().float32(i, channels.get(i).floatValue());
    }
  }

  static void size(ImageShape shape, VkExtent3D extent) {
    extent.set(shape.width(), shape.height(), shape.depth() / shape.layers());
  }

  private static void corner(ImageShape shape, VkOffset3D offset) {
    offset.set(shape.width(), shape.height(), shape.depth() / shape.layers());
  }

  private VkImageSubresourceRange everything(MemoryStack stack) {
    return VkImageSubresourceRange.calloc(stack)
        .set(aspect(), level, shape.levels(), layer, shape.layers());
  }

  private VkBufferImageCopy.Buffer firstLevel(long offset, MemoryStack stack) {
    var region = VkBufferImageCopy.calloc(1, stack).bufferOffset(offset);
    layersOf(0, region.imageSubresource());
    size(shape, region.imageExtent());
    return region;
  }

  private void layersOf(int ownLevel, VkImageSubresourceLayers subresource) {
    subresource.set(aspect(), level + ownLevel, layer, shape.layers());
  }

  private int aspect() {
    return format.isDepth() ? VK10.VK_IMAGE_ASPECT_DEPTH_BIT : VK10.VK_IMAGE_ASPECT_COLOR_BIT;
  }
}
