package dev.jspirv.window;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.util.Optional;
import java.util.OptionalInt;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** The images that take turns in a window of one size. */
final class Swapchain {
  /** A window that is covered may be given no image, and its program must still get events. */
  private static final long PATIENCE_NANOS = 250_000_000;

  /** What a swapchain is made for. The surface has the last word on its size. */
  record Request(int width, int height, boolean srgb) {}

  final int width;
  final int height;
  final long[] images;

  private final Surface surface;
  private final Request request;
  private final long handle;
  private boolean stale;

  private Swapchain(Surface surface, Request request, VkSwapchainCreateInfoKHR create) {
    this.surface = surface;
    this.request = request;
    width = create.imageExtent().width();
    height = create.imageExtent().height();
    handle =
        surface.create(out -> KHRSwapchain.vkCreateSwapchainKHR(surface.device, create, null, out));
    int[] count = new int[1];
    surface.check(KHRSwapchain.vkGetSwapchainImagesKHR(surface.device, handle, count, null));
    images = new long[count[0]];
    surface.check(KHRSwapchain.vkGetSwapchainImagesKHR(surface.device, handle, count, images));
  }

  /** Empty while the window has no area. */
  static Optional<Swapchain> create(Surface surface, Request request) {
    try (MemoryStack stack = stackPush()) {
      var offered = VkSurfaceCapabilitiesKHR.calloc(stack);
      surface.check(
          KHRSurface.vkGetPhysicalDeviceSurfaceCapabilitiesKHR(
              surface.adapter, surface.handle, offered));
      VkExtent2D least = offered.minImageExtent();
      VkExtent2D most = offered.maxImageExtent();
      if (most.width() == 0 || most.height() == 0) return Optional.empty();
      if ((offered.supportedUsageFlags() & VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT) == 0) {
        throw surface.cannotPresent("it cannot copy to the display's images");
      }
      var create =
          VkSwapchainCreateInfoKHR.calloc(stack)
              .sType$Default()
              .surface(surface.handle)
              .minImageCount(offered.minImageCount())
              .imageFormat(surface.format(request.srgb))
              .imageColorSpace(KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
              .imageArrayLayers(1)
              .imageUsage(VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT)
              .preTransform(offered.currentTransform())
              .compositeAlpha(Integer.lowestOneBit(offered.supportedCompositeAlpha()))
              .presentMode(KHRSurface.VK_PRESENT_MODE_FIFO_KHR)
              .clipped(true);
      create
          .imageExtent()
          .set(
              Math.clamp(request.width, least.width(), most.width()),
              Math.clamp(request.height, least.height(), most.height()));
      return Optional.of(new Swapchain(surface, request, create));
    }
  }

  boolean serves(Request wanted) {
    return !stale && request.equals(wanted);
  }

  /** The index of the next image, which is ready when this returns; empty if there is none now. */
  OptionalInt acquire(long fence) {
    int[] index = new int[1];
    int result =
        note(
            KHRSwapchain.vkAcquireNextImageKHR(
                surface.device, handle, PATIENCE_NANOS, 0, fence, index));
    if (result != VK10.VK_SUCCESS && result != KHRSwapchain.VK_SUBOPTIMAL_KHR) {
      return OptionalInt.empty();
    }
    surface.check(VK10.vkWaitForFences(surface.device, fence, true, -1));
    surface.check(VK10.vkResetFences(surface.device, fence));
    return OptionalInt.of(index[0]);
  }

  /** All work on the image must have ended. */
  void present(int index) {
    try (MemoryStack stack = stackPush()) {
      var present =
          VkPresentInfoKHR.calloc(stack)
              .sType$Default()
              .swapchainCount(1)
              .pSwapchains(stack.longs(handle))
              .pImageIndices(stack.ints(index));
      note(KHRSwapchain.vkQueuePresentKHR(surface.queue, present));
    }
  }

  private int note(int result) {
    if (result == KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR
        || result == KHRSwapchain.VK_SUBOPTIMAL_KHR) {
      stale = true;
    } else {
      surface.check(result);
    }
    return result;
  }

  void close() {
    VK10.vkQueueWaitIdle(surface.queue);
    KHRSwapchain.vkDestroySwapchainKHR(surface.device, handle, null);
  }
}
