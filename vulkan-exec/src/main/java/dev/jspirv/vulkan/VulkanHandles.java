package dev.jspirv.vulkan;

/**
 * The Vulkan objects behind a device, for use with your own bindings. They belong to the device: do
 * not destroy them. Use the queue only inside {@link Device#withQueue}.
 *
 * @param instance the {@code VkInstance}
 * @param physicalDevice the {@code VkPhysicalDevice}
 * @param device the {@code VkDevice}
 * @param queue the {@code VkQueue}
 * @param queueFamily the index of the queue's family
 * @param allocator the {@code VmaAllocator}
 * @param apiVersion the Vulkan version in use, as {@code VK_MAKE_API_VERSION} packs it
 */
public record VulkanHandles(
    long instance,
    long physicalDevice,
    long device,
    long queue,
    int queueFamily,
    long allocator,
    int apiVersion) {}
