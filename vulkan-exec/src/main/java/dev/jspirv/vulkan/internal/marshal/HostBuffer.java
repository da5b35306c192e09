package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.vulkan.internal.backend.DeviceMemory;

/** Data of the host that takes up one buffer on a device. */
public interface HostBuffer {
  /** What messages call it. */
  String name();

  long bytes();

  void upload(DeviceMemory memory);

  void download(DeviceMemory memory);
}
