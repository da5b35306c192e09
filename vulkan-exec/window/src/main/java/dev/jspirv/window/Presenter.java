package dev.jspirv.window;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.DeviceImage;
import java.util.Optional;
import java.util.OptionalInt;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkSubmitInfo;

/** Stretches images onto a surface. Its caller holds the device's queue. */
final class Presenter {
  private final Surface surface;
  private final long pool;
  private final long fence;
  private final VkCommandBuffer commands;
  private Optional<Swapchain> swapchain = Optional.empty();

  private volatile boolean open = true;

  Presenter(Surface surface) {
    this.surface = surface;
    try (MemoryStack stack = stackPush()) {
      var poolInfo =
          VkCommandPoolCreateInfo.calloc(stack)
              .sType$Default()
              .queueFamilyIndex(surface.queueFamily);
      pool = surface.create(out -> VK10.vkCreateCommandPool(surface.device, poolInfo, null, out));
      var fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
      fence = surface.create(out -> VK10.vkCreateFence(surface.device, fenceInfo, null, out));
      var allocate =
          VkCommandBufferAllocateInfo.calloc(stack)
              .sType$Default()
              .commandPool(pool)
              .commandBufferCount(1);
      PointerBuffer out = stack.mallocPointer(1);
      surface.check(VK10.vkAllocateCommandBuffers(surface.device, allocate, out));
      commands = new VkCommandBuffer(out.get(0), surface.device);
    }
  }

  /** Leaves the frame out if the window has no image to give. */
  void present(DeviceImage picture, boolean smooth, Swapchain.Request request) {
    if (swapchain.isEmpty() || !swapchain.get().serves(request)) {
      closeSwapchain();
      swapchain = Swapchain.create(surface, request);
      if (swapchain.isEmpty()) return;
    }
    Swapchain chain = swapchain.get();
    OptionalInt index = chain.acquire(fence);
    if (index.isEmpty()) return;
    try (MemoryStack stack = stackPush()) {
      surface.check(VK10.vkResetCommandPool(surface.device, pool, 0));
      surface.check(
          VK10.vkBeginCommandBuffer(
              commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
      long target = chain.images[index.getAsInt()];
      int written = VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
      changeLayout(target, VK10.VK_IMAGE_LAYOUT_UNDEFINED, written, stack);
      var region = VkImageBlit.calloc(1, stack);
      region.srcSubresource().aspectMask(VK10.VK_IMAGE_ASPECT_COLOR_BIT).layerCount(1);
      region.dstSubresource().set(region.srcSubresource());
      region.srcOffsets(1).set(picture.width(), picture.height(), 1);
      region.dstOffsets(1).set(chain.width, chain.height, 1);
      VK10.vkCmdBlitImage(
          commands,
          picture.handle(),
          VK10.VK_IMAGE_LAYOUT_GENERAL,
          target,
          written,
          region,
          smooth ? VK10.VK_FILTER_LINEAR : VK10.VK_FILTER_NEAREST);
      changeLayout(target, written, KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR, stack);
      surface.check(VK10.vkEndCommandBuffer(commands));
      var submit =
          VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
      surface.check(VK10.vkQueueSubmit(surface.queue, submit, 0));
      surface.check(VK10.vkQueueWaitIdle(surface.queue));
    }
    chain.present(index.getAsInt());
  }

  /** It also orders all other work on either side of it. */
  private void changeLayout(long image, int from, int to, MemoryStack stack) {
    int writes = VK10.VK_ACCESS_MEMORY_WRITE_BIT;
    int accesses = writes | VK10.VK_ACCESS_MEMORY_READ_BIT;
    var memory =
        VkMemoryBarrier.calloc(1, stack)
            .sType$Default()
            .srcAccessMask(writes)
            .dstAccessMask(accesses);
    var layout =
        VkImageMemoryBarrier.calloc(1, stack)
            .sType$Default()
            .srcAccessMask(writes)
            .dstAccessMask(accesses)
            .oldLayout(from)
            .newLayout(to)
            .srcQueueFamilyIndex(VK10.VK_QUEUE_FAMILY_IGNORED)
            .dstQueueFamilyIndex(VK10.VK_QUEUE_FAMILY_IGNORED)
            .image(image);
    layout
        .subresourceRange()
        .aspectMask(VK10.VK_IMAGE_ASPECT_COLOR_BIT)
        .levelCount(1)
        .layerCount(1);
    int all = VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    VK10.vkCmdPipelineBarrier(commands, all, all, 0, memory, null, layout);
  }

  private void closeSwapchain() {
    swapchain.ifPresent(Swapchain::close);
    swapchain = Optional.empty();
  }

  boolean isOpen() {
    return open;
  }

  void close() {
    if (!open) return;
    open = false;
    closeSwapchain();
    VK10.vkDestroyFence(surface.device, fence, null);
    VK10.vkDestroyCommandPool(surface.device, pool, null);
    surface.close();
  }
}
