package dev.jspirv.vulkan;

/**
 * The limits of a device. Sizes and alignments are in bytes.
 *
 * @param maxGroups the workgroups of one native dispatch; larger direct dispatches are split
 * @param maxWorkgroupSize the size of a workgroup, along each axis
 * @param maxWorkgroupInvocations the invocations of a workgroup
 * @param maxSharedBytes the workgroup memory of a program
 * @param maxStorageBufferBytes one storage buffer argument
 * @param maxUniformBufferBytes one uniform buffer argument
 * @param maxPushConstantBytes the push constants of a program
 * @param storageAlignment what the start of a slice must be a multiple of, as a storage buffer
 * @param uniformAlignment what the start of a slice must be a multiple of, as a uniform buffer
 * @param maxAllocationBytes one buffer or image
 * @param memoryBytes the device's largest heap
 */
public record DeviceLimits(
    Extent maxGroups,
    Extent maxWorkgroupSize,
    int maxWorkgroupInvocations,
    long maxSharedBytes,
    long maxStorageBufferBytes,
    long maxUniformBufferBytes,
    int maxPushConstantBytes,
    int storageAlignment,
    int uniformAlignment,
    long maxAllocationBytes,
    long memoryBytes) {}
