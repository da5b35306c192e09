package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.layout.Elements;

/** Shorts in a device's memory. A kernel may also take them as 16-bit floats. */
public final class DeviceShorts extends DeviceBuffer<short[]> {
  DeviceShorts(Device device, Region region) {
    super(device, region, Elements.SHORTS);
  }

  /** Downloads one element. */
  public short get(long index) {
    return read(index, 1)[0];
  }

  @Override
  public DeviceShorts slice(long at, long length) {
    return new DeviceShorts(device, part(at, length));
  }
}
