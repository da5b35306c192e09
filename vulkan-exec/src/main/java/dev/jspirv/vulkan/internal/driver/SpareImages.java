package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.internal.driver.device.LogicalDevice;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.vulkan.VK10;

/**
 * The images that were closed last, kept for the next of their kind. NVIDIA's driver takes more
 * memory as more image views are made, even if each is destroyed at once.
 */
final class SpareImages {
  private static final int MOST_IMAGES = 8;
  private static final long MOST_BYTES = 64 << 20;

  /** An image with its memory and its view, none of which is in use. */
  record Spare(TexelFormat format, ImageShape shape, long image, long memory, long view) {
    long bytes() {
      return shape.texels() * shape.samples() * format.bytes();
    }

    void destroy(LogicalDevice device) {
      VK10.vkDestroyImageView(device.handle, view, null);
      Vma.vmaDestroyImage(device.allocator, image, memory);
    }
  }

  private final LogicalDevice device;
  private final Deque<Spare> newestFirst = new ArrayDeque<>();

  SpareImages(LogicalDevice device) {
    this.device = device;
  }

  Optional<Spare> take(TexelFormat format, ImageShape shape) {
    Optional<Spare> found =
        newestFirst.stream().filter(s -> s.format == format && s.shape.equals(shape)).findFirst();
    found.ifPresent(newestFirst::remove);
    return found;
  }

  /** Keeps or destroys an image. */
  void give(Spare spare) {
    if (spare.bytes() > MOST_BYTES) {
      spare.destroy(device);
      return;
    }
    newestFirst.push(spare);
    while (newestFirst.size() > MOST_IMAGES
        || newestFirst.stream().mapToLong(Spare::bytes).sum() > MOST_BYTES) {
      newestFirst.removeLast().destroy(device);
    }
  }

  void clear() {
    while (!newestFirst.isEmpty()) newestFirst.pop().destroy(device);
  }
}
