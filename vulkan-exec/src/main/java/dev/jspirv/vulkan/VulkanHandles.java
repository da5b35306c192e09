package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.backend.VulkanHandlesRecord;

/**
 * The Vulkan objects behind a device, for use with your own bindings. They belong to the device: do
 * not destroy them. Use the queue only inside {@link Device#withQueue}.
 */
public sealed interface VulkanHandles permits VulkanHandlesRecord {
  /** The {@code VkInstance}. */
  long instance();

  /** The {@code VkPhysicalDevice}. */
  long physicalDevice();

  /** The {@code VkDevice}. */
  long device();

  /** The {@code VkQueue}. */
  long queue();

  /** The index of the queue's family. */
  int queueFamily();

  /** The {@code VmaAllocator}. */
  long allocator();

  /** The Vulkan version in use, as {@code VK_MAKE_API_VERSION} packs it. */
  int apiVersion();
}
