package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.backend.DeviceLimitsRecord;

/** The limits of a device. Sizes and alignments are in bytes. */
public sealed interface DeviceLimits permits DeviceLimitsRecord {
  /** The workgroups of one native dispatch; larger direct dispatches are split. */
  Extent maxGroups();

  /** The size of a workgroup, along each axis. */
  Extent maxWorkgroupSize();

  /** The invocations of a workgroup. */
  int maxWorkgroupInvocations();

  /** The workgroup memory of a program. */
  long maxWorkgroupMemoryBytes();

  /** The size of one storage buffer argument. */
  long maxStorageBufferBytes();

  /** The size of one uniform buffer argument. */
  long maxUniformBufferBytes();

  /** The push constants of a program. */
  int maxPushConstantBytes();

  /** What the start of a slice must be a multiple of, as a storage buffer. */
  int storageAlignment();

  /** What the start of a slice must be a multiple of, as a uniform buffer. */
  int uniformAlignment();

  /** The size of one buffer or image. */
  long maxAllocationBytes();

  /** The size of the device's largest heap. */
  long memoryBytes();
}
