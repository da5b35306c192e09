package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.vulkan.DeviceLimits;
import dev.jspirv.vulkan.Extent;

/** The one {@link DeviceLimits}. It is not exported, so that it can gain components. */
public record DeviceLimitsRecord(
    Extent maxGroups,
    Extent maxWorkgroupSize,
    int maxWorkgroupInvocations,
    long maxWorkgroupMemoryBytes,
    long maxStorageBufferBytes,
    long maxUniformBufferBytes,
    int maxPushConstantBytes,
    int storageAlignment,
    int uniformAlignment,
    long maxAllocationBytes,
    long memoryBytes)
    implements DeviceLimits {}
