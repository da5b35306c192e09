package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.layout.Elements;

/** Bytes in a device's memory. */
public final class DeviceBytes extends DeviceBuffer<byte[]> {
  DeviceBytes(Device device, Region region, Elements<byte[]> elements) {
    super(device, region, elements);
  }

  /** Downloads one element. */
  public byte get(long index) {
    return read(index, 1)[0];
  }

  @Override
  public DeviceBytes slice(long at, long length) {
    return new DeviceBytes(device, part(at, length), elements);
  }
}
