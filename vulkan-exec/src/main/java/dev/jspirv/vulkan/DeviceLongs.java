package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.layout.Elements;

/** Longs in a device's memory. */
public final class DeviceLongs extends DeviceBuffer<long[]> {
  DeviceLongs(Device device, Region region) {
    super(device, region, Elements.LONGS);
  }

  /** Downloads one element. */
  public long get(long index) {
    return read(index, 1)[0];
  }

  @Override
  public DeviceLongs slice(long at, long length) {
    return new DeviceLongs(device, part(at, length));
  }
}
