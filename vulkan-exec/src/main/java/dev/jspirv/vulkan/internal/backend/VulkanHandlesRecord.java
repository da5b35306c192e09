package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.vulkan.VulkanHandles;

/** The one {@link VulkanHandles}. It is not exported, so that it can gain components. */
public record VulkanHandlesRecord(
    long instance,
    long physicalDevice,
    long device,
    long queue,
    int queueFamily,
    long allocator,
    int apiVersion)
    implements VulkanHandles {}
